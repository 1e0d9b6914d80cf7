{{/*
The init container `setup` writes what Helm cannot write safely. Sets .argocd.setup, whose fields are:
  by          the key of the component whose pod has it: the server, which may write all of that anyway.
              The chart's own pods follow the same component
  tasks       those of files/tasks
  manifests   by file name, the entries of each shared object that it writes
  marker      an entry that argocd-secret has once it holds the webhook secrets of this revision, if setup writes them
*/}}
{{- define "argocd.model.setup" }}
  {{- $model := .argocd }}
  {{- $hasServer := not (empty (include "argocd.hasPods" $model.components.server)) }}
  {{- $setup := dict "by" (ternary "server" "controller" $hasServer) "manifests" dict }}

  {{- range $model.shared }}
    {{- if not .viaSetup }}{{ continue }}{{ end }}
    {{- $entries := deepCopy .entries }}
    {{- if eq .name "argocd-secret" }}
      {{- $webhooks := include "argocd.secret.matching" (dict "root" $ "pattern" `^webhook\.`) }}
      {{- $_ := set $setup "marker" (print "setup." (sha256sum $webhooks | trunc 8)) }}
      {{- $_ := set $entries $setup.marker "" }}
    {{- end }}
    {{- $object := dict "apiVersion" "v1" "kind" .kind "metadata" (dict "name" .name) }}
    {{- $_ := set $object (ternary "stringData" "data" (eq .kind "Secret")) $entries }}
    {{- $_ := set $setup.manifests (include "argocd.setup.fileName" .) $object }}
  {{- end }}

  {{- /* The other pods wait for the certificate, so it comes last. */}}
  {{- $_ := set $setup "tasks" (compact (list
    (and $setup.manifests "entries")
    (and $model.values.configs.ssh.create "known-hosts")
    (and $model.clientCertificate.isGenerated "client-certificate"))) }}
  {{- $_ := set $model "setup" $setup }}
{{- end }}

{{/* (dict kind name): its entry in the Secret argocd-setup. */}}
{{- define "argocd.setup.fileName" }}{{ lower .kind }}s_{{ .name }}{{ end }}

{{/* The annotation of the repo-server that lists those entries too, since the Secret can be deleted. */}}
{{- define "argocd.setup.annotation" }}argo-cd-chart/written-by-setup{{ end }}
