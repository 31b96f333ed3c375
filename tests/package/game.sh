#!/bin/sh
# The game runs from the build folder, and from an installed prefix after that has been moved.
set -eu
. tests/package/checks.sh
need desktop-file-validate groff

check_game "$build/leeway"
ln -s "$build/leeway" "$scratch/built"
check_game "$scratch/built"

prefix="$scratch/moved/to here"
quietly cmake --install "$installer" --prefix "$scratch/first"
mkdir "$scratch/moved" "$scratch/links"
mv "$scratch/first" "$prefix"
check_prefix "$prefix"
ln -s "../moved/to here/bin/leeway" "$scratch/links/fly"
(PATH="$scratch/links:$PATH" && check_game fly)
if grep -rIlF -e "$scratch/first" -e "$root/" "$prefix/lib"* "$prefix/share/applications"; then
    fail "those files name the place that they were built in or installed to"
fi

complaints=$(desktop-file-validate "$prefix/share/applications/leeway.desktop" 2>&1) || true
[ -z "$complaints" ] || fail "$complaints"

page=$prefix/share/man/man6/leeway.6
complaints=$(groff -man -ww -z "$page" 2>&1) || true
[ -z "$complaints" ] || fail "$complaints"
manual=$(groff -man -Tascii -P-cbou "$page" | tr -s ' \n' ' ')
contains "$manual" "Leeway $LEEWAY_VERSION"
"$prefix/bin/leeway" --help | grep '^  ' | tr -s ' ' >"$scratch/rows"
[ -s "$scratch/rows" ] || fail "the help has no rows"
while read -r row; do
    contains "$manual" "$row"
done <"$scratch/rows"

rm -r "$prefix/share/leeway"
if message=$("$prefix/bin/leeway" sim playground --ticks 1 2>&1); then
    fail "the game ran with its assets gone, so it found some others"
fi
contains "$message" LEEWAY_ASSETS
(export LEEWAY_ASSETS="$root/assets" && check_game "$prefix/bin/leeway")
