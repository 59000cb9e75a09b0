#!/usr/bin/env bash
# The GitHub Action's first step. Unless the program is installed, it names the cache of a build of these sources.
set -euo pipefail

command -v tensordoctor >/dev/null && exit 0
if [ "$RUNNER_OS" != Linux ] || ! command -v apt-get >/dev/null; then
  echo "::error title=tensordoctor::The Action builds the program only on Ubuntu and Debian." \
    "On this $RUNNER_OS runner, put tensordoctor on PATH in an earlier step; see docs/installing.md."
  exit 1
fi

cd "$(dirname "$0")/../.."
# The build needs a glibc at least as new as its own, and a container's is not the runner's.
sum=$({
  cat /etc/os-release
  find CMakeLists.txt base cli facts pipeline probes rules packaging tools -type f -print0 | sort -z | xargs -0 sha256sum
} | sha256sum)
echo "cache-key=tensordoctor-$RUNNER_ARCH-${sum%% *}" >>"$GITHUB_OUTPUT"
