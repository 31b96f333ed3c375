# What the package tests share.
# shellcheck shell=sh

. tests/support/script.sh

# The build's own install script, less its last act. That would overwrite install_manifest.txt,
# which may be the user's only list of a real install, and may belong to root.
installer=$scratch/installer
mkdir "$installer"
sed "s|[^\"]*/\${CMAKE_INSTALL_MANIFEST}|$installer/manifest|" "$build/cmake_install.cmake" \
    >"$installer/cmake_install.cmake"

# make_package GENERATOR. Told that the build uses Ninja, cpack does not run make in it first.
make_package() {
    quietly cpack --config "$build/CPackConfig.cmake" -G "$1" -B "$scratch" \
        -D CPACK_INSTALL_CMAKE_PROJECTS="$installer;leeway;ALL;/" -D CPACK_CMAKE_GENERATOR=Ninja
}

# check_game PROGRAM: from an unrelated folder, it finds every kind of asset.
check_game() (
    cd /
    listed=$("$1" --list)
    for file in "$root"/assets/scenes/*.ini "$root"/assets/replays/*.ini; do
        contains "$listed" "$(basename "$file" .ini)"
    done
    contains "$listed" preset
    contains "$("$1" sim slalom-gold --summary)" "medal: gold"

    rm -rf "$scratch/made"
    quietly "$1" export playground --to c --out "$scratch/made"
    quietly "$1" playground --ticks 1 --size 320x200 --screenshot "$scratch/made/shot.bmp"
    [ -s "$scratch/made/shot.bmp" ] || fail "$1 drew nothing"
)

# check_prefix PREFIX: the game there runs on that prefix's assets, and on no others.
check_prefix() {
    check_game "$1/bin/leeway"
    cp "$1/share/leeway/scenes/slalom.ini" "$1/share/leeway/scenes/only-here.ini"
    contains "$("$1/bin/leeway" --list)" only-here
    for file in include/leeway/leeway.h share/doc/leeway/LICENSE share/doc/leeway/docs/library.md \
        share/applications/leeway.desktop share/icons/hicolor/scalable/apps/leeway.svg; do
        [ -s "$1/$file" ] || fail "$1 has no $file"
    done
}

# check_output NAME PROGRAM: it prints what the manual says that the listing NAME.c does.
check_output() {
    listing "$1.out" >"$scratch/expected"
    "$2" >"$scratch/found"
    diff "$scratch/expected" "$scratch/found" || fail "$2 does not print what the manual shows"
}

# save_listing NAME writes it to a file of that name.
save_listing() {
    text=$(listing "$1")
    printf '%s\n' "$text" >"$1"
}
