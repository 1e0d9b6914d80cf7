#!/bin/sh
# Flags and configuration files are for redis-server.
case $1 in -* | *.conf) exec redis-server "$@" ;; esac
exec "$@"
