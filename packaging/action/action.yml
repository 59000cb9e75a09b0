name: tensordoctor
description: Fails the job on a known-bad Python machine-learning environment, lock file or requirements file.
inputs:
  python:
    description: An interpreter or an environment's folder. The default is the python on PATH.
  from:
    description: Lock or requirements files to judge instead, one on each line.
  fail-on:
    description: error, warning, note or never. The default is the project's configuration, or else error.
  assume:
    description: Facts of the machines that it will run on, one FACT=VALUE on each line.
  baseline:
    description: An earlier JSON report, whose findings do not fail the job.
  sarif:
    description: Also write SARIF to this file.
runs:
  using: composite
  steps:
    - id: source
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH/../.."
        sum=$(find CMakeLists.txt base cli facts pipeline probes rules packaging tools -type f -print0 | sort -z | xargs -0 sha256sum | sha256sum)
        echo "key=${ImageOS:-}-$RUNNER_ARCH-${sum%% *}" >>"$GITHUB_OUTPUT"
    - id: cache
      uses: actions/cache@v4
      with:
        path: ${{ runner.temp }}/tensordoctor/tensordoctor
        key: tensordoctor-${{ steps.source.outputs.key }}
    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: make -C "$GITHUB_ACTION_PATH/../.." BUILD="$RUNNER_TEMP/tensordoctor"
    # Inputs go by variable, so that none is ever read as shell text.
    - shell: bash
      run: PATH="$PATH:$RUNNER_TEMP/tensordoctor" "$GITHUB_ACTION_PATH/check.sh"
      env:
        INPUT_PYTHON: ${{ inputs.python }}
        INPUT_FROM: ${{ inputs.from }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_ASSUME: ${{ inputs.assume }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_SARIF: ${{ inputs.sarif }}
