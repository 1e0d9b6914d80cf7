{{/*
Keeps the tokens of the ConfigMap .Values.source. With .Values.account, it delivers that account's token. Without, it
revokes what is left over and names the accounts. files/tokens.sh runs both.

A token counts while its ID is in the entry accounts.NAME.tokens of argocd-secret. Whoever holds a token can change that
list, and may be able to write the token's Secret. So only the task's own record is believed, accounts.NAME.issued:
  secret, uid   the Secret that got the tokens. Another UID means that it was deleted
  tokens        the list's entries for them, the newest last. The token itself follows from its entry and the key
  earlier       the entries that the list had before the first of them, which stay

argocd-secret is read first and written first, and each write names the version that was read. So of two runs at once,
the one that is behind has a conflict. A run that ends between the two writes leaves the earlier token valid.
*/}}
{{- $run := dict "namespace" .Release.Namespace "now" (now | unixEpoch | int64) "stored" dict }}
{{- $argoCDSecret := lookup "v1" "Secret" .Release.Namespace "argocd-secret" }}
{{- $_ := set $run "version" ($argoCDSecret.metadata).resourceVersion }}
{{- range $entry, $text := $argoCDSecret.data }}{{ $_ := set $run.stored $entry (b64dec $text) }}{{ end }}
{{- $source := lookup "v1" "ConfigMap" .Release.Namespace .Values.source }}
{{- $_ := set $run "wanted" ($source.data | default dict) }}

{{- if not $source }}
  {{- include "wait" (printf "The ConfigMap %s does not exist." .Values.source) }}
{{- else if and $run.wanted (not (get $run.stored "server.secretkey")) }}
  {{- include "wait" "argocd-secret has no signing key. The server makes the key when it starts." }}
{{- else if not .Values.account }}
  {{- include "survey" $run }}
{{- else if hasKey $run.wanted .Values.account }}
  {{- include "deliver" (dict "run" $run "name" .Values.account) }}
{{- end }}

{{/*
Takes the run. It reads nothing in another namespace, so that no team can prevent a revocation. It says "NAME new" for
an account whose Secret has never had a token, and "NAME known" for the others.
*/}}
{{- define "survey" }}
  {{- $changes := dict }}
  {{- range $entry, $_ := .stored }}
    {{- if not (regexMatch `^accounts\.[^.]+\.issued$` $entry) }}{{ continue }}{{ end }}
    {{- $account := include "account" (dict "run" $ "name" (index (splitList "." $entry) 1)) | fromJson }}
    {{- if not (hasKey $.wanted $account.name) }}
      {{- include "change" (dict "into" $changes "account" $account "record" dict) }}
    {{- else if and $account.record.tokens (not $account.valid) }}
      {{- include "change" (dict "into" $changes "account" $account "record" (omit $account.record "tokens")) }}
    {{- end }}
  {{- end }}
  {{- if $changes }}{{ include "store" (dict "run" . "for" "Revoking tokens" "changes" $changes) }}{{ end }}

  {{- range $name, $text := .wanted }}
    {{- $wanted := fromJson $text }}
    {{- $record := get $.stored (printf "accounts.%s.issued" $name) | fromJson }}
    {{- $isKnown := eq (get $record "secret") (print $wanted.namespace "/" $wanted.secretName) }}
    {{- include "say" (print $name (ternary " known" " new" $isKnown)) }}
  {{- end }}
{{- end }}

{{/* (dict run name) */}}
{{- define "deliver" }}
  {{- $account := include "account" . | fromJson }}
  {{- $wanted := get .run.wanted .name | fromJson }}
  {{- $secret := lookup "v1" "Secret" $wanted.namespace $wanted.secretName }}
  {{- $marks := dict "argo-cd-chart/token-from" .run.namespace "argo-cd-chart/token-of" .name }}
  {{- $target := dict "run" .run "account" $account "wanted" $wanted "secret" $secret "marks" $marks
    "id" (print $wanted.namespace "/" $wanted.secretName)
    "path" (printf "/api/v1/namespaces/%s/secrets/%s?fieldManager=argocd-tokens"
      $wanted.namespace $wanted.secretName) }}

  {{- $isOurs := eq (dig "metadata" "annotations" "argo-cd-chart/token-from" "" $secret) .run.namespace }}
  {{- if and $isOurs (not $secret.metadata.deletionTimestamp) }}
    {{- include "fill" $target }}
  {{- else }}
    {{- if $account.record.tokens }}
      {{- $changes := dict }}
      {{- include "change" (dict "into" $changes "account" $account "record" (omit $account.record "tokens")) }}
      {{- include "store" (dict "run" .run "for" (print "Revoking the token of " .name) "changes" $changes) }}
    {{- end }}
    {{- if not $secret }}
      {{- include "create" $target }}
    {{- else if $isOurs }}
      {{- include "fail" (printf "The Secret %s is being deleted. Remove its finalizers." $target.id) }}
    {{- else }}
      {{- include "fail" (print "The Secret " $target.id " was not made for this Argo CD, and stays as it is. "
        "Delete it, or choose another secretName.") }}
    {{- end }}
  {{- end }}
{{- end }}

