# Builds and tests each system's packages on that system, and drafts a release of them for a tag.
name: release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read

jobs:
  sources:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v7
      - run: |
          packaging/setup.sh build test package
          packaging/release/sources.sh build/release/sources
          tar -czhf sources.tar.gz build/release/sources
      - uses: actions/upload-artifact@v7
        with: {name: sources, path: sources.tar.gz}

  package:
    needs: sources
    strategy:
      fail-fast: false
      matrix:
        include:
          - {target: linux-x86_64, runner: ubuntu-24.04}
          - {target: linux-aarch64, runner: ubuntu-24.04-arm}
          - {target: macos-aarch64, runner: macos-15}
          - {target: macos-x86_64, runner: macos-15-intel}
          - {target: windows-x86_64, runner: windows-2022}
    runs-on: ${{ matrix.runner }}
    defaults:
      run: {shell: bash}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with: {python-version: "3.11"}
      - uses: actions/download-artifact@v8
        with: {name: sources}
      - name: Build
        run: |
          tar -xzf sources.tar.gz && rm sources.tar.gz
          python -m pip install -r packaging/release/tools.txt cmake ninja
          python packaging/release/build.py "$TARGET"
      - name: Test
        run: |
          cmake --build "build/release/$TARGET" --target unit-tests
          "build/release/$TARGET/tests/unit-tests"
          "build/release/$TARGET/tensordoctor" rules test
          python -m pytest tests/release/test_native.py
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.target }}
          path: dist/tensordoctor*

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with: {pattern: dist-*, merge-multiple: true}
      - run: |
          sha256sum tensordoctor* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes tensordoctor* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
