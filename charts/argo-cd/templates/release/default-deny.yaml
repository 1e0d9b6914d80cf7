{{- include "argocd.print" (dict "root" . "objects" (list "release/defaultDeny")) }}

{{- define "argocd.build.release.defaultDeny" }}
  {{- $policy := .argocd.values.global.networkPolicy }}
  {{- if and $policy.create $policy.defaultDenyIngress }}
    {{- include "argocd.releaseObject" (dict "root" . "key" "global.networkPolicy.defaultDenyIngress"
      "id" "release/defaultDeny" "manifest" (include "argocd.defaultDeny" .)) }}
  {{- end }}
{{- end }}

{{- define "argocd.defaultDeny" }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ print (include "argocd.fullname" .) "-default-deny" | toJson }}
spec:
  podSelector: {}
  policyTypes: [Ingress]
{{- end }}
