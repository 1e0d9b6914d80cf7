{{/*
Takes the root context. Helm stores the chart, the values and the objects in one Secret of at most 1 MiB, compressed and
then in base64. It stores no subchart. A template cannot compress, so this is an estimate, whose figures the tests of
scripts/bench/size hold against Helm's storage driver.
*/}}
{{- define "argocd.checks.releaseSize" }}
  {{- $chart := ternary 127000 8000 .Chart.IsRoot }}
  {{- $crds := ternary 7000 0 .argocd.values.crds.install }}
  {{- /* The chart's objects repeat each other, but for their entries. */}}
  {{- $frames := mul (len .argocd.built.items) 20 }}
  {{- $values := include "argocd.compressedSize" (toJson .Values) }}
  {{- $plain := include "argocd.releaseContents" (dict "root" . "ofSecrets" false) | include "argocd.compressedSize" }}
  {{- $secret := include "argocd.releaseContents" (dict "root" . "ofSecrets" true) | include "argocd.compressedSize" }}
  {{- /* Base64 adds a third: to the entries of a Secret, and then to the whole. */}}
  {{- $kilobytes := div (mul (add $chart $crds $frames $values $plain (div (mul $secret 4) 3)) 4) 3000 }}

  {{- if gt $kilobytes 1010 }}
    {{- $largest := "configs" }}
    {{- range $key, $value := .argocd.values }}
      {{- if gt (toJson $value | len) (get $.argocd.values $largest | toJson | len) }}{{ $largest = $key }}{{ end }}
    {{- end }}
    {{- include "argocd.warn" (dict "id" "release-size" "root" . "key" $largest
      "problem" (printf "brings the release to about %d kB, and Helm can store 1048 kB" $kilobytes)
      "remedy" `Keep large objects and the Secrets of clusters and repositories outside the release, or share a
        credential template. If only Argo CD or another tool renders this chart, set storedByHelm to false`) }}
  {{- end }}
{{- end }}

{{/* (dict root ofSecrets): the entries of the chart's Secrets, or those of its ConfigMaps and the user's objects. */}}
{{- define "argocd.releaseContents" }}
  {{- range .root.argocd.built.items }}
    {{- if eq $.ofSecrets (and (not .isUsers) (eq .object.kind "Secret")) }}
      {{- if .isUsers }}{{ .text | default (toJson .object) }}{{ end }}
      {{- range .entries }}{{ println . }}{{ end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/*
Takes a text. A long word is taken for base64, of which gzip leaves 75%, or 66% if it encodes PEM text, or nothing if
the word also stands in the last 32 kB. Of the rest, gzip leaves 10%.
*/}}
{{- define "argocd.compressedSize" }}
  {{- $length := 0 }}
  {{- $hundredths := 0 }}
  {{- $lastSeen := dict }}
  {{- range regexFindAll `[-\w+/]{36,}` . -1 }}
    {{- $length = add $length (len .) }}
    {{- if or (not (hasKey $lastSeen .)) (gt (sub $length (get $lastSeen .)) 32768) }}
      {{- $hundredths = add $hundredths (mul (len .) (ternary 66 75 (hasPrefix (b64enc "-----B") .))) }}
    {{- end }}
    {{- $_ := set $lastSeen . $length }}
  {{- end }}
  {{- div (add $hundredths (mul (sub (len .) $length) 10)) 100 }}
{{- end }}
