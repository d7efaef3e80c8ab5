# Copy this with the project. In place of OWNER/pincheck@main, name the pincheck that you use.
name: pincheck

on:
  push:
    branches: [main]
  pull_request:
    # The label "slower" accepts a slowdown.
    types: [opened, synchronize, reopened, labeled, unlabeled]
  schedule:
    - cron: "17 2 * * *"

permissions:
  contents: read

concurrency:
  group: pincheck-${{ github.event_name }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    container: buildpack-deps:bookworm-scm
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
      - uses: OWNER/pincheck@main
        with:
          fuzz-time: ${{ github.event_name == 'schedule' && '1h' || '1m' }}
          max-slowdown: ${{ contains(github.event.pull_request.labels.*.name, 'slower') && 'any' || '3' }}
