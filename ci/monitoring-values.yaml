# The Prometheus Operator scrapes every component.
global:
  domain: cd.example.org
  assumeMonitoringAPI: true
configs:
  cm:
    # Dex serves its metrics only once it is configured.
    dex.config: "connectors: [{type: mockCallback, id: mock, name: Mock}]"
controller:
  metrics:
    enabled: true
    serviceMonitor: {enabled: true}
    applicationLabels: {enabled: true, labels: [team]}
    rules:
      enabled: true
      spec:
        - alert: ApplicationOutOfSync
          expr: argocd_app_info{sync_status="OutOfSync"} == 1
          for: 1h
          annotations:
            summary: "{{ $labels.name }} is out of sync"
server:
  metrics: &scraped
    enabled: true
    serviceMonitor: {enabled: true}
repoServer:
  metrics: *scraped
applicationSet:
  metrics: *scraped
notifications:
  metrics: *scraped
dex:
  metrics: *scraped
commitServer:
  enabled: true
  metrics: *scraped
redis:
  exporter: {enabled: true}
  metrics: *scraped
