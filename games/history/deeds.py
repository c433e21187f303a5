"""What each player did in a game that their page counts: their hands and their answers."""

from collections import Counter
from dataclasses import dataclass

from games import engine
from games.engine import PACK, EventKind, SeatId, pelee

from .chronicle import Chronicle


@dataclass(frozen=True)
class Deeds:
    """Its fields are columns of `Seat`."""

    hands: int
    hands_on_pack: int
    answers: int
    right_answers: int


def deeds_of(chronicle: Chronicle) -> list[Deeds]:
    """By seat."""
    hands = Counter(_hands(chronicle))
    answers = Counter(
        (answer.seat, answer.verdict == pelee.QuizVerdict.RIGHT)
        for answer in chronicle.records_of_kind(pelee.AnswerRecord)
    )
    return [
        Deeds(
            hands=hands[seat, True] + hands[seat, False],
            hands_on_pack=hands[seat, True],
            answers=answers[seat, True] + answers[seat, False],
            right_answers=answers[seat, True],
        )
        for seat in range(len(chronicle.players))
    ]


def _hands(chronicle: Chronicle) -> list[tuple[SeatId, bool]]:
    """Each hand raised from outside the pack: whose it was, and whether it was against the pack.

    While the nights are closed, those from or against anyone who joined or left the pack are left
    out, since their count would tell on which night that was.
    """
    rules = engine.RULE_SETS[chronicle.rules]
    in_pack = [rules.card(player.dealt).faction == PACK for player in chronicle.players]
    found, crossed = [], set()
    for event in chronicle.events:
        phrase = event.phrase
        if event.kind == EventKind.CARD:
            seat, now = phrase.who[0], rules.card(phrase.card).faction == PACK
            if now != in_pack[seat] and not chronicle.nights_open:
                crossed.add(seat)
            in_pack[seat] = now
        against = event.kind == EventKind.HAND and phrase.name not in rules.hands_in_favour
        if against and phrase.by is not None and not in_pack[phrase.by]:
            found.append((phrase.by, phrase.who[0], in_pack[phrase.who[0]]))
    # A correction that moved someone is not among the events of closed nights.
    crossed |= {p.seat for p in chronicle.players if in_pack[p.seat] != (p.faction == PACK)}
    return [(by, hit) for by, target, hit in found if not {by, target} & crossed]
