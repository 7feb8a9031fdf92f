# Pushing a tag such as v0.1.0 builds the binaries and the wheels, and drafts a release of them.
# Started by hand, it only builds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  runtime:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "v$(cargo pkgid groundspeed | sed 's/.*[#@]//')" = "$GITHUB_REF_NAME"
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo xtask web
      - uses: actions/upload-artifact@v4
        with:
          name: runtime
          path: target/web/web-runtime.zip

  binary:
    needs: runtime
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Linux, since a binary needs a glibc as new as the one that it was built with.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: windows-2022, target: x86_64-pc-windows-msvc }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    env:
      NAME: groundspeed-${{ matrix.target }}
    steps:
      - name: Keep line endings, so that every binary carries the same files
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: runtime
          path: target/web
      - run: cargo install --locked --path crates/cli --no-track --root target/installed
        env:
          GROUNDSPEED_WEB_RUNTIME: target/web/web-runtime.zip
          CARGO_PROFILE_RELEASE_STRIP: "true"
          # So that players need no Visual C++ runtime.
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
      - name: Make a game, run it and export it
        run: |
          rm target/web/web-runtime.zip
          PATH="$PWD/target/installed/bin:$PATH"
          groundspeed new target/game
          groundspeed run target/game --inputs 600:R
          groundspeed export target/game --web target/site --desktop target/app
      - name: Pack
        run: |
          mkdir "$NAME" dist
          cp target/installed/bin/* LICENSE README.md "$NAME"
          cp -r docs "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then 7z a "dist/$NAME.zip" "$NAME"; else tar czf "dist/$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: binary-${{ matrix.target }}
          path: dist

  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --strip --out dist
          manylinux: "2_28"
      - name: Install it and take a step
        run: |
          pip install dist/*.whl
          python -c 'import gymnasium, groundspeed; e = gymnasium.make("groundspeed/Contest-v0"); e.reset(); e.step(0)'
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: [binary, wheel]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          sums=$(sha256sum -- *)
          echo "$sums" > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
