# CRDs that fit a client-side `kubectl apply`.
crds:
  keep: false
  compact: true
