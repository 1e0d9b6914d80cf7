{{/*
Takes a component that runs Argo CD, and gives that Argo CD's version, such as 3.6.7. An image of the user's own is
taken for a build of the Argo CD that global.image names. The result is empty if that image does not tell either.
*/}}
{{- define "argocd.version" }}
  {{- or (include "argocd.version.ofImage" (dict "root" .root "image" .values.image))
    (include "argocd.version.ofImage" (dict "root" .root "image" dict)) }}
{{- end }}

{{/*
(dict root image): the version that an image's tag tells, if it has the form of Argo CD's own tags. Under another
repository a low number is more likely the user's own, so there only 3.4 and later count, beside a name with "argocd".
A mirror may have any name, so for global.image (an empty `image`) every version that the chart supports counts too.
*/}}
{{- define "argocd.version.ofImage" }}
  {{- $reference := include "argocd.image" . | splitList "@" | first }}
  {{- $number := `(0|[1-9]\d{0,3})` }}
  {{- $form := printf `^v%[1]s\.%[1]s(\.%[1]s)?\b` $number }}
  {{- $version := splitList ":" $reference | last | regexFind $form | trimPrefix "v" }}
  {{- $isOfficial := regexMatch `(^|/)argoproj/argocd:[^/]*$` $reference }}
  {{- $isRebuilt := and $version (regexMatch `argo-?cd[^/]*:[^/]*$` $reference) (semverCompare ">=3.4" $version) }}
  {{- $supported := printf ">=3.4 <=%s" (regexFind `\d+\.\d+` .root.Chart.AppVersion) }}
  {{- $isMirrored := and $version (not .image) (semverCompare $supported $version) }}
  {{- if or $isOfficial $isRebuilt $isMirrored }}{{ $version }}{{ end }}
{{- end }}

{{/* (dict component version): not empty if the component is known to run an earlier Argo CD. */}}
{{- define "argocd.isOlderThan" }}
  {{- with include "argocd.version" .component }}
    {{- if semverCompare (print "<" $.version) . }}true{{ end }}
  {{- end }}
{{- end }}
