#!/bin/sh
# The check for cycles passes files that call one way, and names a ring of calls or of data.
set -eu
. tests/support/script.sh
cd "$scratch"

# judge SOURCE... compiles each as a file of its own, and checks the objects.
judge() {
    rm -f ./*.o
    number=0
    for source in "$@"; do
        number=$((number + 1))
        printf '%s\n' "$source" >"file$number.c"
        cc -c "file$number.c"
    done
    nm -A -P -g ./*.o | awk -f "$root/scripts/cycles.awk"
}

top='int middle(void), low(void); int setting = 1; int top(void) { return middle() + low(); }'
middle='int low(void); int middle(void) { return low(); }'
judge "$top" "$middle" 'int low(void) { return 0; }'

if said=$(judge "$top" "$middle" 'int top(void); int low(void) { return top(); }'); then
    fail "a ring of calls was allowed"
fi
contains "$said" "file3.o needs top from ./file1.o"

if said=$(judge "$top" "$middle" 'extern int setting; int low(void) { return setting; }'); then
    fail "a ring through a variable was allowed"
fi
contains "$said" "needs setting"

if awk -f "$root/scripts/cycles.awk" </dev/null; then
    fail "no objects at all passed"
fi
