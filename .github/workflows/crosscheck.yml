name: Cross-check

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  tlc:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    env:
      TLA2TOOLS_JAR: ${{ github.workspace }}/tla2tools.jar
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
          cache: pip
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - run: pip install --constraint constraints.txt .
      - name: Fetch the TLA+ project's release
        run: >-
          curl --fail --silent --show-error --location --retry 3 --output "$TLA2TOOLS_JAR"
          https://github.com/tlaplus/tlaplus/releases/download/v1.7.4/tla2tools.jar
      - name: Run this shard's scenarios in the explorer and in TLC
        run: >-
          transcribe crosscheck --shard ${{ matrix.shard }}/${{ strategy.job-total }}
          --keep models --format github
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: models-${{ matrix.shard }}
          path: models
