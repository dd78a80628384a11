#!/bin/sh
# Runs clang-tidy on one C file, as the build compiles it.
# TIDY_STATES is how many states of one function the analyser explores; the default is its own.
case $1 in
src/wasm/*) target="--target=wasm32 -ffreestanding -Isrc/wasm/libc" ;;
python/*) target=$(pkg-config --cflags python3 | sed 's/-I/-isystem /g') ;;
*) target=-D_GNU_SOURCE ;;
esac
# shellcheck disable=SC2086 # $target is several words
exec clang-tidy --quiet "$1" -- -std=c11 -fno-caret-diagnostics -Iinclude -Isrc -Itests $target \
    -Xclang -analyzer-config -Xclang max-nodes="${TIDY_STATES:-225000}"
