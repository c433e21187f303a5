"""The short code by which a table is found."""

import secrets
import unicodedata

#: No letter that looks like another or like a digit, and no vowel, so that a code spells no word.
LETTERS = "CDFHJKMNPRTVWX"
LENGTH = 5


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(LENGTH))


def read_code(typed: str) -> str | None:
    """The code that was meant, whatever its case and spacing; None if it cannot be one."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
    return code if len(code) == LENGTH and set(code) <= set(LETTERS) else None
