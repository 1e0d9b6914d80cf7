# Objects whose braces Helm must leave alone.
crds:
  keep: false
rawObjects:
  - apiVersion: v1
    kind: ConfigMap
    metadata:
      name: as-map
    data:
      greeting: Hello {{ .name }}, from {{ .Release.Name }}
  - |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: as-text
    data:
      unfinished: "{{ if"
