"""The columns of a file, and the spellings under which they and their values are recognised."""

import re
from collections.abc import Iterable

from quiz.texts import TEXT_FIELDS, unaccented

COLUMNS = ["key", "theme", "difficulty", "status", "source", *TEXT_FIELDS]

# Each stored value, then its other names. These do not follow the language of the moment, because
# a file must mean the same for every editor.
VALUES = {
    "theme": {
        "mythology": ["mythologie"],
        "history": ["histoire"],
        "slavery": ["slavery and liberations", "esclavage", "esclavage et libérations"],
        "language": ["language and traditions", "langue", "langue et traditions"],
        "culture": ["living culture", "culture vivante"],
    },
    "difficulty": {"easy": ["facile"], "medium": ["moyen", "moyenne"], "hard": ["difficile"]},
    "status": {
        "draft": ["brouillon"],
        "published": ["publié", "publiée"],
        "retired": ["retiré", "retirée"],
    },
}


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", unaccented(text))


_COLUMN_NAMED = {_bare(column): column for column in COLUMNS} | {
    "cle": "key",
    "difficulte": "difficulty",
    "statut": "status",
}
_VALUE_NAMED = {
    (column, _bare(name)): value
    for column, values in VALUES.items()
    for value, names in values.items()
    for name in (value, *names)
}


def column_named(heading: object) -> str | None:
    return _COLUMN_NAMED.get(_bare(heading)) if isinstance(heading, str) else None


def value_named(column: str, text: str) -> str | None:
    return _VALUE_NAMED.get((column, _bare(text)))


def is_header(cells: Iterable[object]) -> bool:
    """Whether the row names three columns. A title may well hold one name, such as "Source"."""
    return len({column_named(cell) for cell in cells} - {None}) >= 3
