# Attaches everything that `make package` writes to a release, when a tag such as v1.2.3 is pushed.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    # The download runs on any system whose C library is as new as this one's.
    container:
      image: debian:12
      options: --privileged # for buildah
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates gh git make
      - uses: actions/checkout@v4
      - run: git config --global safe.directory "$PWD"
      - run: make package
        env:
          SITE_URL: ${{ vars.SITE_URL }}
          ROOMS_URL: ${{ vars.ROOMS_URL }}
      - name: Check that the tag names this version
        run: test "$(build/ouro --version)" = "ouro ${GITHUB_REF_NAME#v}"
      - run: gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md dist/*
        env:
          GH_TOKEN: ${{ github.token }}
