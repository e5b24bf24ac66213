name: Packages

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  packages:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The programs need a C library as new as the one that built them. A container keeps that
          # at 2.35, whichever runners GitHub retires.
          - { os: ubuntu-latest, platform: linux, container: "ubuntu:22.04" }
          - { os: windows-latest, platform: windows }
          - { os: macos-latest, platform: macos }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - if: matrix.container
        run: |
          apt-get update && apt-get install -y build-essential ca-certificates curl git
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v6
      - run: rustup default 1.95
      - if: matrix.platform == 'macos'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: bash .ci/package ${{ matrix.platform }}
        shell: bash
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.platform }}
          path: target/packages/

  release:
    needs: packages
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          path: target/packages
          merge-multiple: true
      - run: bash .ci/release "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
