{{- /* Helm renders deeper files first, so by now every component has made its objects and had its say. */}}
{{- include "argocd.init" . }}
{{- range $component := .argocd.components }}
  {{- range .values.patches }}
    {{- include "argocd.refuse.when" (list $component (not (hasKey $component.targets .target))
      (printf ".patches: these values render no %q, only [%s]. Choose one of those, or switch the object on." .target (keys $component.targets | sortAlpha | join ", "))) }}
  {{- end }}
{{- end }}
{{- include "argocd.stopOnErrors" . }}

{{- with keys .argocd.warnings | sortAlpha }}
  {{- if $.argocd.values.strict }}
    {{- fail (printf "strict is true, and the values have warnings:\n- %s" (join "\n- " .)) }}
  {{- end }}
  {{- include "argocd.emit" (list $ "warnings" (dict
    "apiVersion" "v1"
    "kind" "ConfigMap"
    "metadata" (dict "name" (print (include "argocd.fullname" $) "-chart-warnings") "labels" $.argocd.labels)
    "data" (dict "warnings" (print (join "\n" .) "\n")))) }}
{{- end }}
