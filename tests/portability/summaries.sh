#!/bin/sh
# Writes what this build says of each replay to BUILD/summaries, for the ports to be compared with.
set -eu
. tests/support/script.sh

for replay in tests/frozen/recordings/*.ini assets/replays/*.ini; do
    mkdir -p "$build/summaries/${replay%/*}"
    "$build/leeway" sim "$replay" --summary >"$build/summaries/$replay"
done
