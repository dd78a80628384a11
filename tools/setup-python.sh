#!/bin/sh
# Makes .venv, with what the Python package's tests and checks need. The game itself needs none of it.
# With arguments, makes another: setup-python.sh FOLDER PACKAGE...
set -eu
cd "$(dirname "$0")/.."
# shellcheck disable=SC2046 # a word for each requirement
[ $# -gt 0 ] || set -- .venv $(cat python/requirements-dev.txt)
folder=$1
shift

rm -rf "$folder"
if python3 -m pip install --quiet --dry-run --no-index "$@" 2>/dev/null; then
    python3 -m venv --system-site-packages "$folder"
elif command -v micromamba >/dev/null; then
    echo "Installing into $folder with micromamba: $*"
    micromamba create --quiet --yes --prefix "$PWD/$folder" --channel conda-forge "$@"
else
    echo "Installing into $folder with pip: $*"
    python3 -m venv "$folder"
    "$folder/bin/python" -m pip install --quiet "$@"
fi
touch "$folder/ready"
