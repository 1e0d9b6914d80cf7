{{- with .Values.refuse }}{{ fail . }}{{ end }}
apiVersion: v1
kind: ConfigMap
metadata: {name: echo}
data:
  own: {{ omit .Values "child" | toJson | quote }}
  child: {{ toJson .Values.child | quote }}
  set: {{ toJson .Values.set | quote }}
  last: |+
    line

---
# Helm trims the end of the whole manifest, so this comes last.
{apiVersion: v1, kind: Service, metadata: {name: end}, spec: {type: ExternalName, externalName: example.com}}
