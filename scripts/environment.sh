# Sourced by the other scripts, which set $root to the checkout first.

venv="$root/.venv"

fail() {
    echo "$1" >&2
    exit 1
}

# Whether this interpreter is one that Lougawou runs on. Adds any other's version to $unsuited.
suits() {
    # Until Apple's developer tools are installed, its python3 only opens a window that offers them.
    if [ "$(command -v "$1")" = /usr/bin/python3 ] && command -v xcode-select >/dev/null; then
        xcode-select -p >/dev/null 2>&1 || return 1
    fi
    version=$("$1" "$root/scripts/pythons.py" 2>/dev/null) && return
    case "$unsuited" in *"$version"*) ;; *) unsuited="$unsuited  $version" ;; esac
    return 1
}

# Sets $python.
find_python() {
    unsuited=""
    if [ -n "${PYTHON:-}" ]; then
        set -- "$PYTHON"
    else
        set -- python3 python3.15 python3.14 python3.13 python3.12 python3.11 python
        # A Mac's PATH may lack the folders of python.org's installer and of Homebrew.
        set -- "$@" /Library/Frameworks/Python.framework/Versions/3.*/bin/python3 \
            /opt/homebrew/bin/python3
    fi
    for python in "$bin/python" "$@"; do
        if suits "$python"; then return; fi
    done
    cat "$root/scripts/no-python.txt" >&2
    [ -z "$unsuited" ] || printf '\nSur cet ordinateur / On this computer:%s\n' "$unsuited" >&2
    exit 1
}

find_bin() {
    bin="$venv/bin"
    if [ -d "$venv/Scripts" ]; then bin="$venv/Scripts"; fi # Windows, under Git Bash
}

# Makes .venv and installs the project with the extras given, such as "[dev]". Sets $bin.
# Once that is done it needs no network, so an evening can start without one.
prepare_environment() {
    find_bin
    find_python
    "$python" "$root/scripts/install.py" "$1" || exit 1
    find_bin
}
