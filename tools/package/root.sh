#!/bin/sh
# Gathers the container's files: the download, the C library, and an empty folder for the course.
set -eu
root=build/package/root
rm -rf "$root"
mkdir -p "$root/files/opt" "$root/data"
cp -R build/package/download "$root/files/opt/ouro"

# Whatever the download does not bring is part of the C library.
program=$root/files/opt/ouro
for library in $(ldd "$program/bin/ouro" "$program"/lib/ouro/* | grep -o '[[:space:]]/[^ ]*' | sort -u); do
    [ -e "$program/lib/ouro/${library##*/}" ] || install -D "$library" "$root/files$library"
done
cp /usr/share/doc/libc6/copyright "$program/share/doc/ouro/licences/libc6.txt"
install -d --mode 1777 "$root/files/tmp"
