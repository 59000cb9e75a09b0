#!/usr/bin/env bash
# The GitHub Action's last step: turns its inputs into options.
set -euo pipefail

options=()
add_each_line() {
  while IFS= read -r line; do
    [ -z "$line" ] || options+=("$1=$line")
  done <<<"$2"
}
add_each_line --python "${INPUT_PYTHON:-}"
add_each_line --from "${INPUT_FROM:-}"
add_each_line --platform "${INPUT_PLATFORM:-}"
add_each_line --python-version "${INPUT_PYTHON_VERSION:-}"
add_each_line --extra "${INPUT_EXTRA:-}"
add_each_line --fail-on "${INPUT_FAIL_ON:-}"
add_each_line --assume "${INPUT_ASSUME:-}"
add_each_line --baseline "${INPUT_BASELINE:-}"

if [ -n "${INPUT_SARIF:-}" ]; then
  tensordoctor "${options[@]}" --format sarif --output "$INPUT_SARIF" || [ $? = 1 ]
fi
exec tensordoctor "${options[@]}" --format github
