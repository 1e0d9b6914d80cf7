#!/bin/sh
# Argo CD runs this for the token in the file $1. The kubelet replaces a token at least 30 s before its end, so Argo CD
# is told to come back in 20 s. This text stands in each cluster's Secret, and a change makes Argo CD load the cluster anew.
printf '{"apiVersion":"client.authentication.k8s.io/v1","kind":"ExecCredential","status":{"token":"%s","expirationTimestamp":"%s"}}' "$(cat "$1")" "$(date -u -d "@$(($(date +%s) + 20))" +%FT%TZ)"
