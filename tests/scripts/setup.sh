#!/bin/sh
# scripts/setup on made-up systems. Its PATH holds only a few plain tools and stand-ins for the
# package manager, sudo and id, so nothing is really installed.
set -eu
. tests/support/script.sh

bin=$scratch/bin
mkdir "$scratch/scripts"
cp scripts/setup "$scratch/scripts"
cat >"$scratch/scripts/packages.txt" <<'END'
# for  sign            apt      dnf      pacman   brew
game   run:grep        found    found    found    found
game   run:absent      a1,a2    d1,d2    p1,p2    b1,b2
game   header:absent.h a1       d1       p1       -
game   -               present  present  present  present
test   font:absent.*   a3       d3       p3       b3
test   run:rare        a4       -        -        -
all    run:huge        a5       d5       p5       b5
END

# stand_in NAME BODY
stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$bin/$1"
    chmod +x "$bin/$1"
}

# system MANAGER USER_ID: only the package `present` is installed.
# shellcheck disable=SC2016 # the stand-ins expand them
system() {
    rm -rf "$bin"
    mkdir "$bin"
    for tool in cut dirname env find grep sed tr; do
        ln -s "$(command -v $tool)" "$bin"
    done
    stand_in true 'exit 0'
    stand_in id "echo $2"
    stand_in sudo '[ "$1" = true ] || printf "sudo " >>"$LOG"; exec "$@"'
    stand_in dpkg-query '[ "$4" = present ] && echo installed'
    stand_in rpm '[ "$3" = present ]'
    stand_in apt-cache '[ "$2" = "${UNOFFERED:-}" ] || echo "  Candidate: 1.0"'
    stand_in "$1" 'case $1 in
        -Q | list) [ "$2" = present ] ;;
        -Si | info) [ "$2" != "${UNOFFERED:-}" ] ;;
        -q) [ "$4" = "${UNOFFERED:-}" ] || echo "$4" ;;
        *) echo "${0##*/} $*" >>"$LOG" ;;
        esac'
}

# run_setup ARGUMENT... sets `said`, `ran` and `status`.
run_setup() {
    : >"$scratch/log"
    status=0
    said=$(LOG="$scratch/log" PATH="$bin" "$scratch/scripts/setup" "$@" 2>&1) || status=$?
    ran=$(paste -s -d ';' "$scratch/log")
}

# expect STATUS COMMANDS
expect() {
    [ "$status $ran" = "$1 $2" ] || fail "expected '$1 $2' but got '$status $ran'. It said: $said"
}

system apt-get 1000
run_setup
expect 0 "sudo apt-get update -qq;sudo apt-get install -y -q --no-install-recommends a1 a2"
contains "$said" "installing a1 a2"

system dnf 1000
run_setup --test
expect 0 "sudo dnf install -y d1 d2 d3"
contains "$said" "install them yourself: rare"

run_setup --all
expect 0 "sudo dnf install -y d1 d2 d3 d5"

system pacman 1000
run_setup
expect 0 "sudo pacman -S --needed --noconfirm p1 p2"

system brew 1000
run_setup --test
expect 0 "brew install b1 b2 b3"

for manager in apt-get:a dnf:d pacman:p brew:b; do
    system "${manager%:*}" 0
    letter=${manager#*:}
    export UNOFFERED="${letter}3"
    run_setup --test
    [ $status = 0 ] || fail "one package that is not offered failed the install: $said"
    contains "$ran" " ${letter}1 ${letter}2"
    lacks "$ran" "$UNOFFERED"
    contains "$said" "does not offer $UNOFFERED. Without it, some of scripts/test will not run"
    unset UNOFFERED
done

system dnf 0
run_setup
expect 0 "dnf install -y d1 d2"
run_setup --dry-run
expect 0 ""
contains "$said" "dnf install -y d1 d2"
run_setup --tset
expect 2 ""

stand_in dnf 'echo offered; exit 1'
run_setup
expect 1 ""
contains "$said" "this failed: dnf install"

stand_in rpm 'exit 0'
run_setup
expect 0 ""
[ -z "$said" ] || fail "with nothing missing it said: $said"

system pacman 1000
stand_in sudo 'exit 1'
run_setup
expect 1 ""
contains "$said" "sudo refused. As root, run: pacman -S"
rm "$bin/sudo"
run_setup
expect 1 ""
contains "$said" "no sudo. As root, run: pacman -S"

system unknown-manager 1000
run_setup
expect 1 ""
contains "$said" "Install what Debian calls: a1 a2"

# The real list: a short row would shift the names between managers.
awk '/^[a-z]/ && (NF != 6 || $1 !~ /^((game|test|all|lint|sanitize|bench|screenshots|web|windows|godot),?)+$/ ||
                  $2 !~ /^(-$|run:|header:|font:)/) { print; bad = 1 }
     END { exit bad }' scripts/packages.txt || fail "those rows of scripts/packages.txt are malformed"
