#!/bin/sh
# Usage: setup.sh [--only-name] GROUP...   with the groups of `needs`.
# Installs what those need on Debian and Ubuntu. Elsewhere, or with --only-name, it says what to install.
set -eu

only_name=
if [ "$1" = --only-name ]; then
  only_name=yes
  shift
fi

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
libutfcpp-dev <utf8cpp/utf8.h>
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

# Homebrew keeps its headers where the compiler does not look, so it is asked itself.
if [ "$(uname)" = Darwin ]; then
  formulas='pkgconf cli11 fmt yaml-cpp re2 nlohmann-json utf8cpp tl-expected cpu_features tomlplusplus libsodium'
  [ -n "$only_name" ] || formulas="cmake ninja $formulas"
  # shellcheck disable=SC2086 # one word for each formula
  brew list --versions $formulas >/dev/null 2>&1 && exit 0
  printf 'The build needs some libraries. Run this, then try again:\n  brew install %s\n' "$formulas" >&2
  exit 1
fi

wanted=$(for group in "$@"; do needs "$group"; done)
has_apt=$(command -v apt-get || true)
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
  echo "Install these with your system's package manager, then try again:$missing" >&2
  exit 1
fi

if [ -n "$only_name" ]; then
  printf 'The build needs some packages. Run this, then try again:\n  sudo apt-get install%s\n' "$missing" >&2
  exit 1
fi

as_root=
if [ "$(id -u)" != 0 ]; then
  as_root=$(command -v sudo) || {
    echo "These packages are missing, and there is no sudo. As root, run: apt-get install$missing" >&2
    exit 1
  }
fi
echo "Installing system packages${as_root:+ with sudo}:$missing" >&2
$as_root apt-get update -qq >&2
# shellcheck disable=SC2086 # one word for each package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing >&2
