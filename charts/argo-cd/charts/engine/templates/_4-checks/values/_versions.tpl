{{/* Takes a component that runs Argo CD. */}}
{{- define "argocd.checks.version" }}
  {{- $version := include "argocd.version" . }}
  {{- $isGlobal := eq $version (include "argocd.version.ofImage" (dict "root" .root "image" dict)) }}
  {{- $hasOwnTag := and .values.image.tag (hasPrefix (print "v" $version) (toString .values.image.tag)) }}
  {{- $key := print (ternary "global" .key (and $isGlobal (not $hasOwnTag))) ".image.tag" }}
  {{- $minor := regexFind `^\d+\.\d+` $version }}
  {{- $pinned := regexFind `\d+\.\d+` .root.Chart.AppVersion }}
  {{- if not $version }}
    {{- /* The image is the user's own. */}}
  {{- else if semverCompare "<3.4" $version }}
    {{- include "argocd.warn" (dict "id" "old-version" "root" .root "key" $key
      "problem" (printf "is v%s, and the chart supports Argo CD 3.4 and later" $version)
      "remedy" "Follow Argo CD's upgrade notes to a later version, and remove it") }}
  {{- else if semverCompare (printf ">%s.0" $pinned) (print $minor ".0") }}
    {{- include "argocd.warn" (dict "id" "new-version" "root" .root "key" $key
      "problem" (printf "is v%s, and the chart has the CRDs, rights and settings of Argo CD %s" $version $pinned)
      "remedy" "Upgrade to a chart for that version, and remove the tag") }}
  {{- else if ne $version $minor }}
    {{- $fixed := get (.root.Subcharts.engine.Files.Get "files/security-fixes.yaml" | fromYaml) $minor | int }}
    {{- if lt (semver $version).Patch $fixed }}
      {{- include "argocd.warn" (dict "id" "security-fixes" "root" .root "key" $key
        "problem" (printf "is v%s, which lacks security fixes" $version)
        "remedy" (printf "Set v%s.%d or later, or remove it" $minor $fixed)) }}
    {{- end }}
  {{- end }}
{{- end }}
