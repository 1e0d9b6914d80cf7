{{/*
Sets .argocd.shared to the ConfigMaps and Secrets in which users store entries beside those of the values. Each is under
its "Kind/name", with the fields:
  kind, name
  entries       those of the values
  initial       of a Secret: further entries, which users may change afterwards. They go into `stringData`, where
                Helm neither owns nor removes them
  isKept        whether it outlives the release
  viaSetup      whether the setup container writes those entries, and Helm none

When the field `data` leaves a manifest, Helm's client-side apply deletes it with everyone's entries. So all revisions
of a release must agree on having it. This chart prints it always, unless an earlier chart made the object without.
*/}}
{{- define "argocd.model.shared" }}
  {{- $configs := .argocd.values.configs }}
  {{- $notifications := .argocd.components.notifications }}
  {{- $_ := set .argocd "shared" dict }}
  {{- if $configs.secret.createSecret }}
    {{- $data := include "argocd.secret.data" . | fromJson }}
    {{- include "argocd.model.sharedObject" (dict "root" . "kind" "Secret" "name" "argocd-secret"
      "isKept" $configs.secret.keep
      "entries" (omit $data "admin.password" "admin.passwordMtime")
      "initial" (include "argocd.model.adminPassword" (dict "root" . "data" $data) | fromJson)) }}
  {{- end }}
  {{- if and $notifications.enabled $notifications.values.secret.create }}
    {{- include "argocd.model.sharedObject" (dict "root" . "kind" "Secret" "name" $notifications.values.secret.name
      "isKept" true "entries" $notifications.values.secret.items) }}
  {{- end }}
  {{- if $configs.tls.create }}
    {{- include "argocd.model.sharedObject" (dict "root" . "kind" "ConfigMap" "name" "argocd-tls-certs-cm"
      "isKept" true "entries" $configs.tls.certificates) }}
  {{- end }}
  {{- include "argocd.model.sharedObject" (dict "root" . "kind" "ConfigMap" "name" "argocd-gpg-keys-cm"
    "isKept" true "entries" $configs.gpg.keys) }}
  {{- if $configs.ssh.create }}
    {{- include "argocd.model.sharedObject" (dict "root" . "kind" "ConfigMap" "name" "argocd-ssh-known-hosts-cm"
      "isKept" true "entries" (include "argocd.knownHosts.entries" . | fromJson)) }}
  {{- end }}
{{- end }}

{{/*
(dict root data), as JSON: the admin password of the values, unless Helm has set that one before. The admin may have
changed it since. A digest records which one Helm set.
*/}}
{{- define "argocd.model.adminPassword" }}
  {{- $entries := pick .data "admin.password" "admin.passwordMtime" }}
  {{- $digest := toJson $entries | sha256sum }}
  {{- $live := .root.argocd.live }}
  {{- $stored := (get $live.objects "Secret/argocd-secret" | default dict).data | default dict }}
  {{- $isSet := and (hasKey $stored "admin.password") (eq (get $stored "admin.passwordFromValues") (b64enc $digest)) }}
  {{- $mayDiffer := or $live.isTakingOver (include "argocd.hasPlaceholder" (toRawJson $entries)) }}
  {{- if and $entries (or $mayDiffer (not $isSet)) }}
    {{- set $entries "admin.passwordFromValues" $digest | toJson }}
  {{- else }}
    {{- toJson dict }}
  {{- end }}
{{- end }}

{{/* (dict root kind name isKept entries [initial]) */}}
{{- define "argocd.model.sharedObject" }}
  {{- $object := omit . "root" }}
  {{- $_ := set $object "entries" (include "argocd.text.map" (list .entries) | fromJson) }}
  {{- $_ := set $object "viaSetup" (not (empty (include "argocd.model.isWrittenViaSetup" .))) }}
  {{- $_ := set .root.argocd.shared (print .kind "/" .name) $object }}
{{- end }}

{{/* The same arguments. Where there is doubt the answer is no, since to gain `data` loses nothing. */}}
{{- define "argocd.model.isWrittenViaSetup" }}
  {{- $live := .root.argocd.live }}
  {{- $object := get $live.objects (print .kind "/" .name) }}
  {{- $writers := include "argocd.live.writers" ($object | default dict) | fromJson }}
  {{- $hasEntriesOfSetup := and (has "argocd-setup" $writers.appliers) (not $writers.helmHasData) }}
  {{- if not $object }}
    {{- /* It is new. */}}
  {{- else if $live.earlierChart }}
    {{- $hasEntries := or .entries (and (eq .name "argocd-secret") (include "argocd.secret.data" .root | fromJson)) }}
    {{- $mayHaveData := or $hasEntries $writers.helmHasData (include "argocd.model.keptAddedEntries" .root) }}
    {{- if not (or $mayHaveData $writers.isServerSide) }}true{{ end }}
  {{- else if .root.Release.IsInstall }}
    {{- /* An uninstall has left it, with entries that only the setup container can take out again. */}}
    {{- if $hasEntriesOfSetup }}true{{ end }}
  {{- else if or (has (include "argocd.setup.fileName" .) $live.writtenBySetup) $hasEntriesOfSetup }}
    {{- true }}
  {{- end }}
{{- end }}

{{/*
Takes the root context. Not empty if chart 1.1.0 may have printed an empty `data`, under configs.keepAddedEntries. That
leaves no trace on the objects, but with an empty configs.secret the server then lacked the container restore-secret.
*/}}
{{- define "argocd.model.keptAddedEntries" }}
  {{- $live := .argocd.live }}
  {{- $server := get $live.objects (print "Deployment/" .argocd.components.server.fullname) | default dict }}
  {{- $restores := false }}
  {{- range dig "spec" "template" "spec" "initContainers" list $server }}
    {{- if eq .name "restore-secret" }}{{ $restores = true }}{{ end }}
  {{- end }}
  {{- $secret := include "argocd.live.writers" (get $live.objects "Secret/argocd-secret" | default dict) | fromJson }}
  {{- $showsIt := and $server (not $restores) (not $secret.helmHasData) }}
  {{- if and (hasSuffix "-1.1.0" $live.earlierChart) (or $showsIt (.Values.configs).keepAddedEntries) }}true{{ end }}
{{- end }}
