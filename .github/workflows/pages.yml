name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: bash .ci/install
      - id: pages
        uses: actions/configure-pages@v6
      - run: python run.py site --lang ko --out "$RUNNER_TEMP/site" --address "$ADDRESS"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - name: Stop if matplotlib could not be fetched, since the build goes on without it
        run: ls "$RUNNER_TEMP"/site/python/matplotlib-*.whl
      - name: Test the very site that will be published
        run: python run.py test tests --site="$RUNNER_TEMP/site"
        env:
          REQUIRE_BROWSER: "1"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
