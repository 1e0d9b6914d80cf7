# Requests, limits, shards and rates for a fleet of that size.
crds:
  keep: false
sizing:
  applications: 100
  clusters: 5
