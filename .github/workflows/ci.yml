name: CI

on:
  push:
  pull_request:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: buildpack-deps:bookworm-scm
    timeout-minutes: 240
    steps:
      - uses: actions/checkout@v6
      # The page's tools come from conda-forge.
      - run: ci/setup web
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/ccache
            build/passed
          key: checks-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: checks-
      - if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
        run: echo PINCHECK_FULL_SAMPLES=1 >> "$GITHUB_ENV"
      - run: .ci/run
        env:
          # The container's user does not own the checkout.
          GIT_CONFIG_COUNT: 1
          GIT_CONFIG_KEY_0: safe.directory
          GIT_CONFIG_VALUE_0: "*"
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: junit
          path: build/release/junit.xml

  campaign:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    container: buildpack-deps:bookworm-scm
    timeout-minutes: 180
    concurrency: campaign
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache/restore@v5
        with:
          path: campaign
          key: campaign-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: campaign-
      - run: ci/campaign campaign 2h
      # It is kept also when the run fails; the next one sees which findings are fixed.
      - uses: actions/cache/save@v5
        if: always()
        with:
          path: campaign
          key: campaign-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: findings-and-coverage
          path: |
            campaign/findings
            campaign/coverage
            campaign/report.html
