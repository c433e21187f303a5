"""What rule sets build their announcements from. All of it is public."""

from collections.abc import Callable
from itertools import groupby

from games.engine.basics.announcements import Announcement, AnnouncementKind as Kind
from games.engine.basics.events import Event, EventKind
from games.engine.basics.phrases import Phrase
from games.engine.state import GameState

from .pointing_vote import TIED, VOTING, VoteEvent


def told_today(game: GameState) -> list[Event]:
    """This round's public events. The room has heard them only once the night is over."""
    return [event for event in game.log if event.public and event.round == game.round]


def of_today(
    game: GameState, of_event: Callable[[Event], list[Announcement]]
) -> list[Announcement]:
    """Those of deaths and of pointing votes, and what `of_event` makes of the other events."""
    found = []
    for is_tally, events in groupby(told_today(game), lambda e: e.phrase.name == VoteEvent.TALLY):
        if is_tally:
            votes = tuple((each.phrase.who[0], each.phrase.number or 0) for each in events)
            found.append(Announcement(Kind.COUNT, Phrase("step.count"), votes=votes))
            continue
        for event in events:
            if event.kind == EventKind.DEATH:
                found.append(death(game, event.phrase))
            elif event.phrase.name == VoteEvent.TIED:
                found.append(Announcement(Kind.TIE, event.phrase, stands=game.board.moment == TIED))
            else:
                found += of_event(event)
    return found


def death(game: GameState, phrase: Phrase) -> Announcement:
    """That of the player whom the phrase names, with their card if it has been turned."""
    seat = game.seats[phrase.who[0]]
    card = seat.card.key if seat.death and seat.death.turned else ""
    return Announcement(Kind.DEATH, phrase, card)


def countdown(game: GameState, *, second_vote: bool = True) -> list[Announcement]:
    """While a pointing vote awaits its hands. A tie does so only if a `second_vote` follows."""
    if game.board.moment == VOTING:
        return [Announcement(Kind.COUNTDOWN, Phrase("countdown.vote"))]
    if game.board.moment == TIED and second_vote:
        return [Announcement(Kind.COUNTDOWN, Phrase("countdown.second_vote"))]
    return []
