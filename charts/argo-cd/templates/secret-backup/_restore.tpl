{{/*
Takes the root context. Not empty if Helm may have emptied argocd-secret on the way to this revision. The server then
has the container below, whose arrival is also what restarts the server when the last entry leaves the values.
*/}}
{{- define "argocd.secretBackup.isRestored" }}
  {{- if and .argocd.components.secretBackup.enabled (not (include "argocd.secret.hasData" .)) }}true{{ end }}
{{- end }}

{{/* Takes the server. */}}
{{- define "argocd.secretBackup.restoreContainer" }}
- name: restore-secret
  {{- include "argocd.container" (dict "root" .root "image" .values.image
    "resources" .values.resources "securityContext" .values.containerSecurityContext) | nindent 2 }}
  command:
    - sh
    - -c
    - {{ include "argocd.script" (dict "root" .root "path" "files/secret-backup/restore.sh") }}
    - restore.sh
    - {{ include "argocd.secretBackup.name" . }}
  terminationMessagePolicy: FallbackToLogsOnError
  volumeMounts:
    - {name: secret-to-restore, mountPath: /argocd-secret}
    - {name: secret-backup, mountPath: /backup}
{{- end }}

{{- define "argocd.secretBackup.restoreVolumes" }}
- name: secret-to-restore
  secret: {secretName: argocd-secret}
- name: secret-backup
  secret: {secretName: {{ include "argocd.secretBackup.name" . }}, optional: true}
{{- end }}
