"""The apostrophe that keeps a spreadsheet from running a text as a formula."""

import re

# What a failed formula leaves in its cell. A text that reads the same is guarded, to tell it apart.
_ERROR = (
    r"#(?:N/A|DIV/0!|NAME\?|NOM\?|(?:REF|VALUE|VALEUR|NUM|NOMBRE|NULL?|ERROR|SPILL)!)|Err:\d{3}"
)
# A French spreadsheet starts a new cell at each semicolon of a comma-separated file.
_START = "(^|;)"
# A text's own apostrophes get one more, so that taking one off always gives it back.
_FORMULA = f"(?='*(?:[-=+@－＝＋＠]|{_ERROR}))"
_UNGUARDED = re.compile(_START + _FORMULA)
_GUARDED = re.compile(_START + "'" + _FORMULA)


def is_error(text: str) -> bool:
    return bool(re.fullmatch(_ERROR, text))


def guard(text: str) -> str:
    return _UNGUARDED.sub(r"\1'", text)


def unguard(text: str) -> str:
    return _GUARDED.sub(r"\1", text)
