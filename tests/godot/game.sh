# Sets up the game in tests/godot/game, with the mover and the add-on put in as docs/godot.md says.
# shellcheck shell=sh

# make_game LEEWAY FOLDER
make_game() {
    rm -rf "$2"
    cp -R "${root:?}/tests/godot/game" "$2"
    cp "$root"/tests/godot/*.gd "$2"
    quietly "$1" export "$2/feel.ini" --to godot --out "$2/leeway"
    quietly unzip "$root/build-godot/leeway-godot.zip" -d "$2"
    mkdir "$2/.godot"
    cp "$root/build-godot/.godot/extension_list.cfg" "$2/.godot"
}
