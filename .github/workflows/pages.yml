# Publishes the game on GitHub Pages. In the repository's settings, set Pages' source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      # It keeps Trunk too.
      - uses: Swatinem/rust-cache@v2
      - run: cargo install --locked trunk --version 0.21.14
      - run: web/build ${RELAY:+--relay "$RELAY"}
        env:
          RELAY: ${{ vars.RELAY }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
