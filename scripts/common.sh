# What the scripts share. Set `root` to the top of the source tree before reading this file.
# shellcheck shell=sh

: "${root:?}"
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)}
# shellcheck disable=SC2034 # for the scripts that read this file
cache=${XDG_CACHE_HOME:-${HOME:-}/.cache}/leeway # of slow downloads and builds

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
    # No script shows the progress lines, and make starts CMake again to print each one.
    cmake -S "$root" -B "$build" -DLEEWAY_GAME=ON -DCMAKE_RULE_MESSAGES=OFF "$@"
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

# shellcheck disable=SC2034 # for the scripts that read this file
debian_keyring=/usr/share/keyrings/debian-archive-keyring.gpg

debian_mirror() {
    # shellcheck disable=SC2016 # apt fills this in
    apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m 1 '/debian/$'
}

# private_apt FOLDER ARGUMENT... is an apt-get that knows and changes nothing outside the folder.
private_apt() {
    apt_folder=$1
    shift
    apt-get -o Dir::Etc::SourceList="$apt_folder/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$apt_folder/lists" -o Dir::State::Status="$apt_folder/status" \
        -o Dir::Cache="$apt_folder/cache" -o Debug::NoLocking=1 "$@"
}

# private_apt_start FOLDER SOURCE_LINE
private_apt_start() {
    mkdir -p "$1/lists/partial" "$1/cache/archives/partial"
    : >"$1/status"
    echo "$2" >"$1/sources.list"
    quietly private_apt "$1" update
}
