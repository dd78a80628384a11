#!/bin/sh
# Adds the rest of a release's files, and then the checksums of all: release.sh FOLDER VERSION
set -eu
dist=$(realpath "$1")
cpack --config build/CPackConfig.cmake -B build/package
cpack --config build/CompilerPackage.cmake -B build/package
mv build/package/*.deb "$dist"
git archive --prefix="ouro-$2/" --output="$dist/ouro-$2.tar.gz" HEAD
.venv/bin/python -m pip wheel --quiet --no-index --no-deps --no-build-isolation --wheel-dir "$dist" .

cd build/package/site
cp ouro.html "$dist"
cmake -E tar cf "$dist/ouro-$2-site.zip" --format=zip -- .nojekyll *
cd "$dist"
sha256sum -- ouro*"$2"* ouro.html >SHA256SUMS
