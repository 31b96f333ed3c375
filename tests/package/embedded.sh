#!/bin/sh
# FetchContent takes the library from a git URL, as the manual shows. Neither project's flags,
# options or installed files leak into the other's.
set -eu
. tests/package/checks.sh
need git cc c++

# A repository of the files as they are now, whether or not they have been committed.
repository=$scratch/leeway
mkdir "$repository" "$scratch/user"
cp -R CMakeLists.txt LICENSE include src scripts "$repository"
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE
quietly git -C "$repository" init --initial-branch=main
git -C "$repository" add .
quietly git -C "$repository" -c user.name=test -c user.email= commit -m Test

cd "$scratch/user"
save_listing rock.c
listing FetchContent | sed "s|URL_OF_LEEWAY|\"file://$repository\"|" >CMakeLists.txt
released=$(manual=$root/tests/frozen/manual.md listing FetchContent)
[ "$(listing FetchContent)" = "$released" ] || fail "build the released listing too, since it differs"
build_project . build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
check_output rock build/rock

command=$(grep '"command".*rock\.c' build/compile_commands.json)
for flag in -W -f -O -std -D /src; do
    lacks "$(echo "$command" | sed "s|$scratch||g; s|leeway-src||g")" "$flag"
done
[ "$(grep '"file"' build/compile_commands.json | grep -vc /src/movement/)" -eq 1 ] ||
    fail "more than the movement library was built"
grep -qx 'CMAKE_BUILD_TYPE:STRING=' build/CMakeCache.txt || fail "the build type was changed"
if grep -E '^(CPACK_|BUILD_|SDL|CMAKE_PROJECT_VERSION:.*=.|CMAKE_INSTALL_.*DIR)' build/CMakeCache.txt; then
    fail "those settings leaked into the outer project"
fi
quietly cmake --install build --prefix "$scratch/prefix"
[ ! -e "$scratch/prefix" ] || fail "the outer project installs Leeway's files"

# A C++ project with reckless flags, which links the library into a shared one of its own.
build_project "$root/tests/package/reckless" "$scratch/reckless" -DLEEWAY_SOURCE="$repository"
"$scratch/reckless/reckless" || fail "the outer project's fast maths broke the library"
cc -std=c11 -I"$root/include" "$root/tests/frozen/api_bodies.c" -o frozen \
    "$scratch/reckless/leeway/src/libleeway_movement.a" -lm
./frozen
