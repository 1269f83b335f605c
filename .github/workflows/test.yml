name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2.9.1
      - run: scripts/test
        env:
          # Ubuntu's chromium is a snap, and the runner has Chrome already.
          CHROMIUM: /usr/bin/google-chrome

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2.9.1
      - run: cargo build --locked --all-targets
      - run: cargo test --locked

  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Check with the rust-version in Cargo.toml
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          cargo "+$version" check --locked
