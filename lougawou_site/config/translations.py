"""Turns .po files into the .mo files that Django reads. The build hook runs this file alone."""

import os
from pathlib import Path


def compile_translations(locale_folder: Path) -> None:
    """Compile each catalogue whose .mo is missing or older than its .po."""
    for source in sorted(locale_folder.rglob("*.po")):
        target = source.with_suffix(".mo")
        if not target.exists() or target.stat().st_mtime_ns <= source.stat().st_mtime_ns:
            _compile(source, target)


def _compile(source: Path, target: Path) -> None:
    # A wheel holds no .po file, so only a checkout needs Babel.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    with source.open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    # Another process may be reading the target at this moment.
    draft = target.with_suffix(f".{os.getpid()}.mo")
    with draft.open("wb") as file:
        write_mo(file, catalogue, use_fuzzy=False)
    draft.replace(target)
