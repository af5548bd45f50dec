name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: stable
      - uses: actions/cache@v4
        with:
          path: ~/.cache/ready
          key: ready-${{ hashFiles('tests/sources/sources.tsv', '.ci/run') }}
      - run: make sources
      - run: bash .ci/run
        env:
          READY_REQUIRE_SOURCES: 1
