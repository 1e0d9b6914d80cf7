# The constants of `sizing`. docs/reference/measurements.md says how each was found.

# A count goes up to the first step that it exceeds by no more than `tolerance`, so round numbers lie well inside a step.
steps: [1, 2, 3, 5, 10, 15, 20, 30, 50, 75, 100, 150, 200, 300, 500, 750, 1000, 1500, 2000, 3000, 5000, 7500, 10000,
  15000, 20000, 30000, 50000, 75000, 100000]
tolerance: 1.15
fewest: {applications: 100, objects: 1000}

# The largest fleet that was measured. Beyond so many times any of its counts, the chart warns.
measured: {applications: 1000, clusters: 100, objects: 10000}
trustedMultiple: 5

clustersPerShard: 40
applicationsPerShard: 2500
applicationsPerRepoServer: 1000
repoServerParallelism: 8

# The first row that holds the Applications of the busiest shard. The last has no bound.
paces:
  - {upTo: 100, qps: 50, statusProcessors: 20, operationProcessors: 10, resyncSeconds: 120}
  - {upTo: 1000, qps: 100, statusProcessors: 50, operationProcessors: 25, resyncSeconds: 120}
  - {upTo: 5000, qps: 150, statusProcessors: 100, operationProcessors: 50, resyncSeconds: 180}
  - {qps: 150, statusProcessors: 100, operationProcessors: 50, resyncSeconds: 360}

# The memory limit is so many times the request, and never below leastLimit.
headroom: 1.5

#   memory       MiB at the peak, which is the request: the base, and so much for each of the fleet's Applications, and
#                for each cluster and each object that the pod serves
#   cpu          millicores to request: the base, and so much for each Application that the pod serves
#   leastLimit   MiB
#   goShare      GOMEMLIMIT, as a share of the limit
#   cacheShare   Redis's maxmemory, as a share of the limit
containers:
  controller:
    memory: {base: 400, application: 0.1, cluster: 26, object: 0.06}
    cpu: {base: 250, application: 0.5}
    leastLimit: 1024
    goShare: 0.85
  repoServer:
    memory: {base: 150, application: 0.04}
    cpu: {base: 100, application: 0.25}
    leastLimit: 1024
    goShare: 0.5
  server: &watcher
    memory: {base: 150, application: 0.08}
    cpu: {base: 50, application: 0.05}
    leastLimit: 512
    goShare: 0.85
  applicationSet: *watcher
  notifications: *watcher
  commitServer:
    memory: {base: 130}
    cpu: {base: 50}
    leastLimit: 1024
    goShare: 0.5
  plugin:
    memory: {base: 130}
    cpu: {base: 50}
    leastLimit: 1024
    goShare: 0.5
  dex:
    memory: {base: 150}
    cpu: {base: 10}
    leastLimit: 256
    goShare: 0.85
  redis: &redis
    memory: {base: 20, object: 0.004}
    cpu: {base: 50, application: 0.02}
    leastLimit: 256
    cacheShare: 0.5
  redis-ha: *redis
  redis-ha.haproxy:
    memory: {base: 30}
    cpu: {base: 50, application: 0.02}
    leastLimit: 256
  sentinel:
    memory: {base: 20}
    cpu: {base: 25}
    leastLimit: 128
  exporter:
    memory: {base: 20}
    cpu: {base: 10}
    leastLimit: 128
    goShare: 0.85
  # Init containers and hook pods. The backup holds every Application at once.
  helper:
    memory: {base: 60}
    cpu: {base: 10}
    leastLimit: 512
  backup:
    memory: {base: 130, application: 0.1}
    cpu: {base: 50}
    leastLimit: 512
