{{/* Takes a component that runs Argo CD. Only a tag in the form of Argo CD's own is taken for its version. */}}
{{- define "argocd.checks.version" }}
  {{- $tag := include "argocd.imageTag" . }}
  {{- $key := print (ternary "global" .key (empty .values.image.tag)) ".image.tag" }}
  {{- if regexMatch `^v([12]\.\d+|3\.[0-3])($|[-.@])` $tag }}
    {{- include "argocd.warn" (dict "id" "old-version" "root" .root "key" $key
      "problem" (printf "is %s, and the chart supports Argo CD 3.4 and later" $tag)
      "remedy" "Follow Argo CD's upgrade notes to a later version, and remove it") }}
  {{- else if regexMatch `^v\d+\.\d+\.\d+($|[-@])` $tag }}
    {{- $minor := regexFind `\d+\.\d+` $tag }}
    {{- $patch := trimPrefix (print "v" $minor ".") $tag | regexFind `\d+` | atoi }}
    {{- $fixed := get (.root.Subcharts.engine.Files.Get "files/security-fixes.yaml" | fromYaml) $minor | int }}
    {{- if lt $patch $fixed }}
      {{- include "argocd.warn" (dict "id" "security-fixes" "root" .root "key" $key
        "problem" (printf "is %s, which lacks security fixes" $tag)
        "remedy" (printf "Set v%s.%d or later, or remove it" $minor $fixed)) }}
    {{- end }}
  {{- end }}
{{- end }}
