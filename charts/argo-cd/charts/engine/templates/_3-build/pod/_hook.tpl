{{/* (dict root script args [env] [configMap] [claim]): the spec of a pod that runs a script once. `env` is YAML. */}}
{{- define "argocd.hook.podSpec" }}
restartPolicy: Never
containers:
  - args:
      - bash
      - -c
      - {{ include "argocd.script" (dict "root" .root "path" .script) | toJson }}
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
      {{- if .claim }}
      - {name: output, mountPath: /output}
      {{- end }}
volumes:
  - {name: tmp, emptyDir: {}}
  {{- with .configMap }}
  - {name: input, configMap: {name: {{ toJson . }}}}
  {{- end }}
  {{- with .claim }}
  - {name: output, persistentVolumeClaim: {claimName: {{ toJson . }}}}
  {{- end }}
{{- end }}

{{/* Takes the name of a Helm release that a script makes and removes again: the object that records it. */}}
{{- define "argocd.hook.releaseRecord" }}sh.helm.release.v1.{{ . }}.v1{{ end }}
