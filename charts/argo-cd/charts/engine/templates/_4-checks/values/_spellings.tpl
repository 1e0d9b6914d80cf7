{{/* Takes the root context: two spellings of one key that disagree. */}}
{{- define "argocd.checks.spellings" }}
  {{- $changed := .argocd.changed }}
  {{- range $loser, $winner := .Subcharts.engine.Files.Get "files/spellings.yaml" | fromYaml }}
    {{- $areBothSet := and (hasKey $changed $loser) (hasKey $changed $winner) }}
    {{- $both := list (get $changed $loser) (get $changed $winner) }}
    {{- $mayAgree := or (eq (len (uniq $both)) 1) (include "argocd.hasPlaceholder" (toJson $both)) }}
    {{- if and $areBothSet (not $mayAgree) }}
      {{- include "argocd.warn" (dict "id" "overridden" "root" $ "key" $loser
        "problem" (printf "has no effect, because %s wins over it" $winner)
        "remedy" "Keep one of them") }}
    {{- end }}
  {{- end }}
{{- end }}
