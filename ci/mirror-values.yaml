# Every image from a mirror, and Argo CD's pinned by digest.
global:
  image:
    registry: mirror.example.com
    digest: sha256:0000000000000000000000000000000000000000000000000000000000000000
