{{/*
(dict root path): a script of files/. A checkout on Windows may give it line ends that a shell cannot read.
A pod gets it as one text, so what it sources is put in.
*/}}
{{- define "argocd.script" }}
  {{- $files := .root.Subcharts.engine.Files }}
  {{- $script := $files.Get .path | replace "\r" "" }}
  {{- $script = replace "source kube-api.sh\n" ($files.Get "files/kube-api.sh" | replace "\r" "") $script }}
  {{- include "argocd.script.shielded" $script }}
{{- end }}

{{/*
Takes a script, and gives one that does the same and has no variable for envsubst or Flux to fill in. Each $name
becomes $~name, and the shell takes the mark out again.
*/}}
{{- define "argocd.script.shielded" -}}
eval "$(sed 's/[$]~/$/g' <<'END_OF_SCRIPT'
{{ regexReplaceAll `\$([A-Za-z_{])` (trim .) "$$~${1}" }}
END_OF_SCRIPT
)"
{{ end }}
