"""What `scripts/translations` runs. Django and Babel do the work, so it needs no GNU gettext."""

import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po, write_po
from django.utils.translation import templatize

ROOT = Path(__file__).parents[1]
SOURCES = ("games", "templates", "lougawou_site", "lougawou_common", "quiz")
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_noop": None,
    "gettext_lazy": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
    "npgettext_lazy": ((1, "c"), 2, 3),
}
NEW_HEADER = r"""msgid ""
msgstr ""
"Language: {code}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: {plurals}\n"

"""


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message's one text, or its singular and its plural."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def marked(root: Path) -> Catalog:
    """Every string that the sources mark for translation, with the files that use it."""
    catalogue = Catalog()
    for path, code in _sources(root):
        for _, text, notes, context in extract("python", BytesIO(code), KEYWORDS, ["Translators"]):
            catalogue.add(text, locations=[(path, 0)], auto_comments=notes, context=context)
    return catalogue


def _sources(root: Path) -> Iterator[tuple[str, bytes]]:
    for folder in SOURCES:
        for path in sorted((root / folder).rglob("*"), key=Path.as_posix):
            if path.suffix not in {".py", ".html"} or "migrations" in path.relative_to(root).parts:
                continue
            code = path.read_text(encoding="utf-8")
            if path.suffix == ".html":
                # Python's tokenizer would refuse a template's indentation.
                code = "\n".join(line.lstrip() for line in templatize(code).split("\n"))
            yield path.relative_to(root).as_posix(), code.encode()


def update(root: Path, path: Path) -> Catalog:
    """Rewrite the catalogue at `path` from the sources under `root`.

    A string that was reworded keeps its old translation, marked fuzzy. One that is gone is dropped.
    """
    catalogue = read(path)
    catalogue.update(marked(root))
    entries = BytesIO()
    write_po(
        entries, catalogue, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False
    )
    # Babel's own header holds dates, which would change the file at every run.
    header = path.read_bytes().partition(b"\n\n")[0]
    path.write_bytes(header + b"\n\n" + entries.getvalue().rstrip() + b"\n")
    return catalogue


def unfinished(catalogue: Catalog) -> list[Message]:
    return [each for each in catalogue if each.id and (each.fuzzy or not all(forms(each.string)))]


def path_of(code: str) -> Path:
    return ROOT / "locale" / code / "LC_MESSAGES" / "django.po"


def begin(code: str) -> None:
    """Make an empty catalogue for that language, unless it has one."""
    if not path_of(code).exists():
        header = NEW_HEADER.format(code=code, plurals=Catalog(locale=code).plural_forms)
        path_of(code).parent.mkdir(parents=True)
        path_of(code).write_text(header, encoding="utf-8", newline="\n")


def main(new_codes: list[str]) -> int:
    for code in new_codes:
        begin(code)
    status = 0
    for folder in sorted((ROOT / "locale").iterdir()):
        path = path_of(folder.name)
        catalogue = update(ROOT, path)
        left = unfinished(catalogue)
        for message in left:
            print("fuzzy:  " if message.fuzzy else "missing:", forms(message.id)[0])
        print(f"{len(catalogue)} strings, {len(left)} to translate in {path.relative_to(ROOT)}")
        status |= bool(left)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
