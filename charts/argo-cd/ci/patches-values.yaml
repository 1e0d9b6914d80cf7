# Fields that have no key of their own.
crds:
  keep: false
repoServer:
  patches:
    - target: workload
      patch:
        spec:
          minReadySeconds: 5
          template:
            spec:
              containers:
                - name: repo-server
                  terminationMessagePolicy: FallbackToLogsOnError
server:
  patches:
    - target: service
      patch:
        spec:
          ports:
            - name: http
              appProtocol: http
