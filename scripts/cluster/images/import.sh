#!/bin/sh
# Unpacks the image archive on standard input into the containerd root $1. Runs in mount and PID namespaces of its own.
mount -t tmpfs tmpfs /run
echo 'version = 2
disabled_plugins = ["io.containerd.grpc.v1.cri", "io.containerd.internal.v1.opt"]' >/run/containerd.toml
containerd --config /run/containerd.toml --root "$1" &
timeout 60 sh -c 'until ctr version; do sleep 0.2; done'
ctr --namespace k8s.io images import -
kill $!
wait
