{{/* Brings the change in the values' hosts since the last run into Argo CD's own entry. */}}

{{/* (dict lines lack): each of those lines that the text `lack` does not have. */}}
{{- define "without" }}
  {{- $unwanted := dict "" true }}
  {{- range splitList "\n" .lack }}{{ $_ := set $unwanted . true }}{{ end }}
  {{- range splitList "\n" .lines }}{{ if not (hasKey $unwanted .) }}{{ println . }}{{ end }}{{ end }}
{{- end }}

{{- $name := "argocd-ssh-known-hosts-cm" }}
{{- $live := lookup "v1" "ConfigMap" .Release.Namespace $name }}
{{- $data := $live.data | default dict }}
{{- $metadata := dict "resourceVersion" ($live.metadata).resourceVersion }}
{{- $path := printf "/api/v1/namespaces/%s/configmaps/%s" .Release.Namespace $name }}
{{- $patch := dict "method" "PATCH" "type" "merge-patch+json"
  "path" (print $path "?fieldManager=argocd-setup") }}

{{- $hasHosts := hasKey $data "ssh_known_hosts" }}
{{- $wanted := get $data "from-values" }}
{{- $applied := ternary (get $data "from-values.applied") "" $hasHosts }}
{{- $present := get $data (ternary "ssh_known_hosts" "from-earlier-chart" $hasHosts) }}
{{- $addedByUsers := include "without" (dict "lines" $present "lack" (print $applied "\n" $wanted)) }}
{{- $removedByUsers := include "without" (dict "lines" $applied "lack" $present) }}

{{- if not $live }}
  {{- include "wait" (printf "The ConfigMap %s does not exist." $name) }}
{{- else if not (hasKey $data "from-values") }}
  {{- /* The release has been rolled back to an earlier chart. */}}
{{- else if or (not $hasHosts) (ne $applied $wanted) }}
  {{- $all := print $wanted "\n" $addedByUsers }}
  {{- $hosts := include "without" (dict "lines" $all "lack" $removedByUsers) }}
  {{- $entries := dict "ssh_known_hosts" $hosts "from-values.applied" $wanted }}
  {{- include "send" (merge $patch (dict "for" "Writing the known hosts"
    "body" (dict "metadata" $metadata "data" $entries))) }}
  {{- if not $addedByUsers }}{{ include "wait" "The known hosts keep changing." }}{{ end }}
{{- else if not $addedByUsers }}
  {{- /* Helm 4 refuses a rollback to an earlier chart while we own the entry. That protects only users' hosts. */}}
  {{- $others := list }}
  {{- $writers := $live.metadata.managedFields | default list }}
  {{- range $writers }}
    {{- if ne .manager "argocd-setup" }}{{ $others = append $others . }}{{ end }}
  {{- end }}
  {{- if ne (len $others) (len $writers) }}
    {{- include "send" (merge $patch (dict "for" "Disowning the known hosts"
      "body" (dict "metadata" (set $metadata "managedFields" $others)))) }}
  {{- end }}
{{- end }}
