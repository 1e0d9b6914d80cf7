{{- include "argocd.init" . }}
{{- $policy := .argocd.values.global.networkPolicy }}
{{- if and $policy.create $policy.defaultDenyIngress }}
  {{- include "argocd.releaseObject" (dict "root" . "key" "global.networkPolicy.defaultDenyIngress"
    "manifest" (include "argocd.defaultDeny" .)) }}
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
