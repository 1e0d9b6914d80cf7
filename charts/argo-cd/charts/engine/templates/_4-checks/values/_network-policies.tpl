{{/* Takes the root context. */}}
{{- define "argocd.checks.networkPolicies" }}
  {{- include "argocd.checks.policySwitches" . }}
  {{- range $call := .argocd.calls }}
    {{- $callee := get $.argocd.components $call.to }}
    {{- range $call.from }}
      {{- $caller := get $.argocd.components . }}
      {{- if or $caller.values.hostNetwork $callee.values.hostNetwork }}
        {{- include "argocd.checks.hostNetworkCall" (dict "caller" $caller "callee" $callee) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict caller callee): no selector finds a pod on the host's network, and no policy of its own applies to it. */}}
{{- define "argocd.checks.hostNetworkCall" }}
  {{- $theirs := .callee.values.networkPolicy }}
  {{- $ours := .caller.values.networkPolicy }}
  {{- $onHost := ternary .callee .caller (empty .caller.values.hostNetwork) }}
  {{- $meetsIngress := and (not .callee.values.hostNetwork) $theirs.create (not $theirs.ingress) }}
  {{- $meetsEgress := and (not .caller.values.hostNetwork) $ours.create $ours.egress }}
  {{- if and (or $meetsIngress $meetsEgress) (not .caller.argocd.values.global.networkPolicy.hostNetworkPeers) }}
    {{- $effect := ternary "drops" "opens to any address" (empty .callee.traits.openToHosts) }}
    {{- include "argocd.warn" (dict "id" "host-network" "component" $onHost "key" "hostNetwork"
      "problem" (printf "matches no pod selector, so a NetworkPolicy %s the calls to %s" $effect .callee.key)
      "remedy" "Put the nodes' addresses in global.networkPolicy.hostNetworkPeers") }}
  {{- end }}
{{- end }}

{{/* Takes the root context: components whose own switch does not do what it seems to. */}}
{{- define "argocd.checks.policySwitches" }}
  {{- $values := .argocd.values }}
  {{- $global := $values.global.networkPolicy }}
  {{- $saidNo := list }}
  {{- range $key, $component := .argocd.components }}
    {{- if deepEqual (get $.argocd.changed (print $key ".networkPolicy.create")) false }}
      {{- $saidNo = append $saidNo $component }}
    {{- end }}
    {{- if and $component.enabled ($component.values.networkPolicy).skip $global.create $global.defaultDenyIngress }}
      {{- include "argocd.warn" (dict "id" "unreachable" "component" $component "key" "networkPolicy.skip"
        "problem" "leaves its pods under global.networkPolicy.defaultDenyIngress, so nothing reaches them"
        "remedy" "Give them a policy of your own, or set networkPolicy.ingress instead") }}
    {{- end }}
  {{- end }}

  {{- /* The community chart's defaults say false on all its eight components, and many files copy them. */}}
  {{- if and $global.create (lt (len $saidNo) 8) }}
    {{- range $saidNo }}
      {{- if and .enabled (not .values.networkPolicy.skip) }}
        {{- include "argocd.warn" (dict "id" "no-opt-out" "component" . "key" "networkPolicy.create"
          "problem" "is false, which does not opt out while global.networkPolicy.create is true"
          "remedy" (printf "Set %s.networkPolicy.skip to true, or remove this" .key)) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
