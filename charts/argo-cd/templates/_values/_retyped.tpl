{{/*
Gives Kubernetes' fields, in JSON, the types that its API demands: `runAsUser: "999"` loses its quotes, and the `value: true`
of a variable or a toleration gains them. Maps of users' own text, such as matchLabels, are stepped over.
*/}}
{{- define "argocd.values.retyped" }}
  {{- $ownText := `"(?:matchLabels|labels|annotations|volumeAttributes|options|nodeSelector)":\{[^{}]*\}` }}
  {{- $typed := "runAs(?:User|Group|NonRoot)|fsGroup|readOnly(?:RootFilesystem)?|allowPrivilegeEscalation|privileged|optional|defaultMode|containerPort|port|number|weight|max(?:Skew|Surge|Unavailable)|minDomains|averageUtilization|\\w+Threshold|(?:toleration|period|timeout|initialDelay|stabilizationWindow|expiration)Seconds" }}
  {{- $json := regexReplaceAll (printf `(%s)|("(?:%s)":)"(true|false|0|[1-9]\d*)"` $ownText $typed) . "$1$2$3" }}
  {{- $text := `("(?:name|key|operator|tolerationSeconds)":(?:"[^"]*"|\d+),"value":|"(?:values|args|command)":\[(?:"(?:[^"\\]|\\.)*",)*)(true|false|-?\d[\d.]*)([,}\]])` }}
  {{- $json = regexReplaceAll $text $json `$1"$2"$3` }}
  {{- /* One pass quotes one entry of each list. */}}
  {{- if eq $json . }}{{ $json }}{{ else }}{{ include "argocd.values.retyped" $json }}{{ end }}
{{- end }}
