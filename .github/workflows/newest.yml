# Tries the newest version of every package, past the lock and past the upper bounds.
name: Newest

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.x"
          check-latest: true
      - run: bash .ci/install
      - name: Lift the upper bounds, and lock afresh
        run: |
          sed -i -E 's/,<[0-9.]+"/"/' pyproject.toml
          pipx run uv lock --upgrade
      - run: python run.py test --all
        env:
          REQUIRE_BROWSER: "1"
