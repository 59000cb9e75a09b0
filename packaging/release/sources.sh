#!/bin/sh
# Usage: sources.sh FOLDER
# Gathers Debian 12's sources, headers and licences of our libraries, from the mirror that apt is set up with.
set -eu

[ ! -e "$1/include" ] || exit 0
if ! grep -q '^VERSION_CODENAME=bookworm' /etc/os-release; then
  echo "Release packages are built from Debian 12's sources: run this on Debian 12, or in its container." >&2
  exit 1
fi
rm -rf "$1.part"
mkdir -p "$1.part/apt/lists/partial" "$1.part/include" "$1.part/licenses"
done_folder=$(realpath "$1")
cd "$1.part"

# apt's own lists are left as they are.
[ -n "$(apt-get indextargets 'Origin: Debian')" ] || apt-get update -qq
# shellcheck disable=SC2016 # apt's placeholders
apt-get indextargets --format 'deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(REPO_URI) $(RELEASE) main' \
  'Origin: Debian' | sort -u >apt/sources.list
own_apt() {
  apt-get -qq -o Dir::Etc::SourceList="$PWD/apt/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}
own_apt update
for name in re2 yaml-cpp libsodium zlib libzstd; do
  own_apt source --download-only --only-source "$name/bookworm" >/dev/null
  dpkg-source -q -x "$name"_*.dsc "$name" 2>/dev/null
  cp "$name/debian/copyright" "licenses/$name.txt"
  rm "$name"_*
done
# This one is Debian 13's, since not every mirror has the source of Debian 12's.
mirror=$(awk '$4 == "bookworm" { print $3; exit }' apt/sources.list)
/usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" download-file \
  "${mirror}pool/main/c/cpu-features/cpu-features_0.9.0.orig.tar.gz" apt/cpu-features.tar.gz \
  SHA256:667939e7b21d38a5ed368421949ee8cc3f8c2b570db0ff9a85c6c9f699bac92a
mkdir cpu-features
tar -xzf apt/cpu-features.tar.gz -C cpu-features --strip-components=1
cp cpu-features/LICENSE licenses/cpu-features.txt
rm -r apt

# Debian strips the files that are generated.
(
  cd re2/re2
  perl make_perl_groups.pl >perl_groups.cc
  python3 -B make_unicode_casefold.py >unicode_casefold.cc
  python3 -B make_unicode_groups.py >unicode_groups.cc
)
cp libsodium/builds/msvc/version.h libsodium/src/libsodium/include/sodium/

for header in CLI fmt nlohmann tl toml++ utf8cpp catch2 "$(gcc -print-multiarch)/curl"; do
  cp -rL "/usr/include/$header" include/
done
for package in libcli11-dev libfmt-dev nlohmann-json3-dev libexpected-dev libtomlplusplus-dev libutfcpp-dev; do
  cp "/usr/share/doc/$package/copyright" "licenses/${package%-dev}.txt"
done
cd ..
mv "$done_folder.part" "$done_folder"
