apiVersion: v2
name: engine
description: Reads, builds and checks the values of the chart argo-cd. Helm stores no subchart in a release
type: library
# It is released only as a part of its parent, so this number never changes.
version: 0.0.0
