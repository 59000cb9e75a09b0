#!/bin/sh
# Usage: setup.sh GROUP...   with the groups of `needs`.
# Installs what those need on Debian and Ubuntu. Elsewhere it says what to install.
# `setup.sh --advise` only says how this system gets all that the build needs.
set -eu

# Each line: the Debian package, then the program, <header> or python:module that it provides.
needs() {
  case $1 in
    build) printf '%s\n' 'cmake cmake' 'ninja-build ninja' && needs libraries ;;
    libraries) cat <<EOF ;;
g++ c++
pkg-config pkg-config
libcli11-dev <CLI/CLI.hpp>
libfmt-dev <fmt/core.h>
libyaml-cpp-dev <yaml-cpp/parser.h>
libre2-dev <re2/re2.h>
nlohmann-json3-dev <nlohmann/json_fwd.hpp>
libutfcpp-dev <utf8cpp/utf8.h>|<utf8.h>
libexpected-dev <tl/expected.hpp>
libcpu-features-dev <cpu_features/cpu_features_macros.h>
libtomlplusplus-dev <toml++/toml.h>
libsodium-dev <sodium.h>
zlib1g-dev <zlib.h>
libzstd-dev <zstd.h>
libcurl4-openssl-dev <curl/curl.h>
EOF
    test) cat <<EOF ;;
catch2 <catch2/catch.hpp>|<catch2/catch_all.hpp>
ccache ccache
python3-pytest python:pytest
python3-pytest-xdist python:xdist
python3-yaml python:yaml
python3-packaging python:packaging
python3-zstandard python:zstandard
python3-jsonschema python:jsonschema
python3-sarif-python-om python:sarif_om
python3-venv python:venv
python3-ipykernel python:ipykernel
qemu-user qemu-x86_64
cmark-gfm cmark-gfm
openssl openssl
minisign minisign
pre-commit pre-commit
git git
fish fish
zsh zsh
tcsh tcsh
groff-base groff
strace strace
EOF
    lint) printf '%s\n' 'clang-format clang-format' 'clang-tidy run-clang-tidy' 'shellcheck shellcheck' ;;
    package) printf '%s\n' 'dpkg-dev dpkg-source' 'lintian lintian' 'unicode-data /usr/share/unicode/Scripts.txt' ;;
    windows) echo 'g++-mingw-w64-x86-64-posix x86_64-w64-mingw32-g++-posix' ;;
    wine) printf '%s\n' 'wine wine' 'wine64 /usr/lib/wine/wine64' ;;
    arm) echo 'libc6-arm64-cross /usr/aarch64-linux-gnu/lib/libc.so.6' ;;
    fuzz) printf '%s\n' 'clang clang++' 'libclang-rt-dev /usr/share/doc/libclang-rt-dev' ;;
    bench) printf '%s\n' 'hyperfine hyperfine' 'time /usr/bin/time' ;;
    tools) echo 'python3-venv python:ensurepip' ;;
    *) echo "setup.sh: no group is named '$1'" >&2 && exit 2 ;;
  esac
}

is_there() {
  case $1 in
    python:*) python3 -c "import ${1#python:}" 2>/dev/null ;;
    *'|'*) is_there "${1%%|*}" || is_there "${1#*|}" ;;
    /*) [ -e "$1" ] ;;
    '<'*) printf '#if !__has_include(%s)\n#error\n#endif\n' "$1" | c++ -E -x c++ - >/dev/null 2>&1 ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

is_installed() {
  [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

formulas='cmake ninja pkgconf cli11 cpu_features fmt libsodium nlohmann-json re2 tl-expected tomlplusplus utf8cpp yaml-cpp zstd'
rpms='gcc-c++ cmake ninja-build pkgconf-pkg-config cli11-devel expected-devel fmt-devel google-cpu_features-devel'
rpms="$rpms json-devel libcurl-devel libsodium-devel libzstd-devel re2-devel tomlplusplus-devel utf8cpp-devel yaml-cpp-devel zlib-devel"
has_apt=$(command -v apt-get || true)

# Says how to get all that the build needs, and fails.
advise() {
  if [ "$(uname)" = Darwin ]; then
    printf 'Install them with:\n  brew install %s\n' "$formulas"
  elif [ -n "$has_apt" ]; then
    printf 'Debian 12 and later have them:\n  sudo apt-get install%s\n' "$(needs build | awk '{ printf " %s", $1 }')"
  elif command -v dnf >/dev/null; then
    printf 'Fedora has them:\n  sudo dnf install %s\n' "$rpms"
  fi
  printf '%s\n' "conda-forge has all that the build needs, without root. In tensordoctor's folder:" \
    '  conda env create -f packaging/environment.yml && conda activate tensordoctor-build'
  exit 1
} >&2

[ "$1" != --advise ] || advise

# Homebrew keeps its headers where the compiler does not look, so CMake says what is missing.
if [ "$(uname)" = Darwin ]; then
  is_there cmake && is_there ninja && exit 0
  echo 'The build needs CMake, Ninja and some libraries.' >&2
  advise
fi

wanted=$(for group in "$@"; do needs "$group"; done)
missing=$(echo "$wanted" | while read -r package sign; do
  if [ -z "$has_apt" ]; then
    is_there "$sign" || printf '\n  %s (in Debian: %s)' "$sign" "$package"
  # Another curl flavour or a newer CMake will do, but the tests need the system's own Python.
  elif ! is_installed "$package" && { [ "${sign%%:*}" = python ] || ! is_there "$sign"; }; then
    printf ' %s' "$package"
  fi
done)
[ -n "$missing" ] || exit 0

if [ -z "$has_apt" ]; then
  echo "These are missing:$missing" >&2
  advise
fi

as_root=
if [ "$(id -u)" != 0 ]; then
  as_root=$(command -v sudo) || {
    echo "These packages are missing, and there is no sudo. As root, run: apt-get install$missing" >&2
    advise
  }
fi
echo "Installing system packages${as_root:+ with sudo}:$missing" >&2
$as_root apt-get update -qq >&2
# shellcheck disable=SC2086 # one word for each package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing >&2
