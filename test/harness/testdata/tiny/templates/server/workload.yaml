apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: {{ .Values.replicas }}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      serviceAccountName: account
      containers:
        - name: main
          image: example.com/web
          args: [serve]
          ports: [{name: http, containerPort: 8080}]
          readinessProbe: {tcpSocket: {port: http}}
          envFrom: [{prefix: ALL_, configMapRef: {name: settings}}]
          env:
            - {name: GREETING, valueFrom: {configMapKeyRef: {name: settings, key: greeting}}}
            - {name: UNSET, valueFrom: {configMapKeyRef: {name: settings, key: absent, optional: true}}}
            - {name: PASSWORD, valueFrom: {secretKeyRef: {name: login, key: password}}}
            - {name: TOKEN, valueFrom: {secretKeyRef: {name: outside, key: token, optional: true}}}
            - {name: NAMESPACE, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}
            - {name: SENTENCE, value: "$(GREETING) $$(GREETING) $(OTHER)"}
          volumeMounts: [{name: config, mountPath: /config}]
      volumes:
        - {name: config, configMap: {name: settings}}
