# Keys that say the same thing. Where the values set both, the one on the left loses.
controller.metrics.scrapeTimeout: controller.metrics.serviceMonitor.scrapeTimeout
redis-ha.resources: redis-ha.redis.resources
redis-ha.hardAntiAffinity: redis-ha.podAntiAffinity
redis-ha.exporter.serviceMonitor.timeout: redis-ha.exporter.serviceMonitor.scrapeTimeout
redis-ha.haproxy.hardAntiAffinity: redis-ha.haproxy.podAntiAffinity
redis-ha.haproxy.metrics.serviceMonitor.timeout: redis-ha.haproxy.metrics.serviceMonitor.scrapeTimeout
