#!/bin/sh
# Plays leeway.exe under Wine with xdotool. Wine draws the window's frame itself, as Windows would.
set -eu
. tests/windows/wine.sh
need xdotool import identify

registry() {
    quietly wine reg add "$@" /f
}

find_window() {
    window=$(xdotool search --onlyvisible --name '^Leeway$' 2>/dev/null | head -n 1) && [ -n "$window" ]
}

# picture NAME
picture() {
    import -window root "$pictures/$1.png"
}

is_drawn() {
    [ "$(import -window "$window" png:- | identify -format %k -)" -gt 1000 ]
}

# start ARGUMENT...
start() {
    wine "$game/leeway.exe" "$@" </dev/null &
    player=$!
    await "a window" find_window
    await "a picture" is_drawn
    xdotool mousemove --window "$window" 600 100 windowfocus --sync "$window"
}

# By the menu's last row.
quit() {
    xdotool key Up Right Right Return
    wait $player || fail "the game ended with status $?"
}

# has_flown TRACE BODY WAY: it has passed 300 px/s to the right (1) or to the left (-1).
has_flown() {
    awk -F , -v body="$2" -v way="$3" '$2 == body && $5 * way > 300 { found = 1 } END { exit !found }' "$1"
}

registry 'HKCU\Software\Wine\X11 Driver' /v Managed /d N

echo "Keys fly the ship, and the recording plays back on Linux to the same trace"
start --record 'полёт 1.ini' --trace 'след.csv'
xdotool key g keydown d
await "the ship to fly" has_flown след.csv ship 1
xdotool key e e space
picture wine-play
xdotool keyup d key F5 F12
await "a picture file" test -s "$data/screenshots/leeway-1.png"
contains "$(cat "$data/tunings/ship-1.ini")" "drag = 0.084"
xdotool key Escape
quit
"$build/leeway" sim 'полёт 1.ini' >expected.csv
same expected.csv след.csv

echo "The data is under APPDATA, and comes back"
start
xdotool key e Escape
quit
contains "$(cat "$data/work/playground.ini")" "drag = 0.071"
start
xdotool key e Escape
quit
contains "$(cat "$data/work/playground.ini")" "drag = 0.084"

echo "Dragging the window pauses a timed run, and no key sticks"
start slalom --trace drag.csv
xdotool keydown d
await "the run to begin" has_flown drag.csv player 1
place=$(xdotool getwindowgeometry "$window")
xdotool mousemove --window "$window" 300 12 mousedown 1
has_moved() {
    xdotool mousemove_relative 6 3
    [ "$(xdotool getwindowgeometry "$window")" != "$place" ]
}
await "the window to move" has_moved
xdotool keyup d mouseup 1
picture wine-dragged
# Escape would pause a run that was not paused, and a D that had stuck would cancel the A.
xdotool key Escape keydown a
await "the ship to fly back" has_flown drag.csv player -1
xdotool keyup a key Escape
quit

echo "On a display at 150% the game has half as many pixels again"
registry 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 144
wineserver -k
wineserver -w
start --size 960x600 --show panel
xdotool key F12
await "a second picture file" test -s "$data/screenshots/leeway-2.png"
picture wine-scaled
contains "$(identify "$data/screenshots/leeway-2.png")" 1440x900
xdotool key Escape
quit
