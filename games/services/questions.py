"""A game's own copies of its questions: made at the deal, and reported on at its end."""

from collections import Counter

from games.engine import ABANDONED, GameRecords, pelee
from games.models import Game, QuestionCopy, Table
from quiz import drawing


def copy_questions(game: Game, drawn: list[drawing.DrawnQuestion]) -> None:
    QuestionCopy.objects.bulk_create(
        QuestionCopy(
            game=game, key=each.key, theme=each.theme, source=each.source, texts=each.texts
        )
        for each in drawn
    )


def report_on_questions(table: Table, game: Game, records: GameRecords) -> None:
    """Forget what was never asked, and tell the editors how the rest went."""
    asked = [each.question for each in records.own if isinstance(each, pelee.QuestionRecord)]
    game.questions.exclude(key__in=asked).delete()
    if table.is_practice or game.winner == ABANDONED:
        return
    answers = [each for each in records.own if isinstance(each, pelee.AnswerRecord)]
    given = Counter(each.question for each in answers if each.verdict != pelee.QuizVerdict.SILENT)
    right = Counter(each.question for each in answers if each.verdict == pelee.QuizVerdict.RIGHT)
    drawing.report({key: (count, right[key]) for key, count in given.items()})
