// Command webserver runs in the git server's pod. It serves that repository over HTTP to one user, and keeps what is
// posted to /hook, which a GET of that path returns. Below /owners/NAME it serves the repository to NAME alone, and
// below /hook/ it adds each request to the record, with its credentials. At /issuer it is an OIDC provider that adds
// the client credentials of each request for a token to the record.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/cgi"
	"os"
	"sync"
)

func main() {
	user, password := os.Args[1], os.Args[2]
	git := &cgi.Handler{
		Path: "/usr/bin/git", Args: []string{"http-backend"}, Env: []string{"GIT_PROJECT_ROOT=/srv", "GIT_HTTP_EXPORT_ALL=1"},
	}
	serveTo := func(user, password string, w http.ResponseWriter, r *http.Request) {
		if u, p, _ := r.BasicAuth(); u != user || p != password {
			w.Header().Set("WWW-Authenticate", "Basic")
			http.Error(w, "who is there?", http.StatusUnauthorized)
			return
		}
		git.ServeHTTP(w, r)
	}
	http.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { serveTo(user, password, w, r) })
	http.HandleFunc("/owners/{name}/{path...}", func(w http.ResponseWriter, r *http.Request) {
		r.URL.Path = "/" + r.PathValue("path")
		serveTo(r.PathValue("name"), r.PathValue("name")+"-"+password, w, r)
	})

	var lock sync.Mutex
	var posted []byte
	http.HandleFunc("/hook", func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		lock.Lock()
		defer lock.Unlock()
		posted = append(posted, body...)
		_, _ = w.Write(posted)
	})
	http.HandleFunc("/hook/", func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		lock.Lock()
		defer lock.Unlock()
		posted = fmt.Appendf(posted, "\n%s %s %s", r.URL.Path, r.Header.Get("Authorization"), body)
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"ok": true, "version": "1.22.0"}`) // enough for the clients of Slack and Gitea
	})

	http.HandleFunc("/issuer/.well-known/openid-configuration", func(w http.ResponseWriter, r *http.Request) {
		issuer := "http://" + r.Host + "/issuer"
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(map[string]any{"issuer": issuer, "authorization_endpoint": issuer + "/auth",
			"token_endpoint": issuer + "/token", "jwks_uri": issuer + "/keys", "response_types_supported": []string{"code"}})
	})
	http.HandleFunc("/issuer/token", func(w http.ResponseWriter, r *http.Request) {
		client, secret, _ := r.BasicAuth()
		lock.Lock()
		defer lock.Unlock()
		posted = fmt.Appendf(posted, "\n%s%s:%s%s", client, r.FormValue("client_id"), secret, r.FormValue("client_secret"))
		http.Error(w, "this issuer has no token to give", http.StatusBadRequest)
	})
	log.Fatal(http.ListenAndServe(":8080", nil))
}
