# The agents' tests against their newest published versions, each night.
name: Latest agents

on:
  schedule:
    - cron: '43 4 * * *'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # Ubuntu's Chromium is a snap, so this runs in Debian.
  latest:
    runs-on: ubuntu-24.04
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size 1g
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: cargo xtask e2e --latest
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: e2e-latest
          path: target/e2e
