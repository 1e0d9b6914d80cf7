{{/* Takes the root context: what oidc.config and dex.config must have, and the settings of each connector. */}}
{{- define "argocd.checks.identityProviders" }}
  {{- $oidc := include "argocd.yamlText.map" (get .argocd.cm "oidc.config") | fromJson }}
  {{- range $field := and $oidc (list "issuer" "clientID") | default list }}
    {{- if not (get (include "argocd.inLowerCase" $oidc | fromJson) (lower $field)) }}
      {{- include "argocd.warn" (dict "id" "incomplete" "about" $field "root" $ "key" `configs.cm."oidc.config"`
        "problem" (printf "has no %s, so single sign-on will fail" $field)
        "remedy" "Add the one that your provider gives") }}
    {{- end }}
  {{- end }}

  {{- /* The server writes Dex's configuration too, to see whether it has changed. */}}
  {{- $text := get .argocd.cm "dex.config" }}
  {{- $isAttempt := regexMatch `(?i)connector|type|static` $text }}
  {{- $setting := dict "root" . "effect" "so the server and Dex exit"
    "isFatal" (and $isAttempt .argocd.cm.url (include "argocd.runsPinnedVersion" .argocd.components.server)) }}
  {{- $dex := include "argocd.yamlText.map" $text | fromJson }}
  {{- if and $dex (not (kindIs "slice" $dex.connectors)) (not (include "argocd.isPlaceholder" $dex.connectors)) }}
    {{- include "argocd.checks.shape.refuse" (dict "id" "no-connectors"
      "place" (dict "setting" $setting "key" `configs.cm."dex.config"`)
      "problem" "has no list of connectors"
      "remedy" "Add connectors, even if it is []") }}
  {{- end }}
  {{- range $place, $connector := ternary $dex.connectors list (kindIs "slice" $dex.connectors) }}
    {{- if not (include "argocd.isPlaceholder" $connector) }}
      {{- include "argocd.checks.connector" (dict "setting" $setting
        "key" (printf `configs.cm."dex.config".connectors[%d]` $place)
        "connector" (ternary $connector dict (kindIs "map" $connector))) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict setting key connector) */}}
{{- define "argocd.checks.connector" }}
  {{- $root := .setting.root }}
  {{- $rules := $root.argocd.rules }}
  {{- $type := .connector.type }}
  {{- $struct := get $rules.connectors (toString $type) }}
  {{- $types := keys $rules.connectors | sortAlpha | join ", " }}
  {{- if not (kindIs "string" $type) }}
    {{- include "argocd.checks.shape.refuse" (dict "place" . "id" "incomplete"
      "problem" "has no type"
      "remedy" (print "Set one of " $types)) }}
  {{- else if and (has $type $rules.choices.redirectingConnectors) (not (kindIs "map" .connector.config))
    (not (include "argocd.isPlaceholder" .connector.config)) }}
    {{- include "argocd.checks.shape.refuse" (dict "place" . "id" "incomplete"
      "problem" "has no map called config"
      "remedy" "Put the connector's settings under that name") }}
  {{- else if $struct }}
    {{- include "argocd.checks.connector.fields" (dict "root" $root "key" .key
      "connector" .connector "struct" $struct) }}
  {{- else if not (include "argocd.hasPlaceholder" $type) }}
    {{- include "argocd.warn" (dict "id" "bad-value" "root" $root "key" (print .key ".type")
      "problem" (printf "is %q, so Dex does not start" $type)
      "remedy" (print "Set one of " $types)) }}
  {{- end }}
{{- end }}

{{/* (dict root key connector struct): `struct` is the type of its config. */}}
{{- define "argocd.checks.connector.fields" }}
  {{- $rules := .root.argocd.rules }}
  {{- $limits := dig .connector.type "limits" list $rules.publicConnectors }}
  {{- $own := deepCopy .connector }}
  {{- range $field, $value := omit .connector "type" "id" "name" "config" }}
    {{- if and $value (hasKey (get $rules.types $.struct).fields $field) }}
      {{- $_ := unset $own $field }}
      {{- $open := and (has $field $limits) (include "argocd.connector.openTo" $) }}
      {{- include "argocd.warn" (dict "id" (ternary "unread" "open-door" (empty $open))
        "root" $.root "key" (print $.key "." $field)
        "problem" (print "stands beside config, where Dex drops it"
          (and $open (printf ", so any %s user can log in" $open) | default ""))
        "remedy" "Indent it under config") }}
    {{- end }}
  {{- end }}
  {{- $setting := dict "root" .root "reader" "Dex" "effect" "so Dex does not start" }}
  {{- include "argocd.checks.shape" (dict "setting" $setting "key" .key "value" $own "type" "main.Connector") }}
  {{- include "argocd.checks.shape" (dict "setting" $setting "key" (print .key ".config")
    "value" .connector.config "type" .struct) }}
{{- end }}
