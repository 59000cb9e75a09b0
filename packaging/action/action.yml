name: tensordoctor
description: Fails the job on a known-bad Python machine-learning environment, lock file or requirements file.
inputs:
  python:
    description: An interpreter or an environment's folder. The default is the python on PATH.
  from:
    description: Lock files, requirements files or Dockerfiles to judge instead, one on each line.
  platform:
    description: With from, the system to read the files for, such as windows or linux-aarch64.
  python-version:
    description: With from, the Python to read the files for. The default is each that they allow.
  extra:
    description: With from, the extras, groups or pixi environment to install, one on each line. The default is every way.
  fail-on:
    description: error, warning, note or never. The default is the project's configuration, or else error.
  assume:
    description: Facts of the machines that it will run on, one FACT=VALUE on each line.
  baseline:
    description: An earlier JSON report, whose findings do not fail the job.
  sarif:
    description: Also write SARIF to this file.
  comment-on-issue:
    description: >-
      If true, diagnoses the issue that started the workflow instead, and comments if a finding is firm. The job needs
      the permission to write issues.
runs:
  using: composite
  steps:
    - id: program
      shell: bash
      run: '"$GITHUB_ACTION_PATH/prepare.sh"'
    - id: cache
      if: steps.program.outputs.cache-key != ''
      uses: actions/cache/restore@v6
      with:
        path: ${{ runner.temp }}/tensordoctor/tensordoctor
        key: ${{ steps.program.outputs.cache-key }}
    - id: build
      if: steps.program.outputs.cache-key != '' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: make -C "$GITHUB_ACTION_PATH/../.." BUILD="$RUNNER_TEMP/tensordoctor"
    # Saved before the check, since a job that fails saves nothing at its end.
    - if: steps.build.outcome == 'success'
      uses: actions/cache/save@v6
      with:
        path: ${{ runner.temp }}/tensordoctor/tensordoctor
        key: ${{ steps.program.outputs.cache-key }}
    # Inputs go by variable, so that none is ever read as shell text.
    - if: inputs.comment-on-issue != 'true'
      shell: bash
      run: PATH="$PATH:$RUNNER_TEMP/tensordoctor" "$GITHUB_ACTION_PATH/check.sh"
      env:
        INPUT_PYTHON: ${{ inputs.python }}
        INPUT_FROM: ${{ inputs.from }}
        INPUT_PLATFORM: ${{ inputs.platform }}
        INPUT_PYTHON_VERSION: ${{ inputs.python-version }}
        INPUT_EXTRA: ${{ inputs.extra }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_ASSUME: ${{ inputs.assume }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_SARIF: ${{ inputs.sarif }}
    - if: inputs.comment-on-issue == 'true'
      shell: bash
      run: PATH="$PATH:$RUNNER_TEMP/tensordoctor" python3 "$GITHUB_ACTION_PATH/comment_on_issue.py"
      env:
        GITHUB_TOKEN: ${{ github.token }}
