{{- include "argocd.print" (dict "root" . "objects" (list "upgradeCheck/configMap" "upgradeCheck/serviceAccount"
  "upgradeCheck/role" "upgradeCheck/roleBinding" "upgradeCheck/job")) }}

{{- define "argocd.build.upgradeCheck" }}
  {{- $check := omit . "values" }}
  {{- $_ := set $check "values" (deepCopy .values) }}
  {{- include "argocd.parse" (dict "into" $check.values "manifest" (include "argocd.upgradeCheck.likeTheServer" .)) }}
  {{- with $owners := include "argocd.upgradeCheck.owners" $check | fromJsonArray }}
    {{- $hook := include "argocd.upgradeCheck.hookAnnotations" . | fromYaml }}
    {{- include "argocd.object" (dict "component" $check "target" "configMap" "annotations" $hook
      "manifest" (include "argocd.upgradeCheck.configMap" (dict "check" $check "owners" $owners))) }}
    {{- include "argocd.object" (dict "component" $check "target" "serviceAccount" "annotations" $hook
      "manifest" (include "argocd.serviceAccount" $check)) }}
    {{- include "argocd.roleAndBinding" (dict "component" $check "annotations" $hook
      "rules" (include "argocd.upgradeCheck.rules" $check)) }}
    {{- include "argocd.object" (dict "component" $check "target" "job" "annotations" $hook
      "manifest" (include "argocd.upgradeCheck.job" $check)) }}
  {{- end }}
{{- end }}

{{- /* Its values. An upgrade waits for this hook, so it must run wherever the server's finished pod can. */}}
{{- define "argocd.upgradeCheck.likeTheServer" }}
{{- $components := .argocd.components }}
{{- $like := ternary $components.server $components.controller $components.server.enabled }}
{{- $pod := (get .argocd.built.pods $like.key).spec }}
{{- range list "hostNetwork" "hostUsers" "imagePullSecrets" "nodeSelector" "priorityClassName" "runtimeClassName"
  "schedulerName" "securityContext" "tolerations" }}
{{ . }}: {{ index $pod . | toJson }}
{{- end }}
affinity: {{ pick ($pod.affinity | default dict) "nodeAffinity" | toJson }}
containerSecurityContext: {{ (first $pod.containers).securityContext | toJson }}
resources: {{ .argocd.values.upgradeCheck.resources | default $components.server.values.resources | toJson }}
image: {{ include "argocd.upgradeCheck.image" $like }}
{{- end }}

{{- /*
Takes the component that the check runs like, and gives JSON. The check must outlive a wrong image, so it has the one
that runs now. Where that is not known, only the public image is sure to have another tag.
*/}}
{{- define "argocd.upgradeCheck.image" }}
  {{- $own := .argocd.values.upgradeCheck.image }}
  {{- $global := .argocd.values.global.image }}
  {{- $image := pick $own "repository" "tag" }}
  {{- $isPublic := eq ($own.repository | default $global.repository) "quay.io/argoproj/argocd" }}
  {{- if and $isPublic (not $global.registry) (not $own.tag) }}
    {{- $_ := set $image "tag" .root.Chart.AppVersion }}
  {{- end }}
  {{- $live := get .argocd.live.objects (print .kind "/" .fullname) | default dict }}
  {{- $status := $live.status | default dict }}
  {{- $isRolledOut := and $status.readyReplicas (eq (int $status.updatedReplicas) (int $status.replicas)) }}
  {{- if and $isRolledOut (not (or $own.repository $own.tag)) }}
    {{- $_ := set $image "reference" (first $live.spec.template.spec.containers).image }}
  {{- end }}
  {{- toJson $image }}
{{- end }}

{{- define "argocd.upgradeCheck.hookAnnotations" }}
helm.sh/hook: pre-upgrade
helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
helm.sh/hook-output-log-policy: hook-failed
{{- end }}

{{- /* The Helm release that the script makes and removes again. */}}
{{- define "argocd.upgradeCheck.scratchRelease" }}upgrade-check-job{{ end }}

{{- define "argocd.upgradeCheck.job" }}
{{- $values := .argocd.values.upgradeCheck }}
{{- $inDoubt := ternary "stop" "go-on" (deepEqual $values.enabled true) }}
{{- $args := list $values.timeoutSeconds (include "argocd.upgradeCheck.scratchRelease" .) $inDoubt }}
apiVersion: batch/v1
kind: Job
spec:
  backoffLimit: 0
  ttlSecondsAfterFinished: 600
  template:
    spec:
      {{- include "argocd.hook.podSpec" (dict "root" .root "script" "files/upgrade-check.sh" "args" $args
        "env" (include "argocd.upgradeCheck.env" .) "configMap" .fullname) | nindent 6 }}
{{- end }}

{{- define "argocd.upgradeCheck.env" }}
- {name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
- {name: POD_UID, valueFrom: {fieldRef: {fieldPath: metadata.uid}}}
{{- end }}

{{- /* Helm 4 creates by patching. */}}
{{- define "argocd.upgradeCheck.rules" }}
- apiGroups: [""]
  resources: [pods]
  verbs: [create, get, patch]
- apiGroups: [""]
  resources: [serviceaccounts]
  verbs: [get]
- apiGroups: [""]
  resources: [configmaps]
  verbs: [create, get, list]
- apiGroups: [""]
  resources: [configmaps]
  resourceNames: [{{ include "argocd.upgradeCheck.scratchRelease" . | include "argocd.hook.releaseRecord" }}]
  verbs: [update, patch, delete]
{{- end }}
