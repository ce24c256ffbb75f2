# A teacher runs this by hand, in a fork. See docs/teach.md.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      languages:
        description: Languages / 언어
        type: choice
        options: [English + 한국어, English]
        default: English + 한국어
      solutions:
        description: Include the solutions / 풀이 넣기
        type: boolean
        default: true

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    # Syncing a fork is a push, which must not put the solutions back on a teacher's site.
    if: github.event_name != 'push' || !github.event.repository.fork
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
      - run: python run.py site --lang "$EDITION" $BARE --out "$RUNNER_TEMP/site" --address "$ADDRESS"
        env:
          EDITION: ${{ inputs.languages == 'English' && 'en' || 'ko' }}
          BARE: ${{ github.event_name != 'push' && !inputs.solutions && '--no-solutions' || '' }}
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - name: Stop if matplotlib could not be fetched, since the build goes on without it
        run: ls "$RUNNER_TEMP"/site/python/matplotlib-*.whl
      - name: Test the very site that will be published, briefly unless this is a maintainer's push
        run: python run.py test "$TESTS" --site="$RUNNER_TEMP/site"
        env:
          TESTS: ${{ github.event_name == 'push' && 'tests' || 'tests/browser/test_published.py' }}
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
