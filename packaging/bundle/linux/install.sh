#!/bin/sh
# Put Bridgehead in your menu and on your PATH, and let it open saved games. It runs from this
# folder, so keep the folder where it is. `install.sh --remove` undoes this.
set -eu
here=$(dirname "$(readlink -f "$0")")
share=${XDG_DATA_HOME:-$HOME/.local/share}
link=$HOME/.local/bin/bridgehead
cd "$here/share"

case ${1-} in
"")
    mkdir -p "$share" "$(dirname "$link")"
    cp -R . "$share"
    ln -sf "$here/bridgehead" "$link"
    # The menu's PATH may lack the link. Quote it for the desktop entry, then for sed.
    quoted=$(printf %s "$link" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g; s/[\\&|]/\\&/g')
    for entry in applications/*.desktop; do
        sed "s|^Exec=bridgehead|Exec=\"$quoted\"|" "$entry" >"$share/$entry"
    done
    echo "Bridgehead is in your menu."
    ;;
--remove)
    find . -type f | while read -r file; do rm -f "$share/$file"; done
    [ "$(readlink "$link")" != "$here/bridgehead" ] || rm "$link"
    echo "Bridgehead is out of your menu. Your games and settings are kept."
    ;;
*)
    echo "Usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac

# A desktop that lacks these tools keeps no such lists.
update-mime-database "$share/mime" 2>/dev/null || true
update-desktop-database "$share/applications" 2>/dev/null || true
