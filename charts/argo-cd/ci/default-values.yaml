# The defaults: one controller, as a StatefulSet.
crds:
  keep: false # so that the next scenario can own them
