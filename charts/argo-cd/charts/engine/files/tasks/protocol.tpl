{{/* The lines that a task prints for run.sh. They are comments to Helm, and base64 keeps each text on its line. */}}

{{/* (dict for method path [body] [type]): a request, and what it is for. After a conflict, the task starts again. */}}
{{- define "send" }}
{{- $body := and .body (toJson .body | b64enc) | default "" }}
#> send {{ b64enc .for }} {{ .method }} {{ .path }} {{ .type | default "json" }} {{ $body }}
{{- end }}

{{/* Takes a line of the report. Only the last round's report is printed. */}}
{{- define "say" }}
#> say {{ println . | b64enc }}
{{- end }}

{{/* The same, and the task starts again. */}}
{{- define "wait" }}
#> wait {{ println . | b64enc }}
{{- end }}

{{/* The same, and the task ends as a failure. It prints no `wait` after this. */}}
{{- define "fail" }}
#> fail {{ println . | b64enc }}
{{- end }}
