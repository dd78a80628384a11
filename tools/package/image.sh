#!/bin/sh
# Builds the Containerfile's image into an archive that docker and podman load: image.sh FOLDER VERSION
set -eu
archive=$(realpath "$1")/ouro-$2-image-$(uname -m).tar
tag=ouro:latest
tools/package/root.sh
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# A store of its own, which needs no mounts and leaves nothing behind.
builder() {
    buildah --root "$work/store" --runroot "$work/run" --storage-driver vfs "$@"
}
builder build --quiet --isolation chroot --format docker --tag "$tag" \
    --build-context root=build/package/root --file Containerfile build/package/root >/dev/null
builder push --quiet "$tag" "oci:$work/image:$tag"
health=$(builder inspect --type image "$tag" | jq .Docker.config.Healthcheck)
builder rmi --all >/dev/null
cd "$work/image"

blob() {
    echo "blobs/sha256/$(jq -r "$1.digest[7:]" "$2")"
}

# Stores its input as a blob, and prints what refers to it.
store() {
    cat >new
    sum=$(sha256sum new | cut -d ' ' -f 1)
    echo "{\"digest\": \"sha256:$sum\", \"size\": $(wc -c <new)}"
    mv new "blobs/sha256/$sum"
}

# The OCI format has no health check, so buildah leaves it out. Docker reads one there all the same.
manifest=$(blob '.manifests[0]' index.json)
config=$(jq ".config.Healthcheck = $health" "$(blob .config "$manifest")" | store)
entry=$(jq ".config += $config" "$manifest" | store)
index=$(jq ".manifests[0] += $entry" index.json)
echo "$index" >index.json

# Docker's own archives hold this list beside the OCI index, and most versions read only the list.
jq "def file: \"blobs/sha256/\" + .digest[7:];
    [{Config: .config | file, RepoTags: [\"$tag\"], Layers: .layers | map(file)}]" \
    "$(blob '.manifests[0]' index.json)" >manifest.json
tar --create --file "$archive" --owner=0 --group=0 oci-layout index.json manifest.json blobs
