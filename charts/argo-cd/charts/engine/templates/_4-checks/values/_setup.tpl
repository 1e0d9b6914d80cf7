{{/* Takes the root context: what the container `setup` could not write, or not keep. */}}
{{- define "argocd.checks.setup" }}
  {{- $model := .argocd }}
  {{- with get $model.shared "ConfigMap/argocd-ssh-known-hosts-cm" }}
    {{- /* Argo CD's entry has all hosts once more, and from-values.applied those of the values. */}}
    {{- $ofValues := get .entries "from-values" | len }}
    {{- $ofUsers := get .entries "from-earlier-chart" | len }}
    {{- $kilobytes := div (add (mul 3 $ofValues) (mul 2 $ofUsers)) 1000 }}
    {{- if gt $kilobytes 1000 }}
      {{- include "argocd.refuse" (dict "root" $ "key" "configs.ssh"
        "finding" (printf `the known hosts would take %d kB of a ConfigMap, which holds 1,048 kB, since the chart keeps
          copies to tell them from those that users add` $kilobytes)
        "remedy" `List at most 330 kB of hosts, or set configs.ssh.create to false and make the ConfigMap
          argocd-ssh-known-hosts-cm yourself`) }}
    {{- end }}
  {{- end }}

  {{- /* In a release of chart 2.0.0, only that Secret says which objects Helm must give no `data`. */}}
  {{- $host := get $model.components $model.setup.by }}
  {{- $running := dig (print $host.kind "/" $host.fullname) "spec" "template" "spec" dict $model.live.objects }}
  {{- $isMissed := and (contains `"secretName":"argocd-setup"` (toJson $running.volumes))
    (not (hasKey $model.live.objects "Secret/argocd-setup")) }}
  {{- range $name, $shared := ternary $model.shared dict $isMissed }}
    {{- $object := get $model.live.objects $name | default dict }}
    {{- if and $object.data (not .viaSetup) (not (include "argocd.live.writers" $object | fromJson).helmHasData) }}
      {{- include "argocd.refuse" (dict "root" $ "key" "configs"
        "finding" (printf `the Secret argocd-setup has been deleted, so a later rollback could empty %s` $name)
        "remedy" (printf "First bring it back with `helm rollback %s %d`" $.Release.Name (sub $.Release.Revision 1))) }}
    {{- end }}
  {{- end }}
{{- end }}
