package plan

import (
	"encoding/json"
	"reflect"
	"regexp"
	"strings"
)

// A path here is the kind and the fields below it, without list indexes: "Service.spec.ports.protocol".
const (
	podSpec   = `\.template\.spec`
	container = podSpec + `\.(initContainers|containers)`
	probe     = container + `\.(liveness|readiness|startup)Probe`
	claim     = `(^PersistentVolumeClaim|\.volumeClaimTemplates?)`
)

// apiDefaults are the values, as JSON, that the API server gives a field that is left out.
var apiDefaults = []struct {
	path  *regexp.Regexp
	value string
}{
	{at(`^(Deployment|StatefulSet)\.spec\.replicas`), `1`},
	{at(`^(Deployment|StatefulSet|DaemonSet)\.spec\.revisionHistoryLimit`), `10`},
	{at(`^Deployment\.spec\.progressDeadlineSeconds`), `600`},
	{at(`^Deployment\.spec\.strategy\.rollingUpdate\.(maxSurge|maxUnavailable)`), `"25%"`},
	{at(`^(Deployment|StatefulSet|DaemonSet)\.spec\.(strategy|updateStrategy)\.type`), `"RollingUpdate"`},
	{at(`^StatefulSet\.spec\.updateStrategy\.rollingUpdate\.partition`), `0`},
	{at(`^StatefulSet\.spec\.podManagementPolicy`), `"OrderedReady"`},
	{at(`^StatefulSet\.spec\.persistentVolumeClaimRetentionPolicy\.when(Deleted|Scaled)`), `"Retain"`},
	{at(`\.volumeClaimTemplates?\.apiVersion`), `"v1"`},
	{at(`\.volumeClaimTemplates?\.kind`), `"PersistentVolumeClaim"`},
	{at(claim + `\.status\.phase`), `"Pending"`},
	{at(claim + `\.spec\.volumeMode`), `"Filesystem"`},
	{at(podSpec + `\.dnsPolicy`), `"ClusterFirst"`},
	{at(podSpec + `\.restartPolicy`), `"Always"`},
	{at(podSpec + `\.schedulerName`), `"default-scheduler"`},
	{at(podSpec + `\.terminationGracePeriodSeconds`), `30`},
	{at(podSpec + `\.volumes\.(configMap|secret|projected|downwardAPI)\.defaultMode`), `420`},
	{at(podSpec + `\.volumes\.projected\.sources\.serviceAccountToken\.expirationSeconds`), `3600`},
	{at(podSpec + `\.volumes\.hostPath\.type`), `""`},
	{at(podSpec + `\..*\.fieldRef\.apiVersion`), `"v1"`},
	{at(podSpec + `\..*\.resourceFieldRef\.divisor`), `"0"`},
	{at(container + `\.terminationMessagePath`), `"/dev/termination-log"`},
	{at(container + `\.terminationMessagePolicy`), `"File"`},
	{at(container + `\..*\.httpGet\.scheme`), `"HTTP"`},
	{at(container + `\..*\.httpGet\.path`), `"/"`},
	{at(probe + `\.(timeoutSeconds|successThreshold)`), `1`},
	{at(probe + `\.periodSeconds`), `10`},
	{at(probe + `\.failureThreshold`), `3`},
	{at(`(^Service\.spec|^NetworkPolicy\.spec\.(in|e)gress|` + container + `)\.ports\.protocol`), `"TCP"`},
	{at(`^Service\.spec\.type`), `"ClusterIP"`},
	{at(`^Service\.spec\.clusterIP`), `""`},
	{at(`^Service\.spec\.ports\.targetPort`), `0`},
	{at(`^Service\.spec\.sessionAffinity`), `"None"`},
	{at(`^Service\.spec\.(in|ex)ternalTrafficPolicy`), `"Cluster"`},
	{at(`^Service\.spec\.ipFamilyPolicy`), `"SingleStack"`},
	{at(`^Service\.spec\.allocateLoadBalancerNodePorts`), `true`},
	{at(`^Secret\.type`), `"Opaque"`},
	{at(`^HorizontalPodAutoscaler\.spec\.minReplicas`), `1`},
	{at(`^(Cluster)?RoleBinding\.(roleRef|subjects)\.apiGroup`), `"rbac.authorization.k8s.io"`},
	{at(`^(Cluster)?RoleBinding\.(roleRef|subjects)\.apiGroup`), `""`},
}

// Elsewhere an empty map means something, as in `emptyDir: {}` or `namespaceSelector: {}`.
var absentIfEmpty = at(`\.(metadata|labels|annotations|data|status|resources|strategy|updateStrategy|rollingUpdate|` +
	`persistentVolumeClaimRetentionPolicy)|` + podSpec + `\.securityContext`)

var (
	podSpecPath, containerPath, servicePortPath = at(podSpec), at(container), at(`^Service\.spec\.ports`)
	fixedImage                                  = regexp.MustCompile(`:[^/]+$`)
)

func at(pattern string) *regexp.Regexp { return regexp.MustCompile(`(` + pattern + `)$`) }

// dropDefaults removes every field that says no more than its absence would.
func dropDefaults(path string, node any) {
	if path == "CustomResourceDefinition.spec.versions.schema" { // large, and its fields are not the object's
		return
	}
	switch node := node.(type) {
	case []any:
		for _, item := range node {
			dropDefaults(path, item)
		}
	case map[string]any:
		dropDerivedDefaults(path, node)
		for name, child := range node {
			dropDefaults(path+"."+name, child)
			if isDefault(path+"."+name, child) {
				delete(node, name)
			}
		}
	}
}

func isDefault(path string, value any) bool {
	switch value := value.(type) {
	case nil:
		return true
	case []any:
		return len(value) == 0
	case map[string]any:
		return len(value) == 0 && absentIfEmpty.MatchString(path)
	}
	text, _ := json.Marshal(value) // decoded JSON always encodes
	for _, d := range apiDefaults {
		if d.value == string(text) && d.path.MatchString(path) {
			return true
		}
	}
	return false
}

// dropDerivedDefaults deals with the defaults that depend on a neighbouring field.
func dropDerivedDefaults(path string, fields map[string]any) {
	drop := func(name string, value any) {
		if reflect.DeepEqual(fields[name], value) {
			delete(fields, name)
		}
	}
	switch {
	case servicePortPath.MatchString(path):
		drop("targetPort", fields["port"])
	case podSpecPath.MatchString(path):
		drop("serviceAccount", fields["serviceAccountName"])
	case path == "NetworkPolicy.spec":
		if egress, _ := fields["egress"].([]any); len(egress) > 0 {
			drop("policyTypes", []any{"Ingress", "Egress"})
		} else {
			drop("policyTypes", []any{"Ingress"})
		}
	case containerPath.MatchString(path) && fields["imagePullPolicy"] == nil:
		// This one is filled in instead, so that a new tag does not show as a new policy.
		image, _ := fields["image"].(string)
		fields["imagePullPolicy"] = "Always"
		if name, _, _ := strings.Cut(image, "@"); fixedImage.MatchString(image) && !strings.HasSuffix(name, ":latest") {
			fields["imagePullPolicy"] = "IfNotPresent"
		}
	}
}
