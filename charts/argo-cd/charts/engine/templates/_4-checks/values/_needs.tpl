{{/* Takes the root context: keys that are set while what their `needs` hint in values.yaml names does not hold. */}}
{{- define "argocd.checks.needs" }}
  {{- $model := .argocd }}
  {{- range $key, $_ := $model.changed }}
    {{- /* An entry of one of Argo CD's ConfigMaps has the needs of its section, unless it has its own. */}}
    {{- $needs := dig $key (splitList `."` $key | first | get $model.needs) $model.needs }}
    {{- /* Whoever turns a whole component off may leave its keys in place. */}}
    {{- $owner := and $needs (regexFind `^redis-ha\.haproxy|^[^.]+` $key) }}
    {{- $isDormant := and $needs (hasKey $model.traits $owner) (not (dig $owner "enabled" false $model.components)) }}
    {{- range and (not $isDormant) $needs | default list }}
      {{- if not (include "argocd.checks.needs.hold" (dict "values" $model.values "terms" .anyOf)) }}
        {{- include "argocd.warn" (dict "id" .id "root" $ "key" $key "problem" .problem "remedy" .remedy) }}
        {{- break }}
      {{- end }}
    {{- end }}
  {{- end }}

  {{- /* No hint can say these, since they rest on settings of Argo CD, or on a Redis that is not the single one. */}}
  {{- $params := $model.givenParams }}
  {{- $hydrates := eq (get $model.params "hydrator.enabled" | lower) "true" }}
  {{- range list
    (dict "key" "configs.params" "switch" "configs.params.create" "isSet" $params)
    (dict "key" `configs.cm."dex.config"` "switch" "dex.enabled"
      "isSet" (and (get $model.cm "dex.config") (not (get $params "server.dex.server"))))
    (dict "key" `configs.params."hydrator.enabled"` "switch" "commitServer.enabled"
      "isSet" (and $hydrates (not (get $params "commit.server"))))
    (dict "key" "redis.tls.secretName" "switch" "redis.tls.enabled" "isSet" $model.values.redis.tls.secretName) }}
    {{- $terms := list (dict "key" .switch) }}
    {{- if and .isSet (not (include "argocd.checks.needs.hold" (dict "values" $model.values "terms" $terms))) }}
      {{- include "argocd.warn" (dict "id" "switched-off" "root" $ "key" .key
        "problem" (printf "has no effect while %s is false" .switch)
        "remedy" (printf "Set %s to true, or remove this key" .switch)) }}
    {{- end }}
  {{- end }}
{{- end }}

{{/* (dict values terms): not empty if any of the terms holds. scripts/generate/values/needs.go describes them. */}}
{{- define "argocd.checks.needs.hold" }}
  {{- range .terms }}
    {{- $value := $.values }}
    {{- range splitList "." .key }}{{ $value = index $value . }}{{ end }}
    {{- if .words }}
      {{- if has (toJson $value | trimAll `"`) .words }}true{{ end }}
    {{- else if eq (empty $value) (not (empty .negated)) }}
      {{- true }}
    {{- end }}
  {{- end }}
{{- end }}
