{{/* Takes a component that runs Argo CD. Only a tag in the form of Argo CD's own is taken for its version. */}}
{{- define "argocd.checks.version" }}
  {{- $tag := include "argocd.imageTag" . }}
  {{- if regexMatch `^v([12]\.\d+|3\.[0-3])($|[-.@])` $tag }}
    {{- $section := ternary "global" .key (empty .values.image.tag) }}
    {{- include "argocd.warn" (dict "id" "old-version" "root" .root "key" (print $section ".image.tag")
      "problem" (printf "is %s, and the chart supports Argo CD 3.4 and later" $tag)
      "remedy" "Follow Argo CD's upgrade notes to a later version, and remove it") }}
  {{- end }}
{{- end }}
