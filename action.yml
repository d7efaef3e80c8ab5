name: pincheck
description: Tests a pinball engine by its properties and a short campaign, beside the base branch.

inputs:
  source:
    description: The folder of the CMake project that calls pincheck_add_engine.
    default: "."
  build:
    description: Where to build it.
    default: build
  cmake-options:
    description: For configuring the project and its baseline, split at spaces.
    default: -DCMAKE_BUILD_TYPE=Release
  baseline:
    description: The commit or branch to compare with, or empty for none. By default, the base of a pull request.
    default: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
  max-slowdown:
    description: How many times the baseline's work or memory a board may take, or "any".
    default: "3"
  fuzz-time:
    description: How long to fuzz each engine, or empty for not at all.
    default: 1m
  name:
    description: Of the artifact and of the campaign's cache. Each job of a workflow needs its own.
    default: pincheck

runs:
  using: composite
  steps:
    - id: prepare
      name: Install packages
      shell: bash
      run: '"$GITHUB_ACTION_PATH/ci/action" prepare'
    - id: cached
      uses: actions/cache/restore@v5
      with:
        path: ${{ steps.prepare.outputs.prefix }}
        key: pincheck-${{ steps.prepare.outputs.version }}
    - name: Install pincheck
      if: steps.cached.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/ci/action" install'
    # It is saved at once, so that a run that fails has not built it in vain.
    - if: steps.cached.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.prepare.outputs.prefix }}
        key: pincheck-${{ steps.prepare.outputs.version }}
    - name: Build the engine and its baseline
      shell: bash
      run: '"$GITHUB_ACTION_PATH/ci/action" build'
      env:
        SOURCE: ${{ inputs.source }}
        BUILD: ${{ inputs.build }}
        OPTIONS: ${{ inputs.cmake-options }}
        BASELINE: ${{ inputs.baseline }}
        EVENT_BASE: ${{ github.event.pull_request.base.sha }}
    - name: Run the properties
      shell: bash
      run: '"$GITHUB_ACTION_PATH/ci/action" test'
      env:
        BUILD: ${{ inputs.build }}
        BASELINE: ${{ inputs.baseline }}
        PINCHECK_MAX_SLOWDOWN: ${{ inputs.max-slowdown }}
    - if: inputs.fuzz-time != ''
      uses: actions/cache/restore@v5
      with:
        path: ${{ inputs.build }}/campaigns
        key: ${{ inputs.name }}-campaigns-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: ${{ inputs.name }}-campaigns-
    - id: fuzz
      name: Fuzz
      if: inputs.fuzz-time != ''
      shell: bash
      run: '"$GITHUB_ACTION_PATH/ci/action" fuzz'
      env:
        BUILD: ${{ inputs.build }}
        BASELINE: ${{ inputs.baseline }}
        PINCHECK_MAX_SLOWDOWN: ${{ inputs.max-slowdown }}
        TIME: ${{ inputs.fuzz-time }}
    # The next run sees which of its findings are fixed.
    - if: always() && steps.fuzz.outcome != 'skipped'
      uses: actions/cache/save@v5
      with:
        path: ${{ inputs.build }}/campaigns
        key: ${{ inputs.name }}-campaigns-${{ github.run_id }}-${{ github.run_attempt }}
    - if: always()
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.name }}
        if-no-files-found: ignore
        path: |
          ${{ inputs.build }}/junit
          ${{ inputs.build }}/**/findings
