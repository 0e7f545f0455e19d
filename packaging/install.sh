#!/bin/sh
# Installs handfoot for this user on a Mac or on Linux. The release workflow fills in the address.
set -eu
downloads='@DOWNLOADS@'

fail() {
    echo "$1" >&2
    exit 1
}

case "$(uname -s) $(uname -m) $(getconf LONG_BIT)" in
'Darwin arm64 64') target=aarch64-apple-darwin ;;
'Darwin x86_64 64') target=x86_64-apple-darwin ;;
'Linux aarch64 64') target=aarch64-unknown-linux-gnu ;;
'Linux x86_64 64') target=x86_64-unknown-linux-gnu ;;
*) fail 'There is no download for this system. On a Raspberry Pi, use the 64-bit Raspberry Pi OS.' ;;
esac

archive=handfoot-$target.tar.gz
bin=$HOME/.local/bin
mkdir -p "$bin"
scratch=$(mktemp -d "$bin/.handfoot-XXXXXX")
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
curl -fsSL -O "$downloads/$archive" -O "$downloads/SHA256SUMS"
sum=$( (sha256sum "$archive" || shasum -a 256 "$archive") 2>/dev/null)
grep -qxF "$sum" SHA256SUMS || fail 'The download is damaged, so nothing was installed. Try again.'
tar -xzf "$archive" handfoot
mv -f handfoot "$bin/handfoot"

case ":$PATH:" in
*":$bin:"*) ;;
*)
    # shellcheck disable=SC2016 # The profile expands it.
    line='export PATH="$HOME/.local/bin:$PATH"'
    case ${SHELL-} in
    */zsh) profile=$HOME/.zprofile ;;
    *) profile=$HOME/.profile ;;
    esac
    grep -qsxF "$line" "$profile" || printf '\n%s\n' "$line" >>"$profile"
    ;;
esac
echo 'handfoot is installed. The first time, run: ~/.local/bin/handfoot setup'
echo 'After an update, run: ~/.local/bin/handfoot service install'
