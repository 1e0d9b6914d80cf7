# The chart's own alerts and dashboard, for three shards.
global:
  assumeMonitoringAPI: true
controller:
  replicas: 3
  metrics:
    enabled: true
    serviceMonitor:
      enabled: true
    rules:
      enabled: true
      defaults: true
    dashboard:
      enabled: true
