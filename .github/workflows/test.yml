name: test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # The versions of clang-format and clang-tidy decide what passes, so the system is pinned.
    container:
      image: debian:12
      options: --init --privileged # for the tests that make a container, or a network of their own
    timeout-minutes: 20
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - run: git config --global safe.directory "$PWD"
      - run: .ci/run
