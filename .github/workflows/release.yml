name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A binary runs only where glibc is at least as new as where it was built.
          - { system: ubuntu-22.04, parts: game wheel npm }
          - { system: ubuntu-22.04-arm, parts: game wheel }
          - { system: macos-latest, parts: game wheel }
          - { system: windows-latest, parts: game wheel }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
      - run: cargo +stable xtask dist ${{ matrix.parts }}
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.system }}
          path: |
            target/dist/mineshaft-*
            !target/dist/*-site.zip
      - if: matrix.system == 'ubuntu-22.04'
        uses: actions/upload-artifact@v4
        with:
          name: release-site
          path: target/dist/*-site.zip
      - if: matrix.system == 'ubuntu-22.04'
        uses: actions/upload-pages-artifact@v4
        with:
          path: target/dist/site

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
      - run: sha256sum mineshaft-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes mineshaft-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  site:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
