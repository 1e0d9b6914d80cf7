package images

import (
	"os/exec"
	"path/filepath"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"example.com/argo-cd-chart/dev/chartimages"
	"example.com/argo-cd-chart/dev/tools"
)

// ingredients are the paths of what goes into the images.
type ingredients struct {
	debian, argoCD, helm, kustomize, dex string
}

// A recipe imitates an official image. It adds no program that the official one lacks, lest the chart come to need it.
type recipe struct {
	tags   []string
	config v1.Config
	fill   func(*layer)
}

func recipes(names chartimages.Names, from ingredients) []recipe {
	return []recipe{
		{[]string{names.ArgoCD}, v1.Config{
			User: "999", WorkingDir: "/home/argocd", Entrypoint: []string{"/usr/bin/tini", "--"},
			Env: []string{"USER=argocd", "ARGOCD_USER_ID=999", "GRPC_ENABLE_TXT_SERVICE_CONFIG=false"},
		}, from.argoCDImage},
		{[]string{names.Dex}, v1.Config{User: "1001:1001"}, from.dexImage},
		{[]string{names.Redis, names.RedisHA}, v1.Config{
			WorkingDir: "/data", Entrypoint: []string{"docker-entrypoint.sh"}, Cmd: []string{"redis-server"},
		}, from.redisImage},
		{[]string{names.HAProxy}, v1.Config{
			User: "haproxy", WorkingDir: "/var/lib/haproxy", StopSignal: "SIGUSR1", Entrypoint: []string{"docker-entrypoint.sh"},
			Cmd: []string{"haproxy", "-f", "/usr/local/etc/haproxy/haproxy.cfg"},
		}, from.haproxyImage},
		{[]string{chartimages.Pause}, v1.Config{User: "65535:65535", Entrypoint: []string{"/sleep", "inf"}}, from.pauseImage},
	}
}

func (from ingredients) argoCDImage(l *layer) {
	l.tree(from.debian, "dev", "var/cache", "var/lib/apt", "usr/share/doc", "usr/share/locale", "usr/share/man", "etc/passwd", "etc/group",
		"usr/bin/busybox", "usr/sbin/haproxy", "usr/bin/redis-server", "usr/bin/redis-cli", "usr/bin/redis-benchmark",
		"usr/bin/redis-check-aof", "usr/bin/redis-check-rdb")
	accounts(l, "argocd:x:999:999::/home/argocd:/bin/sh", "argocd:x:999:")
	l.dir("home/argocd", 0o775, 999)
	l.program("usr/local/bin/argocd", from.argoCD)
	for _, name := range strings.Fields("server repo-server cmp-server application-controller dex notifications applicationset-controller k8s-auth commit-server") {
		l.link("usr/local/bin/argocd-"+name, "/usr/local/bin/argocd")
	}
	l.program("usr/local/bin/helm", from.helm)
	l.program("usr/local/bin/kustomize", from.kustomize)
	l.script("usr/local/bin/gpg-wrapper.sh", "gpg-wrapper.sh")
	l.script("usr/local/bin/git-verify-wrapper.sh", "git-verify-wrapper.sh")
	l.text("app/config/ssh/ssh_known_hosts", "")
	l.link("etc/ssh/ssh_known_hosts", "/app/config/ssh/ssh_known_hosts")
	l.dir("app/config/tls", 0o755, 0)
	l.dir("app/config/gpg/source", 0o755, 0)
	l.dir("app/config/gpg/keys", 0o700, 999)
}

func (from ingredients) dexImage(l *layer) {
	from.likeAlpine(l)
	l.program("usr/local/bin/dex", from.dex)
}

func (from ingredients) redisImage(l *layer) {
	from.likeAlpine(l)
	accounts(l, "redis:x:999:1000::/home/redis:/sbin/nologin", "redis:x:1000:")
	l.dir("data", 0o755, 999)
	l.debianProgram("usr/local/bin/redis-server", from.debian, "/usr/bin/redis-server")
	l.debianProgram("usr/local/bin/redis-cli", from.debian, "/usr/bin/redis-cli")
	l.link("usr/local/bin/redis-sentinel", "redis-server")
	l.script("usr/local/bin/docker-entrypoint.sh", "redis-entrypoint.sh")
}

func (from ingredients) haproxyImage(l *layer) {
	from.likeAlpine(l)
	accounts(l, "haproxy:x:99:99::/var/lib/haproxy:/sbin/nologin", "haproxy:x:99:")
	l.dir("var/lib/haproxy", 0o755, 99)
	l.dir("usr/local/etc/haproxy", 0o755, 0)
	l.debianProgram("usr/local/sbin/haproxy", from.debian, "/usr/sbin/haproxy")
	l.script("usr/local/bin/docker-entrypoint.sh", "haproxy-entrypoint.sh")
}

func (from ingredients) pauseImage(l *layer) {
	l.program("sleep", filepath.Join(from.debian, "usr/bin/busybox"))
}

// likeAlpine makes BusyBox the shell and the tools.
func (from ingredients) likeAlpine(l *layer) {
	busybox := filepath.Join(from.debian, "usr/bin/busybox")
	l.program("bin/busybox", busybox)
	applets, err := tools.Output(exec.Command(busybox, "--list-full"))
	l.ok(err)
	for _, path := range strings.Fields(applets) {
		if filepath.Base(path) != "busybox" {
			l.link(path, "/bin/busybox")
		}
	}
	l.debianProgram("usr/bin/getent", from.debian, "/usr/bin/getent")
	l.dir("tmp", 0o1777, 0)
}

func accounts(l *layer, user, group string) {
	l.text("etc/passwd", "root:x:0:0::/root:/bin/sh\n"+user+"\n")
	l.text("etc/group", "root:x:0:\n"+group+"\n")
}
