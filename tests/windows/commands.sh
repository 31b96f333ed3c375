#!/bin/sh
# The zip, and the commands under Wine: hashes, pipes, file names, saves and fonts.
set -eu
. tests/windows/wine.sh
need x86_64-w64-mingw32-objdump wrestool script
native=$build/leeway

leeway() {
    wine "$game/leeway.exe" "$@" </dev/null
}

# refuses STATUS WORDS ARGUMENT...
refuses() {
    wanted=$1
    words=$2
    shift 2
    status=0
    message=$(leeway "$@" 2>&1 >/dev/null) || status=$?
    [ $status = "$wanted" ] || fail "leeway $* ended with $status: $message"
    contains "$message" "$words"
}

echo "The zip needs nothing installed, and has its licences"
headers=$(x86_64-w64-mingw32-objdump -p "$game/leeway.exe")
contains "$headers" "(Windows GUI)"
contains "$(x86_64-w64-mingw32-objdump -p "$game/leeway.com")" "(Windows CUI)"
foreign=$(echo "$headers" | sed -n 's/.*DLL Name: //p' |
    grep -viE '^(advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm)\.dll$' || :)
[ -z "$foreign" ] || fail "it needs $foreign, which is no part of Windows"
contains "$(wrestool --list "$game/leeway.exe")" "type=group_icon"
contains "$(wrestool --extract --raw --type=24 "$game/leeway.exe")" PerMonitorV2
for licence in Leeway SDL2 SDL2_ttf FreeType libpng zlib MinGW-w64 HIDAPI yuv2rgb Expat cJSON zstd; do
    [ -s "$game/licences/$licence.txt" ] || fail "the zip has no licence for $licence"
done

echo "Replays give the native hashes"
for replay in "$root"/tests/frozen/recordings/*.ini "$root"/assets/replays/*.ini; do
    leeway sim "Z:$replay" --summary >found 2>/dev/null
    contains "$(cat found)" "hash: "
    diff "$build/summaries/${replay#"$root"/}" found || fail "$replay gives other bits under Wine"
done
for file in "$root"/tests/frozen/challenges/*.txt; do
    "$native" sim "$(cat "$file")" --summary >expected
    leeway sim "$(cat "$file")" --summary >found
    same expected found
done
for map in town.tmx town.tmj keep.ldtk; do
    "$native" sim "$root/tests/samples/maps/$map" --ticks 300 --set steer=wander --summary >expected
    leeway sim "Z:$root/tests/samples/maps/$map" --ticks 300 --set steer=wander --summary >found
    same expected found
done
"$native" sim crowd --ticks 30 --summary >expected
leeway sim crowd --ticks 30 --threads 3 --summary >found
same expected found

echo "Output can be piped and redirected, with the bytes that Linux gives"
"$native" sim playground-tour >expected
leeway sim playground-tour | cat >found
same expected found
export WINEPATH='C:\Игры и 游戏\leeway'
wine cmd /c 'leeway sim playground-tour > found' </dev/null
same expected found
# In a batch file, since Wine would escape the quotes of an argument.
printf '@leeway.exe --list | find "slalom-gold"\r\n' >pipe.bat
piped=$(wine cmd /c pipe.bat </dev/null)
contains "$piped" slalom-gold
lacks "$piped" graze
refuses 2 "unknown option --tick" sim playground --tick 3

echo "Both programs print in a terminal, in any script"
for program in leeway.com leeway.exe; do
    contains "$(script -qec "wine cmd /c $program sim нет.ini" /dev/null </dev/null || :)" "нет.ini"
done

echo "Names in any script, with drives, backslashes and spaces"
folder='Сцены 日本 é'
mkdir -p "$folder/levels"
cp "$root/tests/frozen/level.csv" "$folder/levels/地図 1.csv"
printf '[tiles]\r\nfile = levels\\地図 1.csv\r\n' >"$folder/мой 😀.ini"
printf '[tiles]\nfile = C:\\My Work\\%s\\levels\\地図 1.csv\n' "$folder" >"$folder/rooted.ini"
"$native" sim "$root/tests/frozen/level.csv" --ticks 20 >expected
for name in "C:\\My Work\\$folder\\мой 😀.ini" "$folder\\мой 😀.ini" "c:/my work/$folder/rooted.ini" \
    "C:$folder\\levels\\地図 1.csv" "\\My Work\\$folder\\rooted.ini"; do
    leeway sim "$name" --ticks 20 >found
    same expected found
done
refuses 1 "$folder\\нет.ini: cannot read it" sim "$folder\\нет.ini"
refuses 1 "It is a folder" sim "$folder\\levels"
refuses 1 "would overwrite the scene" sim "$folder\\rooted.ini" --record "$folder/levels/../ROOTED.INI"
refuses 1 "need a file each" sim playground --record new.txt --trace 'C:\My Work\NEW.txt'
long=$(printf 'a long name %0100d' 1)
leeway export playground --to godot --out "$folder\\$long\\$long\\$long" >/dev/null
"$native" export playground --to godot --out reference >/dev/null
diff -r reference "$folder/$long/$long/$long"
leeway playground --ticks 4 --frames 2 --size 320x200 --screenshot "$folder\\..\\кадр"
[ -s кадр-0002 ] || fail "a dot in a folder was taken for the extension"

echo "A save replaces the old file whole, or leaves it"
leeway sim playground --ticks 200 --record "$folder\\запись.ini" --trace NUL
ln "$folder/запись.ini" first
leeway sim playground --ticks 50 --record "$folder\\запись.ini" --trace "$folder\\след.csv"
leeway sim playground --ticks 5 --trace "$folder\\след.csv"
"$native" sim playground --ticks 5 >expected
same expected "$folder/след.csv"
"$native" sim playground --ticks 50 --record reference.ini >/dev/null
same reference.ini "$folder/запись.ini"
contains "$(cat first)" "ticks = 200" # the old file was never written to
refuses 1 "cannot write it" sim playground --ticks 5 --record 'Q:\nowhere.ini'
[ -z "$(find . -name '*.part')" ] || fail "a temporary file was left"

echo "Text is in Segoe UI where there is one, with Segoe UI Symbol for what that lacks"
font_of() {
    env -u FONTCONFIG_FILE fc-match --format '%{file}' "$1"
}
# install_font FILE NAME FILE_NAME
install_font() {
    cp "$1" "$WINEPREFIX/drive_c/windows/Fonts/$3"
    quietly wine reg add 'HKLM\Software\Microsoft\Windows NT\CurrentVersion\Fonts' /v "$2 (TrueType)" /d "$3"
}
# draw PICTURE [OPTION...]
draw() {
    leeway named.ini --ticks 0 --screenshot "$@"
}
printf '[body ☃]\nmover = ship\n' >named.ini
draw bare.png
install_font "$(font_of Inter)" "Segoe UI" SEGOEUI.TTF
install_font "$(font_of Inter)" "Segoe UI Bold" segoeuib.ttf
draw segoe.png
draw chosen.png --font "Z:$(font_of Inter)"
same segoe.png chosen.png
install_font "$(font_of 'DejaVu Sans')" "Segoe UI Symbol" seguisym.ttf
draw symbol.png
if cmp -s bare.png segoe.png || cmp -s segoe.png symbol.png; then
    fail "a font that was installed was not used"
fi
