#!/bin/sh
# Installs the system packages that a goal (run, test, package or fuzz) needs and this machine lacks.
set -eu
cd "$(dirname "$0")"
goal=$1
PATH=$PATH:/usr/sbin

is_present() {
    case $1 in
    command) command -v "$2" ;;
    library) pkg-config --exists "$2" ;;
    header) echo "#include <$2>" | cc -E - ;;
    runtime) [ -e "$(cc -print-file-name="$2")" ] || cc --version | grep clang ;;
    plugin) find /usr/lib* -maxdepth 3 -name "libgst$2.so" | grep . ;;
    python) python3 -c "import $2" ;;
    chromium) ./find-chromium.sh ;;
    debian) command -v "$2" || ! grep -x ID=debian /etc/os-release ;; # others do without
    firefox) command -v firefox-esr || command -v firefox ;;
    fuzzer) ls "$(clang -print-runtime-dir)"/libclang_rt.fuzzer* ;;
    esac >/dev/null 2>&1 </dev/null
}

# Prints a column of packages.txt for the rows that are missing, on one line.
missing() {
    awk -v goal="$goal" -v column="$1" '$1 == "run" || $1 ~ "^(.*,)?" goal { print $2, $3, $column }' \
        packages.txt | while read -r kind name package; do
        is_present "$kind" "$name" || echo "$package"
    done | sort -u | xargs
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

packages=$(missing 4)
if [ -n "$packages" ] && command -v apt-get >/dev/null; then
    echo "Installing with apt: $packages"
    # One unreachable source fails the update, though the others may have all that is needed.
    as_root apt-get update -qq || true
    # Ubuntu has no firefox-esr.
    apt-cache show firefox-esr 2>/dev/null | grep -q . || packages=$(echo "$packages" | sed s/firefox-esr/firefox/)
    # shellcheck disable=SC2086 # one word a package
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends $packages
    packages=$(missing 4)
fi

if [ -n "$packages" ]; then
    cat >&2 <<END
Some packages are missing. Install them, then run make again.
  Debian, Ubuntu:  apt install $packages
  Fedora:          dnf install $(missing 5)
  Arch:            pacman -S $(missing 6)
END
    exit 1
fi

if [ "$(node -p 'parseInt(process.versions.node)')" -lt 18 ]; then
    echo "Node.js 18 or later is needed, and this is $(node --version)." >&2
    exit 1
fi
