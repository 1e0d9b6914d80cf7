{{/* (dict root script args [env] [configMap]): the spec of a pod that runs a script once. `env` is YAML. */}}
{{- define "argocd.hook.podSpec" }}
restartPolicy: Never
containers:
  - args:
      - bash
      - -c
      {{- /* A checkout on Windows may give the script line ends that bash cannot read. */}}
      - {{ .root.Files.Get .script | replace "\r" "" | toJson }}
      - {{ base .script }}
      {{- include "argocd.listEntries" .args | nindent 6 }}
    env:
      {{- .env | default "" | nindent 6 }}
      - {name: HOME, value: /tmp}
    terminationMessagePolicy: FallbackToLogsOnError
    volumeMounts:
      - {name: tmp, mountPath: /tmp}
      {{- if .configMap }}
      - {name: input, mountPath: /input}
      {{- end }}
volumes:
  - {name: tmp, emptyDir: {}}
  {{- with .configMap }}
  - {name: input, configMap: {name: {{ toJson . }}}}
  {{- end }}
{{- end }}
