#!/bin/sh
# Every name that the library exports has its prefix, and the frozen programs use each public one.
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

advice="freeze a program that does, as tests/frozen/api_MAJOR_MINOR.c"
cat tests/frozen/api_*.c | tr -cs 'A-Za-z0-9_' '\n' | sort -u >"$scratch/used"
unused=$(grep -v '_H$' "$scratch/public" | comm -23 - "$scratch/used")
[ -z "$unused" ] || fail "nothing frozen uses these, so $advice: $unused"

for program in tests/frozen/api_*.c; do
    syntax_tree "$program"
done | awk '
    /^[|`]-/ { record = /RecordDecl.* struct Lw/ ? $(NF - 1) : "" }
    record && /-FieldDecl/ {
        sub(/ \047.*/, "")
        uses[record "." $NF] += / referenced /
    }
    END { for (field in uses) print uses[field] ? "used" : "unused", field }' >"$scratch/fields"
grep -qx 'used LwBody.position' "$scratch/fields" || fail "the list of fields lacks LwBody.position"
unused=$(sed -n 's/^unused //p' "$scratch/fields")
[ -z "$unused" ] || fail "nothing frozen uses these, so $advice: $unused"
