# shellcheck shell=bash
# What the three package scripts share. Source it.

# shellcheck disable=SC2034 # The scripts that source this use it.
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
umask 022
mkdir -p dist

# Usage: add_documents FOLDER TARGET
add_documents() {
    mkdir -p "$1"
    cp -R README.md README.ko.md CHANGELOG.md docs LICENSE-MIT LICENSE-APACHE assets/fonts/LICENSE-*.txt "$1"
    # These only show the game to someone who does not have it yet.
    rm "$1/docs/play.gif" "$1/docs/screens.png"
    python3 packaging/notices.py "$2" >"$1/LICENSE-crates.txt"
}

# Usage: check_size FILE MEGABYTES
check_size() {
    local bytes
    bytes=$(wc -c <"$1")
    echo "$(basename "$1"): $((bytes / 100000 / 10)).$((bytes / 100000 % 10)) MB"
    [ "$bytes" -lt $(($2 * 1000000)) ] || { echo "That is not under $2 MB." >&2; return 1; }
}
