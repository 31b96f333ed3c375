# What the scripts share. Set `root` to the top of the source tree before reading this file.
# shellcheck shell=sh

: "${root:?}"
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)}

# BUILD_DIR is taken from the top of the source tree, unless it is absolute.
case ${BUILD_DIR:-} in
/*) build=$BUILD_DIR ;;
*) build=$root/${BUILD_DIR:-build} ;;
esac

# configure [CMAKE_OPTION...]
configure() {
    # CMake refuses a cache that was written before the source tree was moved or copied.
    if cache_has CMAKE_PROJECT_NAME:STATIC=leeway && ! is_configured; then
        rm -r "$build/CMakeCache.txt" "$build/CMakeFiles"
    fi
    cmake -S "$root" -B "$build" -DLEEWAY_GAME=ON "$@"
}

cache_has() {
    grep -qxF "$1" "$build/CMakeCache.txt" 2>/dev/null
}

is_configured() {
    cache_has "CMAKE_HOME_DIRECTORY:INTERNAL=$root"
}

# compile [CMAKE_BUILD_OPTION...]
compile() {
    cmake --build "$build" --parallel "$jobs" "$@"
}

# quietly COMMAND... shows the command's output only if it fails, and then on standard error.
quietly() {
    output=$("$@" 2>&1 </dev/null) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}
