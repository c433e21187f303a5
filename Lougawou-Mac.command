#!/bin/sh
# Double-click this on a Mac. It installs Lougawou the first time, starts it and opens the browser.
root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd -P)

if [ ! -f "$root/scripts/double-click.sh" ]; then
    echo "Décompressez tout le ZIP, et laissez ce fichier dans son dossier."
    echo "Extract the whole ZIP, and leave this file in its folder."
    [ ! -t 0 ] || read -r _
    exit 1
fi

# Terminal names no language for French in a region such as Martinique.
if [ -z "${LANGUAGE:-}${LC_ALL:-}${LANG:-}" ]; then
    LANGUAGE=$(defaults read -g AppleLocale 2>/dev/null)
    export LANGUAGE
fi
. "$root/scripts/double-click.sh"
