{{- include "argocd.init" . }}
{{- with .argocd.setup.manifests }}
  {{- $data := dict }}
  {{- range $file, $object := deepCopy . }}
    {{- if $object.stringData }}{{ include "argocd.encodeSecret" $object }}{{ end }}
    {{- $_ := set $data $file (include "argocd.yaml" $object) }}
  {{- end }}
  {{- include "argocd.config" (dict "root" $ "key" "configs" "kind" "Secret" "name" "argocd-setup" "data" $data) }}
{{- end }}
