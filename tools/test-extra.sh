#!/bin/sh
# Tests the Python package with one of its extras, which it installs into build/: test-extra.sh NAME
# They are too heavy for `make test`: with PyTorch, Stable-Baselines3 takes 2 GB.
set -eu
cd "$(dirname "$0")/.."
case ${1:-} in
pettingzoo) package=pettingzoo ;;
sb3) package=stable-baselines3 ;;
*) echo "usage: $0 pettingzoo|sb3" >&2 && exit 2 ;;
esac

folder=build/extras/$1
cmake --build build --target python ouro
[ -e "$folder/ready" ] || tools/setup-python.sh "$folder" "$package" pytest
OURO_BUILD=$PWD/build PYTHONPATH=$PWD/build/python OMP_NUM_THREADS=1 \
    "$folder/bin/python" -m pytest -q "tests/python/extras/test_$1.py"
