#!/bin/sh
# Argo CD reads the verdict from the output, also when gpg ends with status 1.
gpg "$@" 2>&1 || [ $? -eq 1 ]
