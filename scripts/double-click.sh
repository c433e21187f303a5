# Sourced by the Mac's and Linux's launchers, which set $root to the checkout first.

(
    set -eu
    . "$root/scripts/environment.sh"
    prepare_environment ""
    # Not .venv's own command, which macOS can break by marking its path file as hidden.
    exec "$bin/python" "$root/manage.py" serve --open "$@"
)
status=$?
# 130 is Ctrl-C. After anything else, the window would close on the reason.
if [ "$status" -ne 0 ] && [ "$status" -ne 130 ] && [ -t 0 ]; then
    printf '\nAppuyez sur Entrée pour fermer. / Press Enter to close. '
    read -r _
fi
exit "$status"
