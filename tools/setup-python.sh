#!/bin/sh
# Makes .venv, with what the Python package's tests and checks need. The game itself needs none of it.
set -eu
cd "$(dirname "$0")/.."
requirements=python/requirements-dev.txt

rm -rf .venv
if python3 -m pip install --quiet --dry-run --no-index -r $requirements 2>/dev/null; then
    python3 -m venv --system-site-packages .venv
elif command -v micromamba >/dev/null; then
    echo "Installing into .venv with micromamba: $(xargs <$requirements)"
    micromamba create --quiet --yes --prefix "$PWD/.venv" --channel conda-forge --file $requirements
else
    echo "Installing into .venv with pip: $(xargs <$requirements)"
    python3 -m venv .venv
    .venv/bin/python -m pip install --quiet -r $requirements
fi
touch .venv/ready
