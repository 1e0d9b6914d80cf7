{{- include "argocd.init" . }}
{{- $policy := .argocd.values.global.networkPolicy }}
{{- if and $policy.create $policy.defaultDenyIngress }}
  {{- include "argocd.emit" (list . "global.networkPolicy.defaultDenyIngress" (dict
    "apiVersion" "networking.k8s.io/v1"
    "kind" "NetworkPolicy"
    "metadata" (dict "name" (print (include "argocd.fullname" .) "-default-deny") "labels" .argocd.labels)
    "spec" (dict "podSelector" dict "policyTypes" (list "Ingress")))) }}
{{- end }}
