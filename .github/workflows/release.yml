# Gives each release the site and the book as zips, with the solutions and without.
name: Release

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  zips:
    strategy:
      matrix:
        bare: ["", --no-solutions]
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      BARE: ${{ matrix.bare }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: bash .ci/install
      - run: |
          python run.py site --lang ko $BARE --out "$RUNNER_TEMP/site"
          python run.py book $BARE --out "$RUNNER_TEMP/book"
          python run.py book --lang ko $BARE --out "$RUNNER_TEMP/book-ko"
      - name: Stop if matplotlib could not be fetched, since the build goes on without it
        run: ls "$RUNNER_TEMP"/site/python/matplotlib-*.whl
      - run: python run.py test tests/browser/test_published.py --site="$RUNNER_TEMP/site"
        env:
          REQUIRE_BROWSER: "1"
      - name: Pack them, and add them to the release
        working-directory: ${{ runner.temp }}
        run: |
          for folder in site book book-ko; do
            python -m zipfile -c "last-coin-$folder${BARE#-}.zip" "$folder"
          done
          gh release upload "$TAG" last-coin-*.zip --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
