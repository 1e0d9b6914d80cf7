#!/bin/sh
# HAProxy runs in the foreground, as a master with one worker.
case $1 in
  haproxy) shift ;;
  -*) ;;
  *) exec "$@" ;;
esac
exec haproxy -W -db "$@"
