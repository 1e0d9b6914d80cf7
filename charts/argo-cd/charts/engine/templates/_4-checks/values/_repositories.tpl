{{/* (dict root key entry type secret): a repository or credential template, whose struct in the rules is `type`. */}}
{{- define "argocd.checks.repository" }}
  {{- $fields := (get .root.argocd.rules.types .type).fields }}
  {{- $remote := include "argocd.checks.externalSecret" (set . "fields" $fields) | splitList " " }}
  {{- if not (or .entry.url (has "url" $remote)) }}
    {{- include "argocd.warn" (dict "id" "no-url" "root" .root "key" .key
      "problem" "has no url, so Argo CD cannot match it to a repository"
      "remedy" "Set url") }}
  {{- else if and (eq (toString .entry.type) "helm") (kindIs "string" .entry.url) (not (has "enableOCI" $remote)) }}
    {{- include "argocd.checks.helmRepository" . }}
  {{- end }}

  {{- /* A credential template has no name, but one does no harm as a label for the reader. */}}
  {{- $plain := omit .entry "externalSecret" "name" }}
  {{- range $field, $value := $plain }}
    {{- if not (eq (kindOf $value) "map" "slice") }}
      {{- if eq (toString $value) "" }}{{ $_ := unset $plain $field }}{{ end }}
    {{- else if and $value (hasSuffix "Secret" $field) (not (hasKey $fields $field)) }}
      {{- $_ := unset $plain $field }}
      {{- include "argocd.warn" (dict "id" "reference" "root" $.root "key" (print $.key "." $field)
        "problem" "is set, but Argo CD follows no references from a repository"
        "remedy" (printf "Set %s itself, or use externalSecret" (trimSuffix "Secret" $field))) }}
    {{- else if hasKey $fields $field }}
      {{- $_ := unset $plain $field }}
      {{- if and $value (ne $field "gcpServiceAccountKey") }}
        {{- include "argocd.warn" (dict "id" "not-text" "root" $.root "key" (print $.key "." $field)
          "problem" "is not text, so Argo CD will misread it"
          "remedy" "Give the value itself") }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- include "argocd.checks.shape" (dict "key" .key "value" $plain "type" .type
    "setting" (dict "root" .root "effect" "so Argo CD cannot read the repository")) }}
{{- end }}

{{/* The same arguments: an OCI registry is named with no scheme, and any other Helm repository with one. */}}
{{- define "argocd.checks.helmRepository" }}
  {{- $isOCI := has (toString .entry.enableOCI) (list "true" "True" "TRUE" "t" "T" "1") }}
  {{- $isKnown := not (include "argocd.hasPlaceholder" (print .entry.url " " .entry.enableOCI | replace "<nil>" "")) }}
  {{- if and $isKnown $isOCI (contains "://" .entry.url) }}
    {{- include "argocd.warn" (dict "id" "bad-value" "root" .root "key" (print .key ".url")
      "problem" "has a scheme, which enableOCI forbids, so the connection fails"
      "remedy" "Start it with the registry's host name") }}
  {{- else if and $isKnown (not $isOCI) (not (regexMatch `^\w+://` .entry.url)) }}
    {{- include "argocd.warn" (dict "id" "bad-value" "root" .root "key" (print .key ".url")
      "problem" "has no scheme, so Argo CD cannot fetch its index.yaml"
      "remedy" "Start it with https://, or set enableOCI to true if it is an OCI registry") }}
  {{- else if and $isKnown (not $isOCI) (hasPrefix "oci://" .entry.url) }}
    {{- include "argocd.warn" (dict "id" "bad-value" "root" .root "key" (print .key ".url")
      "problem" "starts with oci://, which the type helm cannot fetch"
      "remedy" "Set type to oci, or remove the scheme and set enableOCI to true") }}
  {{- end }}
{{- end }}
