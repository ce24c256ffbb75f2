name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    # A teacher who syncs a fork has no use for this.
    if: github.event_name != 'push' || !github.event.repository.fork
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: bash .ci/install
        shell: bash
      - run: python run.py lint
        if: runner.os == 'Linux'
      - run: python run.py test --all
        env:
          REQUIRE_BROWSER: "1"
