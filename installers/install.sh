#!/bin/sh
# Installs Bellboard's binary on Linux or macOS. The release workflow fills in the next two values.
#
#   BELLBOARD_INSTALL_DIR   the folder to install in, ~/.local/bin by default
#   BELLBOARD_RELEASE_URL   another place that holds the release's files
#
# Nothing is done before the last line, so a script that was cut off changes nothing.

set -eu

repository='@REPOSITORY@'
version='@VERSION@'

fail() {
  printf 'Bellboard was not installed. %s\n' "$*" >&2
  exit 1
}

has_program() {
  command -v "$1" >/dev/null 2>&1
}

detect_system() {
  case $(uname -s) in
    Darwin) echo darwin ;;
    Linux)
      if ldd --version 2>&1 | grep -qi musl; then
        echo alpine
      else
        echo linux
      fi
      ;;
    MINGW* | MSYS* | CYGWIN*) fail 'On Windows, run install.ps1 in PowerShell.' ;;
    *) fail "There is no package for $(uname -s)." ;;
  esac
}

# Under Rosetta, `uname` names an Intel processor.
is_apple_silicon() {
  [ "$system" = darwin ] || return 1
  [ "$(PATH="$PATH:/usr/sbin" sysctl -n hw.optional.arm64 2>/dev/null)" = 1 ]
}

detect_processor() {
  if is_apple_silicon; then
    echo arm64
    return
  fi
  case $(uname -m) in
    x86_64 | amd64) echo x64 ;;
    aarch64 | arm64) echo arm64 ;;
    *) fail "There is no package for the processor $(uname -m)." ;;
  esac
}

# Puts one of the release's files into the staging folder.
download() {
  url="$release_url/$1"
  advice="Could not download $url. Check the connection and the room in $folder, and try again."
  if has_program curl; then
    curl --fail --silent --show-error --location --output "$staging/$1" "$url" || fail "$advice"
  elif has_program wget; then
    wget -q -O "$staging/$1" "$url" || fail "$advice"
  else
    fail 'Install curl or wget, and try again.'
  fi
}

verify_checksum() {
  expected=$(awk -v file="$1" '$2 == file { print $1 }' "$staging/SHA256SUMS")
  [ -n "$expected" ] || fail "The release's SHA256SUMS does not list $1."
  if has_program sha256sum; then
    actual=$(sha256sum <"$staging/$1")
  elif has_program shasum; then
    actual=$(shasum -a 256 <"$staging/$1")
  else
    fail 'Install sha256sum or shasum, and try again.'
  fi
  [ "${actual%% *}" = "$expected" ] || fail "$1 does not match its checksum. Try again."
}

# A folder cannot be renamed over another, so the old one is moved aside first.
replace_app() {
  app="$folder/Bellboard.app"
  if [ -e "$app" ]; then
    mv "$app" "$staging/old.app" || fail "Could not replace $app."
  fi
  mv "$unpacked/Bellboard.app" "$app" || fail "Could not write $app."
}

clean_up() {
  if [ -e "$staging/old.app" ] && [ ! -e "$folder/Bellboard.app" ]; then
    mv "$staging/old.app" "$folder/Bellboard.app"
  fi
  rm -rf "$staging"
}

real_folder() {
  CDPATH='' cd "$1" && pwd -P
}

report() {
  printf 'Bellboard %s is installed as %s.\n' "$version" "$folder/bellboard"
  case ":$PATH:" in
    *":$folder:"* | *":$folder/:"*)
      first=$(command -v bellboard)
      if [ "$(real_folder "${first%/*}")" != "$(real_folder "$folder")" ]; then
        printf '%s comes first on your PATH. Remove it to use the new one.\n' "$first"
      fi
      ;;
    *)
      printf "%s is not on your PATH. Add this line to your shell's start-up file:\n" "$folder"
      printf "  export PATH=\"%s:\$PATH\"\n" "$folder"
      ;;
  esac
}

main() {
  case $version in
    @*) fail 'This is the template. Use the install.sh that is attached to a release.' ;;
  esac
  system=$(detect_system)
  processor=$(detect_processor)
  package="bellboard-$version-$system-$processor"
  release_url=${BELLBOARD_RELEASE_URL:-"$repository/releases/download/v$version"}

  folder=${BELLBOARD_INSTALL_DIR:-"$HOME/.local/bin"}
  # The shell leaves a tilde as it is within quotation marks.
  case $folder in
    \~/*) folder="$HOME/${folder#??}" ;;
  esac
  unwritable="Could not write to $folder. Set BELLBOARD_INSTALL_DIR to a folder of your own."
  mkdir -p "$folder" || fail "$unwritable"
  folder=$(CDPATH='' cd "$folder" && pwd) || fail "$unwritable"
  [ ! -d "$folder/bellboard" ] || fail "$folder/bellboard is a folder. Move it, and try again."

  # It is on the same file system as the binary, so that moving a file out of it is a rename.
  staging=$(mktemp -d "$folder/.bellboard-install.XXXXXX") || fail "$unwritable"
  trap clean_up EXIT
  trap 'exit 1' HUP INT TERM

  download SHA256SUMS
  download "$package.tar.gz"
  verify_checksum "$package.tar.gz"
  # Without -o, root would give the files to the user id that made the archive.
  tar -xzof "$staging/$package.tar.gz" -C "$staging" || fail "Could not unpack $package.tar.gz."
  unpacked="$staging/$package"
  "$unpacked/bellboard" --version >/dev/null || fail "The binary of $package does not run here."

  if [ "$system" = darwin ]; then
    replace_app
  fi
  # Writing into the old file would fail while it runs, and macOS would kill it at its next start.
  mv -f "$unpacked/bellboard" "$folder/bellboard" || fail "Could not replace $folder/bellboard."
  report
}

main
