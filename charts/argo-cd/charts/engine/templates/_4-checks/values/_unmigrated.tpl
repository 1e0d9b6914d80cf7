{{/*
Takes the root context. Refuses to take over from a community chart that read a key which this chart does not, where
SSO, the policy or a disabled admin would be lost with that key. Any other such key only has its warning.
*/}}
{{- define "argocd.checks.unmigrated" }}
  {{- $version := regexFind `\d+\.\d+\.\d+` (.argocd.live.takenFrom | default "") }}
  {{- /* 1.x is this chart's own. */}}
  {{- if and $version (not (hasPrefix "1." $version)) }}
    {{- $removed := .Subcharts.engine.Files.Get "files/removed-keys.yaml" | fromYaml }}
    {{- $losses := dict }}
    {{- include "argocd.checks.unmigrated.losses" (dict "root" . "into" $losses
      "section" "cm" "key" "config" "switch" "configEnabled") }}
    {{- include "argocd.checks.unmigrated.losses" (dict "root" . "into" $losses
      "section" "rbac" "key" "rbacConfig" "switch" "rbacConfigCreate") }}
    {{- range $key, $loss := $losses }}
      {{- if semverCompare (print "<" (get $removed $key).until) $version }}
        {{- include "argocd.refuse" (dict "root" $ "key" $key
          "problem" (printf "is read by the running chart %s but not by this one, so the upgrade would %s"
            $version $loss)
          "remedy" (printf "Run `helm argo-cd migrate %s -n %s > values.yaml`, and upgrade with that file"
            $.Release.Name $.Release.Namespace)) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/*
(dict root into section key switch): says what is lost, by the old key. `key` and `switch` were below `server`, and won
over configs.SECTION and its `create`.
*/}}
{{- define "argocd.checks.unmigrated.losses" }}
  {{- $server := ternary .root.Values.server dict (kindIs "map" .root.Values.server) }}
  {{- $isMade := (get .root.argocd.values.configs .section).create }}
  {{- $wasMade := dig .switch $isMade $server }}
  {{- $name := ternary "argocd-cm" "argocd-rbac-cm" (eq .section "cm") }}
  {{- if ne (empty $wasMade) (empty $isMade) }}
    {{- $_ := set .into (print "server." .switch) (print (ternary "overwrite your own " "delete " $isMade) $name) }}
  {{- else if and $isMade (kindIs "map" (get $server .key)) }}
    {{- $after := get .root.argocd .section }}
    {{- $before := include "argocd.text.map" (list $after (get $server .key)) | fromJson }}
    {{- $hasSSO := or (get $before "oidc.config") (get $before "dex.config") }}
    {{- $lost := list }}
    {{- range $entry, $text := $before }}
      {{- $matters := or (eq $.section "rbac") (has $entry (list "oidc.config" "dex.config"))
        (and (eq $entry "url") $hasSSO) (and (eq $entry "admin.enabled") (eq $text "false")) }}
      {{- if and $matters $text (ne (trim $text) (get $after $entry | trim)) }}
        {{- $lost = append $lost $entry }}
      {{- end }}
    {{- end }}
    {{- with $lost }}
      {{- $_ := set $.into (print "server." $.key) (printf "drop its %s from %s" (join ", " .) $name) }}
    {{- end }}
  {{- end }}
{{- end }}
