# Builds each wheel on its own platform and tests it there. The packages are left as artifacts.
name: release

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
  wheel:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: manylinux-x86_64, os: ubuntu-24.04 }
          - { platform: manylinux-aarch64, os: ubuntu-24.04-arm }
          - { platform: musllinux-x86_64, os: ubuntu-24.04, musl: x86_64-unknown-linux-musl }
          - { platform: musllinux-aarch64, os: ubuntu-24.04-arm, musl: aarch64-unknown-linux-musl }
          - { platform: macos-x86_64, os: macos-15-intel }
          - { platform: macos-arm64, os: macos-15 }
          - { platform: windows-x86_64, os: windows-2025 }
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      TEST_THE_WHEEL: >-
        python -m pip install -c tests/requirements.txt "$(echo dist/*.whl)[tui]" hypothesis numpy pytest
        && python -m pytest --installed
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup update stable --no-self-update && rustup default stable
      - if: matrix.musl
        run: rustup target add ${{ matrix.musl }}
      - run: cargo test --locked
      - run: python -m pip install -c tests/requirements.txt maturin
      - run: python python/wheels ${{ matrix.platform }}
      - name: Test the wheel
        if: ${{ !matrix.musl }}
        run: sh -c "$TEST_THE_WHEEL"
      - name: Test the wheel on Alpine
        if: matrix.musl
        run: docker run --rm -v "$PWD:/lexitile" -w /lexitile python:3.12-alpine sh -c "$TEST_THE_WHEEL"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: dist/*.whl
          if-no-files-found: error

  sdist:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - run: rustup update stable --no-self-update && rustup default stable
      - run: python -m pip install -c tests/requirements.txt maturin hypothesis numpy pytest
      - run: maturin sdist --out dist
      - run: python -m pip install -c tests/requirements.txt "$(echo dist/*.tar.gz)[tui]"
      - run: python -m pytest --installed
      - uses: actions/upload-artifact@v7
        with:
          name: sdist
          path: dist/*.tar.gz
          if-no-files-found: error
