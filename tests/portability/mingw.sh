#!/bin/sh
# The layers without SDL compile for Windows with no warning, and the simulation links.
set -eu
. tests/support/script.sh

need x86_64-w64-mingw32-gcc
build_project tests/portability/builds "$scratch/build" -DLEEWAY_WERROR=ON \
    -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc
quietly cmake --build "$scratch/build" --target leeway_view
[ -s "$scratch/build/replay_hashes.exe" ] || fail "no Windows program was linked"
