{{/* (dict root team) */}}
{{- define "argocd.checks.team.namespaces" }}
  {{- $team := .team }}
  {{- $own := list .root.argocd.namespace .root.Release.Namespace }}
  {{- $system := include "argocd.systemNamespaces" . | splitList " " }}
  {{- range $key, $names := dict "namespaces" $team.namespaces
    "applicationNamespace" (list $team.applicationNamespace | compact) }}
    {{- /* On a spoke, Argo CD's namespace has the accounts. */}}
    {{- $isHere := or $team.isLocal $team.reach.spokes (eq $key "applicationNamespace") }}
    {{- range $names }}
      {{- $message := dict "root" $.root "key" (print $team.key "." $key) }}
      {{- $name := include "argocd.withoutPlaceholders" (ternary (replace "*" "x" .) . (eq $key "namespaces")) }}
      {{- if not (regexMatch `^[a-z\d]([-a-z\d]{0,61}[a-z\d])?$` $name) }}
        {{- include "argocd.refuse" (merge $message (dict "problem" (printf "has %q, which is no namespace" .)
          "remedy" `Use at most 63 lower-case letters, digits and "-". Only namespaces may have "*"`)) }}
      {{- else if and $isHere (has . $own) }}
        {{- include "argocd.refuse" (merge $message (dict
          "problem" (printf "has %s, Argo CD's own, where the team could make itself an administrator" .)
          "remedy" "Remove it, and give those people role:admin in configs.rbac if you mean that")) }}
      {{- else if and $isHere $team.impersonate (contains "*" .) }}
        {{- include "argocd.refuse" (merge $message (dict
          "problem" (printf "has the pattern %s, for which impersonate can make no ServiceAccount" .)
          "remedy" "Name each namespace")) }}
      {{- else if has . $own }}
        {{- include "argocd.warn" (merge $message (dict "id" "open-door" "about" .
          "problem" (printf `has %s. If one of the team's clusters is the local one under another address, or runs an
            Argo CD there, the team can make itself an administrator` .)
          "remedy" "Give the team a namespace of another name")) }}
      {{- else if has . $system }}
        {{- include "argocd.warn" (merge $message (dict "id" "open-door" "about" .
          "problem" (printf "has %s, Kubernetes' own, where the team could take over the cluster" .)
          "remedy" "Remove it, and deploy there from a project that is no team's")) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
