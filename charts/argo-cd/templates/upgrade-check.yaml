{{- include "argocd.print" (dict "root" . "objects" (list "upgradeCheck/configMap" "upgradeCheck/serviceAccount"
  "upgradeCheck/role" "upgradeCheck/roleBinding" "upgradeCheck/job")) }}

{{- define "argocd.build.upgradeCheck" }}
  {{- $check := set (omit . "values") "values" (deepCopy .values) }}
  {{- include "argocd.parse" (dict "into" $check.values "manifest" (include "argocd.upgradeCheck.values" .)) }}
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

{{- /* Unlike other hooks, it runs before the upgrade has made anything, and must outlive a wrong image. */}}
{{- define "argocd.upgradeCheck.values" }}
{{- $host := get .argocd.components .argocd.setup.by }}
resources: {{ toJson .argocd.values.upgradeCheck.resources }}
image: {{ include "argocd.upgradeCheck.image" $host }}
notFollowed: {{ include "argocd.upgradeCheck.yetToCome" $host }}
{{- end }}

{{- /* Takes a component. As JSON, those options of its pod that name what may come only with this upgrade. */}}
{{- define "argocd.upgradeCheck.yetToCome" }}
  {{- $pod := (get .argocd.built.pods .key).spec }}
  {{- $running := dig (print .kind "/" .fullname) "spec" "template" "spec" dict .argocd.live.objects }}
  {{- $made := dict }}
  {{- range .argocd.built.users }}
    {{- if kindIs "map" .object.metadata }}{{ $_ := set $made (toString .object.metadata.name) true }}{{ end }}
  {{- end }}
  {{- $options := list }}
  {{- range $option, $name := pick $pod "priorityClassName" "runtimeClassName" "schedulerName" }}
    {{- $isNew := hasKey $made (toString $name) }}
    {{- if $running }}{{ $isNew = not (deepEqual $name (get $running $option)) }}{{ end }}
    {{- if $isNew }}{{ $options = append $options $option }}{{ end }}
  {{- end }}
  {{- toJson $options }}
{{- end }}

{{- /*
Takes the component that the check runs like, and gives JSON: the image in which its tasks run now. Where that is not
known, only the public image is sure to have another tag.
*/}}
{{- define "argocd.upgradeCheck.image" }}
  {{- $own := pick .argocd.values.upgradeCheck.image "repository" "tag" }}
  {{- $global := .argocd.values.global.image }}
  {{- $isOwn := not (empty (or $own.repository $own.tag)) }}
  {{- $image := ternary $own (include "argocd.task.image" . | fromJson) $isOwn }}
  {{- $isPublic := eq ($image.repository | default $global.repository) "quay.io/argoproj/argocd" }}
  {{- if and $isPublic (not $global.registry) (not $own.tag) }}
    {{- $image = set (omit $image "digest") "tag" .root.Chart.AppVersion }}
  {{- end }}

  {{- $live := get .argocd.live.objects (print .kind "/" .fullname) | default dict }}
  {{- $status := $live.status | default dict }}
  {{- if and (not $isOwn) $status.readyReplicas (eq (int $status.updatedReplicas) (int $status.replicas)) }}
    {{- $running := $live.spec.template.spec }}
    {{- if not (include "argocd.task.hasOwnImage" .) }}
      {{- $_ := set $image "reference" (first $running.containers).image }}
    {{- end }}
    {{- range $running.initContainers }}
      {{- if eq .name "setup" }}{{ $_ := set $image "reference" .image }}{{ end }}
    {{- end }}
  {{- end }}
  {{- toJson $image }}
{{- end }}

{{- define "argocd.upgradeCheck.hookAnnotations" }}
helm.sh/hook: pre-upgrade
helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
helm.sh/hook-output-log-policy: hook-failed
{{- end }}

{{- define "argocd.upgradeCheck.job" }}
{{- $values := .argocd.values.upgradeCheck }}
{{- $input := dict "source" .fullname "owner" (dict "name" "$(TASK_POD_NAME)" "uid" "$(TASK_POD_UID)") }}
apiVersion: batch/v1
kind: Job
spec:
  backoffLimit: 0
  ttlSecondsAfterFinished: 600
  template:
    spec:
      {{- include "argocd.hook.podSpec" (dict "root" .root "task" "trials" "input" $input
        "seconds" $values.timeoutSeconds "goesOnInDoubt" (not $values.enabled)
        "env" (include "argocd.upgradeCheck.env" .)) | nindent 6 }}
{{- end }}

{{- define "argocd.upgradeCheck.env" }}
- {name: TASK_POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
- {name: TASK_POD_UID, valueFrom: {fieldRef: {fieldPath: metadata.uid}}}
{{- end }}

{{- define "argocd.upgradeCheck.rules" }}
- apiGroups: [""]
  resources: [pods]
  verbs: [create, get]
- apiGroups: [""]
  resources: [serviceaccounts]
  verbs: [get]
- apiGroups: [""]
  resources: [configmaps]
  resourceNames: [{{ toJson .fullname }}]
  verbs: [get]
{{- end }}
