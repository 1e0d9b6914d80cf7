{{/* Which images the upgrade check tries, and in which pods. */}}

{{/* Takes the check. As JSON: the keys of the components whose images are tried. */}}
{{- define "argocd.upgradeCheck.owners" }}
  {{- $owners := list }}
  {{- range $key, $finished := .argocd.built.pods }}
    {{- $pod := dict "check" $ "owner" (get $.argocd.components $key) "spec" $finished.spec }}
    {{- if or $.argocd.values.upgradeCheck.enabled
      (and (include "argocd.upgradeCheck.hasNewImage" $pod) (include "argocd.upgradeCheck.canPull" $pod)) }}
      {{- $owners = append $owners $key }}
    {{- end }}
  {{- end }}
  {{- toJson $owners }}
{{- end }}

{{/*
(dict owner spec): not empty if the pod has an image that its running workload lacks. Argo CD cannot show what runs,
and only needs its controller to undo a change. So there it is any image of the controller but the chart's own.
*/}}
{{- define "argocd.upgradeCheck.hasNewImage" }}
  {{- $owner := .owner }}
  {{- $live := $owner.argocd.live }}
  {{- $workload := get $live.objects (print $owner.kind "/" $owner.fullname) }}
  {{- $isUnderArgoCD := and (not $live.isSeen) ($owner.root.Capabilities.APIVersions.Has "argoproj.io/v1alpha1") }}
  {{- $known := list }}
  {{- if and $workload $owner.root.Release.IsUpgrade }}
    {{- $known = include "argocd.imagesOf" (dig "spec" "template" "spec" dict $workload) | fromJsonArray }}
  {{- else if and $isUnderArgoCD (eq $owner.key "controller") }}
    {{- $known = list (print "quay.io/argoproj/argocd:" $owner.root.Chart.AppVersion) }}
  {{- end }}
  {{- range include "argocd.imagesOf" .spec | fromJsonArray }}
    {{- if and $known (not (has . $known)) }}true{{ end }}
  {{- end }}
{{- end }}

{{/* Takes a pod's spec, and gives JSON. */}}
{{- define "argocd.imagesOf" }}
  {{- $images := list }}
  {{- range list .containers .initContainers | compact }}
    {{- range . }}{{ $images = append $images .image }}{{ end }}
  {{- end }}
  {{- toJson $images }}
{{- end }}

{{/* (dict check spec): empty if a pull Secret may come only with this upgrade. A good image would then fail. */}}
{{- define "argocd.upgradeCheck.canPull" }}
  {{- $check := .check }}
  {{- $areThere := true }}
  {{- $host := (get $check.argocd.built.pods $check.argocd.setup.by).spec }}
  {{- range concat (.spec.imagePullSecrets | default list) ($host.imagePullSecrets | default list) }}
    {{- $areThere = and $areThere (include "argocd.live.hasSecret" (dict "root" $check.root "name" .name)) }}
  {{- end }}
  {{- if $areThere }}true{{ end }}
{{- end }}

{{/* (dict check owners): the task makes these pods. As hooks, Helm would wait for each, and name no cause. */}}
{{- define "argocd.upgradeCheck.configMap" }}
{{- $check := .check }}
{{- $trials := dict "serviceAccountName" $check.serviceAccountName "pods" dict }}
{{- range $key := .owners }}
  {{- $owner := get $check.argocd.components $key }}
  {{- $trial := dict "check" $check "owner" $owner "spec" (get $check.argocd.built.pods $key).spec }}
  {{- $pod := dict }}
  {{- include "argocd.parse" (dict "into" $pod "manifest" (include "argocd.upgradeCheck.trialPod" $trial)) }}
  {{- $_ := set $trials.pods $owner.fullname $pod }}
{{- end }}
apiVersion: v1
kind: ConfigMap
data:
  trials: {{ include "argocd.yaml" $trials | toJson }}
{{- end }}

{{/* (dict check owner spec): a pod that is placed and pulled like the owner's, and that nothing of it selects. */}}
{{- define "argocd.upgradeCheck.trialPod" }}
{{- $check := .check }}
{{- $place := include "argocd.pod.place" .spec | fromJson }}
{{- $host := get $check.argocd.components $check.argocd.setup.by }}
{{- $variables := include "argocd.followedVariables" $host.values | fromJson }}
apiVersion: v1
kind: Pod
metadata:
  labels: {{ include "argocd.text.map" (list $check.labels $check.values.podLabels $check.selector) }}
  annotations: {{ include "argocd.text.map" (list $check.values.podAnnotations) }}
spec:
  restartPolicy: Never
  automountServiceAccountToken: false
  {{- /* With a priority, it could push another pod off its node. */}}
  {{- include "argocd.optionalFields" (omit $place "priorityClassName") | nindent 2 }}
  {{- include "argocd.optionalFields" (pick .spec "serviceAccountName") | nindent 2 }}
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
      {{- include "argocd.optionalFields" $variables | nindent 6 }}
      {{- with $check.argocd.values.upgradeCheck.resources }}
      resources: {{ toJson . }}
      {{- else }}
      {{- /* A quota or a policy may demand these, and the workload's own may find no room beside it. */}}
      resources: {requests: {cpu: 10m, memory: 64Mi}, limits: {cpu: 500m, memory: 256Mi}}
      {{- end }}
    {{- end }}
{{- end }}
