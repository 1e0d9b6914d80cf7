{{/*
Argo CD keeps all known hosts in the one entry ssh_known_hosts, so Helm must never write that. It writes these, given
here as JSON, and files/tasks/known-hosts.tpl merges them in:
  from-values          the hosts of the values
  from-earlier-chart   those that users stored under an earlier chart. Its manifest had ssh_known_hosts, so Helm deletes
                       that entry when this chart takes over
Takes the root context.
*/}}
{{- define "argocd.knownHosts.entries" }}
  {{- $ssh := .argocd.values.configs.ssh }}
  {{- $own := list $ssh.knownHosts $ssh.extraHosts | compact | join "\n" | include "argocd.knownHosts.lines" }}
  {{- $entries := dict "from-values" $own }}

  {{- $live := get .argocd.live.objects "ConfigMap/argocd-ssh-known-hosts-cm" | default dict }}
  {{- $data := $live.data | default dict }}
  {{- $writers := include "argocd.live.writers" $live | fromJson }}
  {{- $stored := "" }}
  {{- if not (hasKey $data "ssh_known_hosts") }}
    {{- /* The setup container has yet to put them back. */}}
    {{- $stored = get $data "from-earlier-chart" }}
  {{- else if and .argocd.live.isTakingOver (has "ssh_known_hosts" $writers.others) }}
    {{- $ofValues := dict }}
    {{- range print $own (get $data "from-values.applied") | splitList "\n" }}{{ $_ := set $ofValues . true }}{{ end }}
    {{- range include "argocd.knownHosts.lines" $data.ssh_known_hosts | splitList "\n" }}
      {{- if not (hasKey $ofValues .) }}{{ $stored = print $stored . "\n" }}{{ end }}
    {{- end }}
  {{- end }}
  {{- with $stored }}{{ $_ := set $entries "from-earlier-chart" . }}{{ end }}
  {{- toJson $entries }}
{{- end }}

{{/* Takes known hosts, and gives them as Argo CD would write them back: with no comments, and single spaces. */}}
{{- define "argocd.knownHosts.lines" }}
  {{- range splitList "\n" . }}
    {{- $line := regexReplaceAll `\s+` (trim .) " " }}
    {{- if and $line (not (hasPrefix "#" $line)) }}{{ println $line }}{{ end }}
  {{- end }}
{{- end }}
