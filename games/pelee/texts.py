"""How a game's copy of a question reads."""

from dataclasses import dataclass

from games.models import QuestionCopy


@dataclass(frozen=True)
class QuestionText:
    """`choices[0]` is the right one."""

    language: str
    theme: str
    question: str
    choices: tuple[str, ...]
    explanation: str
    source: str


def text_of(copy: QuestionCopy, language: str) -> QuestionText:
    """In that language, or else in the one that the question has."""
    language = language if language in copy.texts else next(iter(copy.texts))
    text = copy.texts[language]
    choices = tuple(text["choices"])
    return QuestionText(
        language, copy.theme, text["question"], choices, text["explanation"], copy.source
    )
