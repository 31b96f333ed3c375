#!/bin/sh
# The .deb asks for the libraries and a font, and the game runs from its files.
set -eu
. tests/package/checks.sh
need dpkg-deb dpkg-shlibdeps file

(umask 077 && make_package DEB)
set -- "$scratch/leeway_${LEEWAY_VERSION}"_*.deb
depends=$(dpkg-deb --field "$1" Depends)
for package in libc6 libsdl2-2.0-0 libsdl2-ttf-2.0-0 libexpat1 libcjson1 libzstd1 zlib1g fonts-inter; do
    contains "$depends" $package
done
lacks "$depends" -dev
if dpkg-deb --contents "$1" | grep -vE '^(-rw-r--r--|[-d]rwxr-xr-x) root/root '; then
    fail "those files have the wrong owner or permissions"
fi

dpkg-deb --extract "$1" "$scratch/unpacked"
if grep -q libpng "$scratch/unpacked/usr/bin/leeway"; then
    contains "$depends" libpng
fi
check_prefix "$scratch/unpacked/usr"
gzip -t "$scratch/unpacked/usr/share/man/man6/leeway.6.gz"
cmp LICENSE "$scratch/unpacked/usr/share/doc/leeway/copyright"
