{{- include "argocd.print" (dict "root" . "objects" (list "release/takeOverReceipt")) }}

{{- /*
The revision after a take-over must know whether the take-over failed. Under Flux and other storage drivers it cannot
read Helm's record, so the last hook of the upgrade leaves this.
*/}}
{{- define "argocd.build.release.takeOverReceipt" }}
  {{- if .argocd.live.awaitsReceipt }}
    {{- include "argocd.releaseObject" (dict "root" . "key" "configs.ssh" "id" "release/takeOverReceipt"
      "manifest" (include "argocd.takeOverReceipt" .)) }}
  {{- end }}
{{- end }}

{{- define "argocd.takeOverReceipt.name" }}{{ include "argocd.hookName" (dict "root" . "name" "taken-over") }}{{ end }}

{{- define "argocd.takeOverReceipt" }}
{{- $owner := get .argocd.live.objects (print "Deployment/" .argocd.components.repoServer.fullname) }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "argocd.takeOverReceipt.name" . | toJson }}
  annotations:
    helm.sh/hook: post-upgrade
    helm.sh/hook-weight: "1000002"
  {{- /* Helm deletes no hook in an uninstall. */}}
  {{- with $owner.metadata.uid }}
  ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: {{ toJson $owner.metadata.name }}, uid: {{ toJson . }}}
  {{- end }}
data:
  revision: {{ toJson .argocd.live.takeOver }}
{{- end }}
