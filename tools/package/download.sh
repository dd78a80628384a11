#!/bin/sh
# Packs Ouro with every library that it needs but the C library: download.sh FOLDER VERSION
# It runs on Debian or Ubuntu, whose packages say what each library's licence is.
set -eu
name=ouro-$2-linux-$(uname -m)
tree=build/package/download
libraries=$tree/lib/ouro
licences=$tree/share/doc/ouro/licences

add_licence() {
    cp "/usr/share/doc/$1/copyright" "$licences/$1.txt"
    dpkg-query --show --showformat '${source:Package} ${source:Version}\n' "$1" >>"$licences/SOURCES.txt"
}

rm -rf "$tree"
cmake --install build --prefix "$tree" --strip >/dev/null
mkdir -p "$1" "$libraries" "$licences"
echo "The licences of what lib/ouro/ and share/ouro/terminfo/ hold. They are unchanged from
$(sed -n 's/^PRETTY_NAME=//p' /etc/os-release), whose source packages are:" >"$licences/SOURCES.txt"

# libcurl is loaded only when it is needed, so the program does not list it.
curl=$(pkg-config --variable=libdir libcurl)/libcurl.so.4
paths=$(echo "$curl"; ldd build/ouro "$curl" | awk '$2 == "=>" { print $3 }' | sort -u)
echo "$paths" | sed 's|.*/|*/|' | xargs dpkg-query --search | grep -v '^libc6[:-]' | while read -r package path; do
    if echo "$paths" | grep -q "${path#/usr}$"; then
        cp "$path" "$libraries"
        add_licence "${package%%:*}"
    fi
done
# Unlike a RUNPATH, an RPATH also holds for the libraries that those libraries load.
patchelf --force-rpath --set-rpath "\$ORIGIN/../lib/ouro" "$tree/bin/ouro"

dpkg-query --listfiles ncurses-base | grep 'terminfo/./' | while read -r entry; do
    install -D --mode 644 "$entry" "$tree/share/ouro/terminfo/${entry#*terminfo/}"
done
add_licence ncurses-base
cp -RL /usr/share/common-licenses "$licences"
cp build/web/licences.txt "$licences/scripts.txt"

tar --create --gzip --file "$1/$name.tar.gz" --owner=0 --group=0 --transform "s|^$tree|$name|S" "$tree"
