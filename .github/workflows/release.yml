# A tag such as v0.1.0 runs every test, builds every package, and drafts a release if all of that passes. Signing and
# each store wait for an owner's settings, which docs/releasing.md lists.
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

  desktop:
    uses: ./.github/workflows/desktop.yml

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
          # The signing action does not run on Arm. The job "install" runs this binary.
          - { os: windows-2025, target: aarch64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    # Apple can take long over a notarisation.
    timeout-minutes: 120
    environment: signing
    permissions:
      contents: read
      id-token: write
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      BINARY: target/${{ matrix.target }}/release/bellboard${{ matrix.suffix }}
      APP: target/${{ matrix.target }}/release/Bellboard.app
      SIGNS_FOR_MACOS: ${{ contains(matrix.target, 'darwin') && secrets.APPLE_CERTIFICATE != '' }}
      SIGNS_FOR_WINDOWS: ${{ contains(matrix.target, 'windows') && secrets.AZURE_CLIENT_ID != '' }}
      # Otherwise macOS's tar adds a file for each one that has extended attributes.
      COPYFILE_DISABLE: '1'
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
      - if: runner.os == 'macOS'
        run: |
          cargo build --release --locked --target "$TARGET" -p bellboard -p bellboard-notifier
          cargo xtask notifier-app --binary "target/$TARGET/release/bellboard-notifier"
      - if: runner.os == 'Windows'
        run: cargo build --release --locked --target "$TARGET"

      - name: Sign for macOS
        if: env.SIGNS_FOR_MACOS == 'true'
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
        run: |
          keychain="$RUNNER_TEMP/signing.keychain-db"
          certificate="$RUNNER_TEMP/certificate.p12"
          password=$(uuidgen)
          security create-keychain -p "$password" "$keychain"
          trap 'rm -f "$certificate"; security delete-keychain "$keychain"' EXIT
          security unlock-keychain -p "$password" "$keychain"
          security list-keychains -d user -s "$keychain" login.keychain
          base64 --decode <<< "$APPLE_CERTIFICATE" > "$certificate"
          security import "$certificate" -k "$keychain" -P "$APPLE_CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          # Without this, codesign asks for the key in a dialog.
          security set-key-partition-list -S apple-tool:,apple: -s -k "$password" "$keychain" > /dev/null
          for code in "$APP" "$BINARY"; do
            codesign --force --options runtime --timestamp --keychain "$keychain" --sign 'Developer ID Application' "$code"
            codesign --verify --strict --verbose "$code"
          done
      - name: Notarise for macOS
        if: env.SIGNS_FOR_MACOS == 'true'
        env:
          APPLE_API_KEY: ${{ secrets.APPLE_API_KEY }}
          APPLE_API_KEY_ID: ${{ secrets.APPLE_API_KEY_ID }}
          APPLE_API_ISSUER: ${{ secrets.APPLE_API_ISSUER }}
        run: |
          : "${APPLE_API_KEY:?Add this secret}" "${APPLE_API_KEY_ID:?Add this secret}" "${APPLE_API_ISSUER:?Add this secret}"
          key="$RUNNER_TEMP/notary.p8"
          trap 'rm -f "$key"' EXIT
          printf '%s\n' "$APPLE_API_KEY" > "$key"
          credentials=(--key "$key" --key-id "$APPLE_API_KEY_ID" --issuer "$APPLE_API_ISSUER")
          upload="$RUNNER_TEMP/bellboard"
          ditto "$APP" "$upload/Bellboard.app"
          cp "$BINARY" "$upload"
          ditto -c -k --keepParent "$upload" "$upload.zip"
          result="$RUNNER_TEMP/notary.json"
          xcrun notarytool submit "$upload.zip" "${credentials[@]}" --wait --timeout 60m --output-format json | tee "$result"
          # A rejection is no error to notarytool.
          if [ "$(jq -r .status "$result")" != Accepted ]; then
            xcrun notarytool log "$(jq -r .id "$result")" "${credentials[@]}"
            exit 1
          fi
          # A bare binary cannot hold a ticket, so macOS looks that one up.
          xcrun stapler staple "$APP"

      - name: Sign in to Azure
        if: env.SIGNS_FOR_WINDOWS == 'true'
        uses: azure/login@v3
        with:
          client-id: ${{ secrets.AZURE_CLIENT_ID }}
          tenant-id: ${{ secrets.AZURE_TENANT_ID }}
          allow-no-subscriptions: true
      - name: Sign for Windows
        if: env.SIGNS_FOR_WINDOWS == 'true'
        uses: azure/artifact-signing-action@v2
        with:
          endpoint: ${{ vars.AZURE_SIGNING_ENDPOINT }}
          signing-account-name: ${{ vars.AZURE_SIGNING_ACCOUNT }}
          certificate-profile-name: ${{ vars.AZURE_SIGNING_PROFILE }}
          files: ${{ github.workspace }}\target\${{ matrix.target }}\release\bellboard.exe
          file-digest: SHA256
          timestamp-rfc3161: http://timestamp.acs.microsoft.com
          timestamp-digest: SHA256
          cache-dependencies: false

      - if: runner.os != 'Linux' && env.SIGNS_FOR_MACOS != 'true' && env.SIGNS_FOR_WINDOWS != 'true'
        run: echo "::warning::The packages for $TARGET are not signed. docs/releasing.md lists the secrets."
      - name: The binary runs, and has the tag's version
        if: matrix.target != 'aarch64-pc-windows-msvc'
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

  installers:
    needs: package
    runs-on: ubuntu-24.04
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          pattern: package-*
          merge-multiple: true
          path: release
      - run: rustup default 1.95
      - name: Fill in the installers, and list the checksums
        run: |
          cargo metadata --no-deps --format-version 1 | jq '.packages[] | select(.name == "bellboard")' > crate.json
          version=$(jq -r .version crate.json)
          repository="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          for name in install.sh install.ps1; do
            sed -e "s|@REPOSITORY@|$repository|" -e "s|@VERSION@|$version|" "installers/$name" > "release/$name"
          done
          cd release
          sha256sum bellboard-* install.* > SHA256SUMS
      - name: cargo binstall can find the release
        run: |
          repository="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          if [ "$(jq -r .repository crate.json)" != "$repository" ]; then
            echo "::warning file=crates/bellboard/Cargo.toml::cargo binstall cannot find this release. Add this line under [package]: repository = \"$repository\""
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: release

  install:
    needs: installers
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025, windows-11-arm]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: release
      # The second round replaces what the first has installed.
      - if: runner.os != 'Windows'
        run: |
          export BELLBOARD_RELEASE_URL="file://$PWD"
          for _ in 1 2; do
            sh < install.sh
            ~/.local/bin/bellboard demo --json
          done
      - if: runner.os == 'macOS'
        run: codesign --verify --strict --verbose ~/.local/bin/Bellboard.app
      - if: runner.os == 'Windows'
        shell: powershell
        run: |
          $env:BELLBOARD_RELEASE_URL = ([Uri]$PWD.Path).AbsoluteUri
          foreach ($round in 1, 2) {
            Get-Content -Raw install.ps1 | Invoke-Expression
            & "$env:USERPROFILE\.local\bin\bellboard.exe" demo --json
            if ($LASTEXITCODE -ne 0) { exit 1 }
          }

  draft:
    if: github.ref_type == 'tag'
    needs: [ci, e2e, desktop, install]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes bellboard-* install.* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  marketplace:
    if: vars.MARKETPLACE_SIGN_IN != ''
    needs: draft
    runs-on: ubuntu-24.04
    environment: stores
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: release
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - if: vars.MARKETPLACE_SIGN_IN == 'azure-credential'
        uses: azure/login@v3
        with:
          client-id: ${{ secrets.AZURE_CLIENT_ID }}
          tenant-id: ${{ secrets.AZURE_TENANT_ID }}
          allow-no-subscriptions: true
      - run: |
          if [ "$SIGN_IN" != oidc ] && [ "$SIGN_IN" != azure-credential ]; then
            echo '::error::Set the variable MARKETPLACE_SIGN_IN to oidc or azure-credential.'
            exit 1
          fi
          npx --yes @vscode/vsce@4.1.1 publish "--$SIGN_IN" --skip-duplicate --packagePath bellboard-*.vsix
        env:
          SIGN_IN: ${{ vars.MARKETPLACE_SIGN_IN }}

  open-vsx:
    if: vars.PUBLISH_TO_OPEN_VSX == 'true'
    needs: draft
    runs-on: ubuntu-24.04
    environment: stores
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: release
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      # Without a token, ovsx uses trusted publishing.
      - run: npx --yes ovsx@1.5.0 publish --skip-duplicate --packagePath bellboard-*.vsix
        env:
          OVSX_PAT: ${{ secrets.OVSX_PAT }}
