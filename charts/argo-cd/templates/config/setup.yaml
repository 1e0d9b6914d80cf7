{{- include "argocd.print" (dict "root" . "objects" (list "configs/argocd-setup")) }}

{{- define "argocd.build.config.setup" }}
  {{- with .argocd.setup.manifests }}
    {{- $data := dict }}
    {{- range $file, $object := deepCopy . }}
      {{- if $object.stringData }}{{ include "argocd.encodeSecret" $object }}{{ end }}
      {{- $_ := set $data $file (include "argocd.yaml" $object) }}
    {{- end }}
    {{- include "argocd.config" (dict "root" $ "key" "configs" "kind" "Secret" "name" "argocd-setup" "data" $data) }}
  {{- end }}
{{- end }}
