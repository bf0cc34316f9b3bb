# Tests the game on all three desktops. A tag such as v1.0.0 also gets a release, with binaries.
name: Desktop

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu that GitHub has not deprecated: its binary runs on the most Linuxes.
          - { os: ubuntu-24.04, program: tictactoe, archive: tictactoe-linux-x86_64.tar.gz }
          - { os: windows-latest, program: tictactoe.exe, archive: tictactoe-windows-x86_64.zip }
          - { os: macos-latest, program: tictactoe, archive: tictactoe-macos-arm64.tar.gz }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked

      - if: github.ref_type == 'tag' && runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes libasound2-dev
      - if: github.ref_type == 'tag'
        run: |
          cargo build --locked --release --features sound
          cargo install --locked cargo-about --version 0.9.3 --features cli
          .ci/pack target/release/${{ matrix.program }} ${{ matrix.archive }}
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: ${{ matrix.archive }}

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./tictactoe-*
        env:
          GH_TOKEN: ${{ github.token }}
