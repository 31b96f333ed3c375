#!/bin/sh
# The .tar.gz unpacks to one folder, and the game runs from it.
set -eu
. tests/package/checks.sh

make_package TGZ
mkdir "$scratch/unpacked"
tar -xzf "$scratch/leeway-$LEEWAY_VERSION"-*.tar.gz -C "$scratch/unpacked"
set -- "$scratch/unpacked"/*
[ $# -eq 1 ] || fail "the archive holds more than one folder: $*"
check_prefix "$1"
