#!/bin/sh
# Runs one script of checks in the game. Usage: play.sh mover|contact|horde|editor
set -eu
. tests/support/script.sh
. tests/godot/game.sh
godot=$(scripts/fetch-godot)
game=$scratch/game
make_game "$build/leeway" "$game"

# Godot reports a broken script or a leak, and still ends with 0.
run() {
    said=$(HOME=$scratch LEEWAY=$build/leeway timeout 120 "$godot" --headless --path "$game" "$@" 2>&1) ||
        fail "$said"
    for trouble in "SCRIPT ERROR" leaked "still in use"; do
        lacks "$said" "$trouble"
    done
}

if [ "$1" != editor ]; then
    run --fixed-fps 60 --script "check_$1.gd"
    contains "$said" "every check passed"
    printf '%s\n' "$said" | grep -v '^ \|^ERROR\|^WARNING'
    exit
fi

# As for a user, it is the editor that finds the add-on.
rm -r "$game/.godot"
printf '[editor_plugins]\nenabled=PackedStringArray("%s", "%s")\n' \
    res://addons/leeway/plugin.cfg res://checks/plugin.cfg >>"$game/project.godot"
mkdir "$game/checks"
printf '[plugin]\nname=""\ndescription=""\nauthor=""\nversion=""\nscript="%s"\n' \
    ../check_editor.gd >"$game/checks/plugin.cfg"
run --editor --quit-after 2000
contains "$said" "every check passed"
contains "$("$build/leeway" sim "$game/from-menu.ini" --ticks 1)" "1,player,"

save() {
    run --script addons/leeway/save_scene.gd -- game.tscn "$scratch/level.ini" "$@"
}
save
cmp "$scratch/level.ini" "$game/from-menu.ini"
echo mine >"$scratch/level.ini"
contains "$(save 2>&1 || :)" "already exists; pass --force"
contains "$(cat "$scratch/level.ini")" mine
save --force
cmp "$scratch/level.ini" "$game/from-menu.ini"

run --fixed-fps 60 --quit-after 60 addons/leeway/demo/demo.tscn
lacks "$said" ERROR
exports=$(x86_64-w64-mingw32-objdump -p "$game/addons/leeway/bin/leeway.x86_64.dll")
contains "$exports" leeway_start
lacks "$exports" "DLL Name: lib"