{{/*
Takes the target, and makes its Secret empty, to learn the UID. A Role can limit `create` by name only for an apply.
The Role is the Secret's owner, and takes it along when the token leaves the values.
*/}}
{{- define "create" }}
  {{- $role := lookup "rbac.authorization.k8s.io/v1" "Role" .wanted.namespace .wanted.role }}
  {{- $owner := dict "apiVersion" "rbac.authorization.k8s.io/v1" "kind" "Role"
    "name" .wanted.role "uid" ($role.metadata).uid }}
  {{- $metadata := dict "name" .wanted.secretName "annotations" .marks "ownerReferences" (list $owner) }}
  {{- include "send" (dict "for" (print "Making the Secret " .id) "method" "PATCH" "type" "apply-patch+yaml"
    "path" .path "body" (dict "apiVersion" "v1" "kind" "Secret" "metadata" $metadata)) }}
  {{- include "wait" (printf "The Secret %s does not exist." .id) }}
{{- end }}

{{/* Takes the target. Issues a token if one is due, and writes the newest into the Secret. */}}
{{- define "fill" }}
  {{- $account := .account }}
  {{- $life := int64 .wanted.seconds }}
  {{- $tokens := ternary $account.valid list (eq (get $account.record "uid") .secret.metadata.uid) }}
  {{- $newest := $account.record.tokens | default list | last | default dict }}
  {{- $isCurrent := and (has $newest $tokens) (eq (sub $newest.exp $newest.iat) $life)
    (lt .run.now (add $newest.iat (div $life 2))) }}

  {{- $changes := dict }}
  {{- if not $isCurrent }}
    {{- /* Nobody may foresee an ID, or a token that they made under it would come to life. */}}
    {{- $start := max .run.now $account.passwordTime }}
    {{- $newest = dict "id" uuidv4 "iat" $start "exp" (add $start $life) }}
    {{- include "change" (dict "into" $changes "account" $account "record" (dict
      "secret" .id "uid" .secret.metadata.uid "tokens" (append $tokens $newest) "earlier" $account.earlier)) }}
  {{- end }}

  {{- $claims := dict "iss" "argocd" "sub" (print $account.name ":apiKey")
    "jti" $newest.id "iat" $newest.iat "exp" $newest.exp }}
  {{- $token := include "jwt" (dict "key" (get .run.stored "server.secretkey") "claims" $claims) }}
  {{- $data := dict }}
  {{- range $entry, $text := dict "ARGOCD_AUTH_TOKEN" $token "ARGOCD_SERVER" .wanted.server "ARGOCD_URL" .wanted.url }}
    {{- if ne (dig "data" $entry "" $.secret) (b64enc $text) }}{{ $_ := set $data $entry (b64enc $text) }}{{ end }}
  {{- end }}

  {{- if $data }}
    {{- /* Even with no change, this shows that no other run has come between. */}}
    {{- include "store" (dict "run" .run "for" (print "Recording the token of " $account.name) "changes" $changes) }}
    {{- $metadata := dict "resourceVersion" .secret.metadata.resourceVersion "annotations" .marks }}
    {{- include "send" (dict "for" (print "Writing the Secret " .id) "method" "PATCH" "type" "merge-patch+json"
      "path" .path "body" (dict "metadata" $metadata "data" $data)) }}
  {{- end }}
  {{- include "say" (printf "The token of %s is in the Secret %s." $account.name .id) }}
{{- end }}

{{/*
(dict run name), as JSON: what argocd-secret says of an account.
  name, record
  passwordTime   Argo CD refuses a token from before it
  valid          those tokens of the record that Argo CD accepts, and whose entries are as the task wrote them
  earlier        those earlier entries that are still there. With no record, all entries
*/}}
{{- define "account" }}
  {{- $prefix := printf "accounts.%s." .name }}
  {{- $record := get .run.stored (print $prefix "issued") | default "{}" | fromJson }}
  {{- $listed := get .run.stored (print $prefix "tokens") | default "[]" | fromJsonArray }}
  {{- $passwordTime := get .run.stored (print $prefix "passwordMtime") | toDate "2006-01-02T15:04:05Z07:00"
    | unixEpoch | max 0 }}
  {{- $valid := list }}
  {{- range $record.tokens }}
    {{- if and (has . $listed) (ge (int64 .iat) $passwordTime) (gt (int64 .exp) $.run.now) }}
      {{- $valid = append $valid . }}
    {{- end }}
  {{- end }}
  {{- $earlier := list }}
  {{- range $listed }}
    {{- if and (kindIs "map" .) (or (not $record) (has . $record.earlier)) }}{{ $earlier = append $earlier . }}{{ end }}
  {{- end }}
  {{- toJson (dict "name" .name "record" $record "passwordTime" $passwordTime "valid" $valid "earlier" $earlier) }}
{{- end }}

{{/* (dict into account record): the entries that store a record, and revoke every token that it does not have. */}}
{{- define "change" }}
  {{- $tokens := concat .account.earlier (.record.tokens | default list) }}
  {{- range $suffix, $value := dict "tokens" $tokens "issued" .record }}
    {{- $entry := printf "accounts.%s.%s" $.account.name $suffix }}
    {{- $_ := set $.into $entry (ternary nil (toJson $value | b64enc) (empty $value)) }}
  {{- end }}
{{- end }}

{{/* (dict run for changes) */}}
{{- define "store" }}
  {{- include "send" (dict "for" .for "method" "PATCH" "type" "merge-patch+json"
    "path" (printf "/api/v1/namespaces/%s/secrets/argocd-secret?fieldManager=argocd-tokens" .run.namespace)
    "body" (dict "metadata" (dict "resourceVersion" .run.version) "data" .changes)) }}
{{- end }}
