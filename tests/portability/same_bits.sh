#!/bin/sh
# The bundled replays and scenes give the same hashes when they are built in another way.
# Usage: same_bits.sh REFERENCE_PROGRAM [COMPILER FLAGS [EMULATOR]]
# With no compiler it writes the hashes that the others are compared with.
set -eu
. tests/support/script.sh
reference=$1
compiler=${2:-}
flags=${3:-}
emulator=${4:-}

set -- tests/frozen/recordings/*-random.ini tests/frozen/recordings/*-together.ini \
    assets/replays/*.ini assets/scenes/*.ini
if [ -z "$compiler" ]; then
    "$reference" "$@" >"$reference.txt"
    exit
fi

need "$compiler" ${emulator:+"$emulator"}
build_project tests/portability/builds "$scratch/build" -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_C_COMPILER="$compiler" -DCMAKE_C_FLAGS="$flags" \
    ${emulator:+-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_EXE_LINKER_FLAGS=-static}

${emulator:+"$emulator"} "$scratch/build/replay_hashes" "$@" >"$scratch/found"
[ "$(wc -l <"$scratch/found")" -eq $# ] || fail "not every file was played"
diff "$reference.txt" "$scratch/found" || fail "$compiler $flags gives other bits"
cat "$scratch/found"
