#!/bin/sh
# Runs in the git server's pod. Deletes the paths given as arguments, unpacks the tar archive on standard input,
# commits the result to the branch main of git://git/repo, and prints the commit's id.
set -e
git init --quiet --initial-branch=main /srv/repo
cd /srv/repo
rm -rf -- "$@"
tar -x
git add --all
git -c user.name=test -c user.email=test@example.com commit --quiet --allow-empty --message=Update
git rev-parse HEAD
