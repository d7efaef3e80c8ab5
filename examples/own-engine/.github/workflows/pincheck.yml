# Copy this with the project. Set the repository variable PINCHECK_REPOSITORY to the OWNER/NAME of
# the pincheck that you use.
name: pincheck

on:
  push:
  pull_request:
  schedule:
    - cron: "17 2 * * *"

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: buildpack-deps:bookworm-scm
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
      - uses: actions/checkout@v6
        with:
          repository: ${{ vars.PINCHECK_REPOSITORY }}
          path: .pincheck
      - name: Install pincheck
        run: |
          test -n "$REPOSITORY" || { echo "PINCHECK_REPOSITORY is not set" && exit 1; }
          .pincheck/pincheck --version
          cmake --install .pincheck/build/release --prefix /usr/local
        env:
          REPOSITORY: ${{ vars.PINCHECK_REPOSITORY }}
      - name: Build and run the properties
        run: |
          cmake -B build -G Ninja -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=Release
          cmake --build build
          ctest --test-dir build --output-on-failure --output-junit properties.xml
      - uses: actions/cache/restore@v5
        with:
          path: campaign
          key: campaign-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: campaign-
      - name: Fuzz
        run: pincheck fuzz run campaign --target build/my_engine_fuzz --time "$TIME" --junit build/fuzz.xml
        env:
          TIME: ${{ github.event_name == 'schedule' && '1h' || '1m' }}
      - uses: actions/cache/save@v5
        if: always()
        with:
          path: campaign
          key: campaign-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: results
          path: |
            build/*.xml
            build/findings
            campaign/findings
