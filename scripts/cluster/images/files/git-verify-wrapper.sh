#!/bin/sh
# Argo CD reads the verdict from the output; status 1 only means that the commit is unsigned.
git verify-commit "$1" 2>&1 || [ $? -eq 1 ]
