{{/* Takes the item of a component's NetworkPolicy: ports that something needs and no rule opens, to anyone. */}}
{{- define "argocd.checks.networkPolicy" }}
  {{- $component := .component }}
  {{- range $direction, $rules := pick .object.spec "ingress" "egress" }}
    {{- if and $component.argocd.values.openshift.enabled (regexMatch `"port":"[a-z]` (toJson $rules)) }}
      {{- include "argocd.warn" (dict "id" "named-port" "component" $component "key" (print "networkPolicy." $direction)
        "problem" "names a port, which OpenShift's network reads as every port"
        "remedy" "Use its number") }}
    {{- end }}
  {{- end }}

  {{- $needed := dict }}
  {{- range $call := $component.argocd.calls }}
    {{- range $caller := and (eq $call.to $.key) $call.from | default list }}
      {{- $_ := set $needed $caller ($call.needs | default $call.ports) }}
    {{- end }}
  {{- end }}
  {{- if and .neighbours.serviceMonitor $component.exportsMetrics }}
    {{- $_ := set $needed "Prometheus" (list "metrics") }}
  {{- end }}
  {{- /* A proxy among the pod's other containers has a port of its own. */}}
  {{- if eq (len .neighbours.workload.spec.template.spec.containers) 1 }}
    {{- range pick .neighbours "ingress" "ingressGrpc" "httproute" "grpcroute" "route" | keys }}
      {{- $_ := set $needed (print $.key "." .) (list ($component.traits.serviceTarget | default "server")) }}
    {{- end }}
  {{- end }}

  {{- range $caller, $ports := $needed }}
    {{- range $name := $ports }}
      {{- $port := dict "rules" $.object.spec.ingress "name" $name "number" (get $component.ports $name) }}
      {{- if not (include "argocd.opensPort" $port) }}
        {{- include "argocd.warn" (dict "id" (print "shuts-out-" (lower $caller | replace "." "-"))
          "component" $component "key" "networkPolicy.ingress"
          "problem" (printf "replaces the built-in rules, and does not seem to let %s in" $caller)
          "remedy" (printf "Add a rule for it, with the port %s" (include "argocd.text" $port.number))) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict rules name number): not empty if one of the rules may open that port. */}}
{{- define "argocd.opensPort" }}
  {{- $number := int .number }}
  {{- range $rule := include "argocd.mapsIn" .rules | fromJsonArray }}
    {{- if not $rule.ports }}true{{ end }}
    {{- range include "argocd.mapsIn" $rule.ports | fromJsonArray }}
      {{- $inRange := and (le (int .port) $number) (le $number (int (.endPort | default .port))) }}
      {{- $isIt := or (not .port) (eq (toString .port) $.name) $inRange (include "argocd.hasPlaceholder" .port) }}
      {{- if and $isIt (eq (toString (.protocol | default "TCP")) "TCP") }}true{{ end }}
    {{- end }}
  {{- end }}
{{- end }}
