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
          # An older Ubuntu gives a binary that runs on more Linuxes.
          - { os: ubuntu-22.04, name: linux-x86_64, program: tictactoe }
          - { os: windows-latest, name: windows-x86_64, program: tictactoe.exe }
          - { os: macos-latest, name: macos-arm64, program: tictactoe }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked

      - if: github.ref_type == 'tag' && runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes libasound2-dev
      - if: github.ref_type == 'tag'
        run: |
          cargo build --locked --release --features sound
          cp target/release/${{ matrix.program }} .
          tar -czf tictactoe-${{ matrix.name }}.tar.gz ${{ matrix.program }} README.md LICENSE
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: tictactoe-${{ matrix.name }}.tar.gz

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
