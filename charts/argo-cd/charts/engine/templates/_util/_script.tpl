{{/* (dict root path): a text of files/. A checkout on Windows may give it line ends that a shell cannot read. */}}
{{- define "argocd.file" }}
  {{- .root.Subcharts.engine.Files.Get .path | replace "\r" "" }}
{{- end }}

{{/* (dict root path): a script of files/. A pod gets it as one text, so what it sources is put in. */}}
{{- define "argocd.script" }}
  {{- $script := include "argocd.file" . }}
  {{- range list "tasks/run.sh" "request.sh" }}
    {{- $sourced := include "argocd.file" (dict "root" $.root "path" (print "files/" .)) }}
    {{- $script = replace (printf ". %s\n" .) $sourced $script }}
  {{- end }}
  {{- include "argocd.script.shielded" $script }}
{{- end }}

{{/* Takes a script, and gives one that does the same and has no variable for envsubst or Flux to fill in. */}}
{{- define "argocd.script.shielded" -}}
eval "$(sed 's/[$]~/$/g' <<'END_OF_SCRIPT'
{{ include "argocd.withoutVariables" (trim .) }}
END_OF_SCRIPT
)"
{{ end }}

{{/* Takes a text, and writes each $name in it as $~name. Whoever reads the text takes the mark out again. */}}
{{- define "argocd.withoutVariables" }}
  {{- regexReplaceAll `\$([A-Za-z_{])` . "$$~${1}" }}
{{- end }}
