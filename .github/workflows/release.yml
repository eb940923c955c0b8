# A tag such as v0.1.0 runs every test, builds every package, and drafts a release if all of that passes. Each
# store is published to only once an owner has put its token, VSCE_PAT or OVSX_PAT, into the environment "stores".
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  e2e:
    uses: ./.github/workflows/e2e.yml

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc, suffix: .exe }
          - { os: windows-11-arm, target: aarch64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      BINARY: target/${{ matrix.target }}/release/bellboard${{ matrix.suffix }}
      MACOSX_DEPLOYMENT_TARGET: '11.0'
      # Windows does not come with Visual C++'s runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      CARGO_TARGET_AARCH64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - run: rustup default 1.95 && rustup target add "$TARGET"
      # A static binary starts sooner, and needs no particular glibc.
      - if: endsWith(matrix.target, '-linux-gnu')
        run: |
          cargo build-static
          install -D target/release/bellboard "$BINARY"
      - if: endsWith(matrix.target, '-musl')
        run: |
          python3 -m venv "$RUNNER_TEMP/zig"
          "$RUNNER_TEMP/zig/bin/pip" install ziglang==0.17.1 cargo-zigbuild==0.24.1
          PATH="$RUNNER_TEMP/zig/bin:$PATH" cargo zigbuild --release --locked --target "$TARGET"
      - if: runner.os != 'Linux'
        run: cargo build --release --locked --target "$TARGET"
      - name: The binary runs, and has the tag's version
        run: |
          "$BINARY" demo --json
          [ "$GITHUB_REF_TYPE" != tag ] || [ "$("$BINARY" --version)" = "bellboard ${GITHUB_REF_NAME#v}" ]
      - run: cargo xtask package --target "$TARGET" --binary "$BINARY"
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.target }}
          path: |
            target/bellboard-*.vsix
            target/bellboard-*.tar.gz
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [ci, e2e, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: package-*
          merge-multiple: true
      - run: |
          sha256sum bellboard-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes bellboard-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  publish:
    needs: draft
    runs-on: ubuntu-24.04
    environment: stores
    env:
      VSCE_PAT: ${{ secrets.VSCE_PAT }}
      OVSX_PAT: ${{ secrets.OVSX_PAT }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: package-*
          merge-multiple: true
      - name: Visual Studio Marketplace
        if: env.VSCE_PAT != ''
        run: npx --yes @vscode/vsce@3.9.2 publish --skip-duplicate --packagePath bellboard-*.vsix
      - name: Open VSX
        if: env.OVSX_PAT != ''
        run: npx --yes ovsx@1.4.0 publish --skip-duplicate --packagePath bellboard-*.vsix
