#!/bin/sh
# Installs the game from this folder, and lets the file manager open levels with it.
# Usage: ./install.sh [PREFIX], where PREFIX is ~/.local unless you name another.
set -eu

from=$(cd "$(dirname "$0")" && pwd)
mkdir -p "${1:-$HOME/.local}"
prefix=$(cd "${1:-$HOME/.local}" && pwd)
cp -Rf "$from/bin" "$from/share" "$prefix"

# The desktop may not have the prefix on its PATH, so the entry names the program in full. The
# characters that are special in a desktop entry are escaped, and then those that are special to sed.
program=$(printf '%s' "$prefix/bin/crazy-arduino" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/&&/g' -e 's/%/%%/g' -e 's/[\\&|]/\\&/g')
sed -i -e "s|^Exec=crazy-arduino|Exec=\"$program\"|" -e '/^TryExec=/d' "$prefix/share/applications/crazy-arduino.desktop"

refresh() {
    "$@" || echo "$1 failed or is missing, so the file manager may not open levels." >&2
}
refresh update-mime-database "$prefix/share/mime"
refresh update-desktop-database "$prefix/share/applications"
echo "Crazy Arduino is installed. Start it from the menu of applications, or run $prefix/bin/crazy-arduino"
