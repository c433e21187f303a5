#!/bin/sh
# Double-click this on Linux. It installs Lougawou the first time, starts it and opens the browser.
root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd -P)

# A file manager may give it no window, in which to read an error or to stop the server.
if [ ! -t 0 ] && [ ! -t 1 ] && [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] && [ -z "${LOUGAWOU_WINDOW:-}" ]; then
    export LOUGAWOU_WINDOW=1
    for terminal in "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" "kgx --" \
        "konsole -e" "xfce4-terminal -x" "mate-terminal -x" "xterm -e"; do
        if command -v "${terminal% *}" >/dev/null; then
            exec "${terminal% *}" "${terminal#* }" sh "$root/${0##*/}" "$@"
        fi
    done
fi

if [ ! -f "$root/scripts/double-click.sh" ]; then
    echo "Décompressez tout le ZIP, et laissez ce fichier dans son dossier."
    echo "Extract the whole ZIP, and leave this file in its folder."
    [ ! -t 0 ] || read -r _
    exit 1
fi
. "$root/scripts/double-click.sh"
