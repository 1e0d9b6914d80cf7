{{/* Takes the root context: references to Secrets that the release makes itself. Others cannot be known. */}}
{{- define "argocd.checks.secretReferences" }}
  {{- $model := .argocd }}
  {{- $secrets := dict }}
  {{- range $model.built.users }}
    {{- $meta := ternary .object.metadata dict (kindIs "map" .object.metadata) }}
    {{- $isHere := eq (toString ($meta.namespace | default $.Release.Namespace)) $model.namespace }}
    {{- if and (eq (toString .object.kind) "Secret") $isHere }}
      {{- $entries := dict }}
      {{- range list .object.data .object.stringData }}
        {{- if kindIs "map" . }}{{ range $name, $_ := . }}{{ $_ := set $entries $name true }}{{ end }}{{ end }}
      {{- end }}
      {{- $label := and (kindIs "map" $meta.labels) (get $meta.labels "app.kubernetes.io/part-of") }}
      {{- $_ := set $secrets (toString $meta.name) (dict "key" .key "entries" $entries "partOf" (toString $label)) }}
    {{- end }}
  {{- end }}

  {{- range $name, $text := ternary $model.cm dict $model.values.configs.cm.create }}
    {{- if regexMatch `^((dex|oidc)\.config$|extension\.config)` $name }}
      {{- /* One in capitals is a placeholder, or a variable of Dex's. */}}
      {{- range regexFindAll `"\$[-.:\w]*[a-z][-.:\w]*"` (include "argocd.yamlText.map" $text) -1 }}
        {{- include "argocd.checks.secretReference" (dict "root" $ "secrets" $secrets
          "key" (printf "configs.cm.%q" $name) "reference" (trimAll `"$` .)) }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- range $name, $text := dig "Secret/argocd-secret" "entries" dict $model.shared }}
    {{- if and (hasPrefix "webhook." $name) (regexMatch `^\$[-.a-z\d]+:[-.\w]+$` $text) }}
      {{- include "argocd.checks.secretReference" (dict "root" $ "secrets" $secrets
        "key" "configs.secret" "reference" (trimPrefix "$" $text)) }}
    {{- end }}
  {{- end }}

  {{- range get $model.built.byID "notifications/secret" | default dict }}
    {{- include "argocd.checks.notifierSecrets" . }}
  {{- end }}
  {{- range $key, $pod := ternary $model.built.pods dict (gt (len $secrets) 0) }}
    {{- include "argocd.checks.variableSecrets" (dict "component" (get $model.components $key)
      "pod" $pod "secrets" $secrets) }}
  {{- end }}
{{- end }}

{{/* (dict root secrets key reference): KEY is an entry of argocd-secret, and NAME:KEY one of another Secret. */}}
{{- define "argocd.checks.secretReference" }}
  {{- $message := dict "id" "missing-secret" "about" .reference "root" .root "key" .key }}
  {{- $parts := splitn ":" 2 .reference }}
  {{- $secret := and $parts._1 (get .secrets $parts._0) }}
  {{- if and (not $parts._1) .root.argocd.values.configs.secret.createSecret }}
    {{- $isStored := include "argocd.isStoredEntry" (dict "root" .root "secret" "argocd-secret" "entry" .reference) }}
    {{- if not (or $isStored (hasKey (include "argocd.secret.data" .root | fromJson) .reference)) }}
      {{- include "argocd.warn" (merge $message (dict
        "problem" (printf "refers to $%s, which the values do not put into argocd-secret" .reference)
        "remedy" (printf "Add it to configs.secret.extra, or refer to a Secret of your own as $NAME:%s" .reference))) }}
    {{- end }}
  {{- else if and $secret (ne $secret.partOf "argocd") (not (include "argocd.hasPlaceholder" $secret.partOf)) }}
    {{- include "argocd.warn" (merge $message (dict
      "problem" (printf "refers to $%s, but Argo CD does not see the Secret of %s, and uses that text as it stands"
        .reference $secret.key)
      "remedy" `Give the Secret the label "app.kubernetes.io/part-of: argocd"`)) }}
  {{- else if and $secret $secret.entries (not (hasKey $secret.entries $parts._1)) }}
    {{- include "argocd.warn" (merge $message (dict
      "problem" (printf "refers to $%s, which is no entry of the Secret of %s" .reference $secret.key)
      "remedy" (printf "Add it, or name one of %s" (keys $secret.entries | sortAlpha | join ", ")))) }}
  {{- end }}
{{- end }}

{{/* (dict root secret entry): not empty if the live Secret has the entry, and Helm will not take it out. */}}
{{- define "argocd.isStoredEntry" }}
  {{- with get .root.argocd.live.objects (print "Secret/" .secret) }}
    {{- $isHelms := has $.entry (include "argocd.live.writers" . | fromJson).helm }}
    {{- if and (hasKey (.data | default dict) $.entry) (not $isHelms) }}true{{ end }}
  {{- end }}
{{- end }}

{{/* Takes the item of the notifications' Secret. A service takes $KEY from that alone, anywhere in a text. */}}
{{- define "argocd.checks.notifierSecrets" }}
  {{- range $name, $text := (.neighbours.configMap).data }}
    {{- $settings := and (hasPrefix "service." $name) (include "argocd.yamlText.map" $text) | default "" }}
    {{- range regexFindAll `\B\$[-\w]*[a-z][-\w]*` $settings -1 }}
      {{- $stored := dict "root" $.root "secret" $.object.metadata.name "entry" (trimPrefix "$" .) }}
      {{- if not (or (hasKey $.entries $stored.entry) (include "argocd.isStoredEntry" $stored)) }}
        {{- include "argocd.warn" (dict "id" "missing-secret" "about" (trimPrefix "$" .)
          "component" $.component "key" (printf "notifiers.%q" $name)
          "problem" (printf "refers to %s, which the values do not put into %s, so that text is sent as it stands"
            . $.object.metadata.name)
          "remedy" `Add it to notifications.secret.items, or set notifications.secret.create to false and make the
            Secret yourself`) }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict component pod secrets): a container does not start while a Secret lacks the entry for a variable. */}}
{{- define "argocd.checks.variableSecrets" }}
  {{- range $container := concat .pod.spec.containers (.pod.spec.initContainers | default list) }}
    {{- range include "argocd.mapsIn" $container.env | fromJsonArray }}
      {{- $source := and (kindIs "map" .valueFrom) (kindIs "map" .valueFrom.secretKeyRef) .valueFrom.secretKeyRef }}
      {{- $secret := and $source (not $source.optional) (get $.secrets (toString $source.name)) }}
      {{- if and $secret $secret.entries (not (hasKey $secret.entries (toString $source.key))) }}
        {{- include "argocd.warn" (dict "id" "missing-secret" "about" $source.key
          "root" $.component.root "key" $secret.key
          "problem" (printf "has no entry %q, which the variable %s needs, so its container does not start"
            $source.key .name)
          "remedy" "Add it, or correct the name") }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
