#!/bin/sh
# The library builds and installs alone. With the prefix moved, the manual's listings build
# against it through find_package and pkg-config, and print what the manual says.
set -eu
. tests/package/checks.sh
need cc c++ pkg-config

build_project "$root" "$scratch/build" -DLEEWAY_GAME=OFF -DCMAKE_INSTALL_LIBDIR=lib/deeper
lacks "$(grep -v '^//' "$scratch/build/CMakeCache.txt")" SDL2
quietly cmake --install "$scratch/build" --prefix "$scratch/first"
prefix="$scratch/moved prefix"
mv "$scratch/first" "$prefix"
rm -r "$scratch/build"
[ ! -e "$prefix/bin" ] || fail "the library alone installed a program"

mkdir "$scratch/user"
cd "$scratch/user"
listings="rock gate between gather"
for name in $listings; do
    save_listing "$name.c"
done
listing find_package >CMakeLists.txt
build_project . found -Dleeway_DIR="$prefix/lib/deeper/cmake/leeway"
check_output rock found/rock

# The same for the listings of the last release's manual.
(
    manual=$root/tests/frozen/manual.md
    mkdir released
    cd released
    for name in rock between crowd steering; do
        save_listing $name.c
    done
    listing find_package >CMakeLists.txt
    build_project . found -Dleeway_DIR="$prefix/lib/deeper/cmake/leeway"
    check_output rock found/rock
    for name in between crowd; do
        cc -I"$prefix/include" $name.c steering.c -o $name "$prefix"/lib/deeper/libleeway_movement.a -lm
    done
    check_output between ./between
    ./crowd
)

# The usual layout, which CMAKE_PREFIX_PATH searches.
quietly cmake --install "$installer" --component library --prefix "$scratch/usual"
build_project . searched -DCMAKE_PREFIX_PATH="$scratch/usual"
check_output rock searched/rock

sed 's/find_package(leeway [0-9.]*/find_package(leeway 99/' CMakeLists.txt >newer
mv newer CMakeLists.txt
if message=$(cmake -S . -B refused -DCMAKE_PREFIX_PATH="$scratch/usual" 2>&1); then
    fail "find_package accepted a later version"
fi
contains "$message" "version: $LEEWAY_VERSION"

export PKG_CONFIG_LIBDIR="$prefix/lib/deeper/pkgconfig" PKG_CONFIG_PATH=
[ "$(pkg-config --modversion leeway)" = "$LEEWAY_VERSION" ] || fail "leeway.pc has another version"
eval "set -- $(pkg-config --cflags --libs leeway)" # it escapes the spaces
strict="-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wundef -Werror"
# shellcheck disable=SC2086 # a list of flags
for name in $listings; do
    cc -std=c99 $strict "$name.c" -o "$name" "$@"
    check_output "$name" "./$name"
done
cc -std=c11 "$root/tests/frozen/api_bodies.c" -o frozen "$@"
./frozen

# Taking the address of every function shows that C++ links to each of them.
{
    echo '#include <leeway/leeway.h>'
    echo 'void (*volatile kept)();'
    echo 'int main() {'
    grep -rhoE 'lw_[a-z0-9_]+\(' "$prefix/include" | sort -u |
        sed 's/\(.*\)(/kept = reinterpret_cast<void (*)()>(\1);/'
    echo '}'
} >all.cpp
c++ all.cpp -o all "$@"
./all

# shellcheck disable=SC2086 # a list of flags
for header in "$prefix"/include/leeway/*.h; do
    printf '#include <leeway/%s>\nextern int not_empty;\n' "${header##*/}" >alone.c
    cc -std=c99 $strict -fsyntax-only -I"$prefix/include" alone.c
    c++ -std=c++11 $strict -Wold-style-cast -fsyntax-only -I"$prefix/include" -x c++ alone.c
done

# As a shared library.
build_project "$root" "$scratch/shared" -DLEEWAY_GAME=OFF -DBUILD_SHARED_LIBS=ON
quietly cmake --install "$scratch/shared" --prefix "$scratch/dynamic"
[ -n "$(find "$scratch/dynamic" -name 'libleeway_movement.so')" ] || fail "no shared library was installed"
listing find_package >CMakeLists.txt
build_project . dynamic -DCMAKE_PREFIX_PATH="$scratch/dynamic"
check_output rock dynamic/rock
