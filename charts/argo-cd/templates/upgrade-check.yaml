{{- /* This file is not in a folder, since Helm renders deeper files first and it needs every finished pod. */}}
{{- include "argocd.init" . }}
{{- $check := .argocd.components.upgradeCheck }}
{{- if $check.enabled }}
  {{- $hook := include "argocd.upgradeCheck.hookAnnotations" . | fromYaml }}
  {{- include "argocd.object" (dict "component" $check "target" "configMap" "annotations" $hook
    "manifest" (include "argocd.upgradeCheck.configMap" $check)) }}
  {{- include "argocd.object" (dict "component" $check "target" "serviceAccount" "annotations" $hook
    "manifest" (include "argocd.serviceAccount" $check)) }}
  {{- include "argocd.roleAndBinding" (dict "component" $check "annotations" $hook
    "rules" (include "argocd.upgradeCheck.rules" $check)) }}
  {{- include "argocd.object" (dict "component" $check "target" "job" "annotations" $hook
    "manifest" (include "argocd.upgradeCheck.job" $check)) }}
{{- end }}

{{- define "argocd.upgradeCheck.hookAnnotations" }}
helm.sh/hook: pre-upgrade
{{- /* Before the backup, which needs one of the images. */}}
helm.sh/hook-weight: "-1"
helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
helm.sh/hook-output-log-policy: hook-failed
{{- end }}

{{- /* The Helm release that the script makes and removes again. */}}
{{- define "argocd.upgradeCheck.scratchRelease" }}upgrade-check-job{{ end }}

{{- define "argocd.upgradeCheck.job" }}
{{- $args := list .argocd.values.upgradeCheck.timeoutSeconds (include "argocd.upgradeCheck.scratchRelease" .) }}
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

{{- /* The script makes the trial pods. As hooks, Helm would wait for each in turn, and name no cause. */}}
{{- define "argocd.upgradeCheck.configMap" }}
{{- $trials := dict "serviceAccountName" .serviceAccountName "pods" dict }}
{{- range $key, $spec := .argocd.registry.pods }}
  {{- $owner := get $.argocd.components $key }}
  {{- $pod := dict }}
  {{- include "argocd.parse" (dict "into" $pod
    "manifest" (include "argocd.upgradeCheck.trialPod" (dict "check" $ "owner" $owner "spec" $spec))) }}
  {{- range and $.argocd.sizing $pod.spec.containers | default list }}
    {{- include "argocd.sizing.container" (dict "component" $ "container" . "row" "helper") }}
  {{- end }}
  {{- $_ := set $trials.pods $owner.fullname $pod }}
{{- end }}
apiVersion: v1
kind: ConfigMap
data:
  trials: {{ include "argocd.yaml" $trials | toJson }}
{{- end }}

{{- /* (dict check owner spec): a pod that is placed and pulled like the owner's, and that nothing of it selects. */}}
{{- define "argocd.upgradeCheck.trialPod" }}
{{- $check := .check }}
apiVersion: v1
kind: Pod
metadata:
  labels: {{ include "argocd.text.map" (list $check.labels $check.values.podLabels $check.selector) }}
  annotations: {{ include "argocd.text.map" (list $check.values.podAnnotations) }}
spec:
  restartPolicy: Never
  automountServiceAccountToken: false
  {{- include "argocd.optionalFields" (pick .spec "hostUsers" "imagePullSecrets" "nodeSelector" "runtimeClassName"
    "schedulerName" "securityContext" "serviceAccountName" "tolerations") | nindent 2 }}
  {{- with (.spec.affinity).nodeAffinity }}
  affinity: {nodeAffinity: {{ toJson . }}}
  {{- end }}
  containers:
    {{- $images := list }}
    {{- range $container := concat .spec.containers (.spec.initContainers | default list) }}
    {{- if has $container.image $images }}{{ continue }}{{ end }}
    {{- $images = append $images $container.image }}
    - terminationMessagePolicy: FallbackToLogsOnError
      {{- if eq (toString $container.name) $.owner.containerName }}
      command: {{ $.owner.traits.versionCommand | default (list "argocd" "version" "--client") | toJson }}
      {{- else }}
      command: [sh, -c, ":"]
      {{- end }}
      {{- include "argocd.optionalFields" (pick $container
        "name" "image" "imagePullPolicy" "securityContext") | nindent 6 }}
      {{- include "argocd.optionalFields" (pick $check.values "resources") | nindent 6 }}
    {{- end }}
{{- end }}
