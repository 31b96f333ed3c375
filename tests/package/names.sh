#!/bin/sh
# Every name that the library exports has its prefix, and the frozen programs use each one that
# the manual shows, since those are promised to last.
# Usage: names.sh ARCHIVE
set -eu
. tests/support/script.sh
need clang nm

for header in include/leeway/*.h; do
    [ "$header" = include/leeway/leeway.h ] || grep -qF "\"${header#include/}\"" include/leeway/leeway.h ||
        fail "leeway.h leaves out $header"
done

syntax_tree() {
    clang -std=c11 -Iinclude -fsyntax-only -fno-color-diagnostics -Xclang -ast-dump "$1"
}

# Prints the macros, functions, variables, types, tags and enumerators that a file can see.
names_in() {
    {
        clang -std=c11 -Iinclude -dM -E "$1" | awk '{ sub(/\(.*/, "", $2); print $2 }'
        syntax_tree "$1" | grep -E '^[|`]-(Function|Var|Typedef|Record|Enum)Decl|-EnumConstantDecl' |
            grep -v ' implicit ' | sed "s/ '.*//; s/ definition\$//; s/.* //"
    } | sort -u
}

grep -h '^#include <' include/leeway/*.h >"$scratch/standard.c"
names_in "$scratch/standard.c" >"$scratch/standard"
names_in include/leeway/leeway.h | comm -23 - "$scratch/standard" >"$scratch/public"
nm -gP "$1" | awk 'NF > 2 && $2 != "U" { print $1 }' >"$scratch/symbols"
for name in lw_body_step lw_dot LwBody LwMover LW_SHIP LW_PI; do
    grep -qx $name "$scratch/public" || fail "the list of public names lacks $name"
done
grep -q lw_body_step "$scratch/symbols" || fail "the list of symbols lacks lw_body_step"
if grep -vE '^(_?lw_|Lw|LW_)' "$scratch/public" "$scratch/symbols"; then
    fail "those names lack the prefix"
fi

words_in() {
    cat "$@" | tr -cs 'A-Za-z0-9_' '\n' | sort -u
}

words_in README.md docs/*.md | comm -12 - "$scratch/public" >"$scratch/shown"
grep -qx lw_body_step "$scratch/shown" || fail "the list of the manual's names lacks lw_body_step"
unused=$(words_in tests/frozen/api_*.c tests/frozen/manual.md | comm -13 - "$scratch/shown")
[ -z "$unused" ] || fail "nothing frozen uses these, so freeze a program that does: $unused"
