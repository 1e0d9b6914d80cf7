#!/bin/bash
# Puts Debian's promtool into a directory. It only unpacks the package, since installing that starts a Prometheus server.
set -euo pipefail
destination=$1
command -v apt-get >/dev/null || {
  echo "promtool is missing: install it and put it on the PATH (https://prometheus.io/download/)" >&2
  exit 1
}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
# It has a package of its own from Debian 13.
apt-get download promtool 2>/dev/null || apt-get download prometheus
dpkg-deb --extract ./*.deb .
install -D usr/bin/promtool "$destination/promtool"
