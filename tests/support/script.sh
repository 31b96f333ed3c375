# What the tests that are shell scripts share. CTest runs them from the top of the source tree,
# with LEEWAY_BUILD naming the build folder. Each gets a `scratch` folder with a space in its name.
# shellcheck shell=sh

root=$(pwd -P)
. scripts/common.sh
build=${LEEWAY_BUILD:?run this through ctest}

scratch=$(mktemp -d "${TMPDIR:-/tmp}/leeway test.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM
export XDG_DATA_HOME="$scratch/data"
unset LEEWAY_ASSETS DESTDIR CFLAGS CXXFLAGS LDFLAGS

fail() {
    printf 'FAILED: %s\n' "$*" >&2
    exit 1
}

# need COMMAND...
need() {
    for tool in "$@"; do
        command -v "$tool" >/dev/null || fail "there is no $tool: run scripts/setup --all"
    done
}

# contains TEXT PART
contains() {
    case $1 in
    *"$2"*) ;;
    *) fail "expected '$2' in: $1" ;;
    esac
}

# lacks TEXT PART
lacks() {
    case $1 in
    *"$2"*) fail "did not expect '$2' in: $1" ;;
    esac
}

# build_project SOURCE BUILD [CMAKE_OPTION...]
build_project() {
    project_source=$1
    project_build=$2
    shift 2
    quietly cmake -S "$project_source" -B "$project_build" -DCMAKE_RULE_MESSAGES=OFF "$@"
    quietly cmake --build "$project_build"
}

# listing NAME prints the block that follows <!-- listing: NAME --> in the docs, or in the file
# that `manual` names.
listing() {
    awk -v mark="<!-- listing: $1 -->" '
        $0 == mark { marked = 1 }
        marked && /^```/ { if (inside) exit; inside = 1; next }
        inside { print }
        END { exit !inside }' "${manual:-$root/docs/library.md}" "$root"/docs/*.md ||
        fail "the docs have no listing $1"
}
