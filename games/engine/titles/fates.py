"""Titles for how a player's game ended, down to those that fit anyone at all."""

from games.engine.basics.causes import SharedCause
from games.engine.basics.events import CorrectionEvent
from games.engine.basics.factions import PACK, TOWN

from .assigning import Claims, Title, Why, title
from .story import Story


def _sentenced(story: Story, faction: str) -> Claims:
    days = {seat: story.deaths[seat].round for seat in story.died_of(SharedCause.VOTE)}
    return {seat: Why(day) for seat, day in days.items() if story.seats[seat].faction == faction}


@title("last_standing")
def last_standing(story: Story) -> Claims:
    return dict.fromkeys(story.living, Why()) if len(story.living) == 1 else {}


@title("last_of_the_pack")
def last_of_the_pack(story: Story) -> Claims:
    pack = [seat.number for seat in story.seats if seat.faction == PACK]
    alive = [seat for seat in pack if seat in story.living]
    return dict.fromkeys(alive, Why()) if len(pack) > len(alive) == 1 else {}


@title("wrongly_accused")
def wrongly_accused(story: Story) -> Claims:
    return _sentenced(story, TOWN)


@title("worthy_foe")
def worthy_foe(story: Story) -> Claims:
    return _sentenced(story, PACK)


@title("first_to_fall")
def first_to_fall(story: Story) -> Claims:
    return {seat: Why() for seat, death in story.deaths.items() if death.rank == 0}


@title("last_to_fall")
def last_to_fall(story: Story) -> Claims:
    last = max((death.rank for death in story.deaths.values()), default=0)
    return {seat: Why() for seat, death in story.deaths.items() if 0 < death.rank == last}


@title("called_away")
def called_away(story: Story) -> Claims:
    return {seat.number: Why() for seat in story.seats if seat.left and not seat.died_of}


@title("second_life")
def second_life(story: Story) -> Claims:
    return {event.phrase.who[0]: Why() for event in story.announced(CorrectionEvent.REVIVED)}


@title("survivor")
def survivor(story: Story) -> Claims:
    return {seat: Why() for seat in story.living if story.seats[seat].won}


@title("guardian_spirit")
def guardian_spirit(story: Story) -> Claims:
    return {seat: Why() for seat in story.deaths if story.seats[seat].won}


@title("steadfast")
def steadfast(story: Story) -> Claims:
    return {seat: Why() for seat in story.living if not story.seats[seat].won}


@title("night_star")
def night_star(story: Story) -> Claims:
    return {seat: Why(death.round) for seat, death in story.deaths.items() if death.at_night}


@title("long_road")
def long_road(story: Story) -> Claims:
    """Most of a game that was not over at once."""
    days = {seat: death.round - death.at_night for seat, death in story.deaths.items()}
    days |= dict.fromkeys(story.living, story.rounds)
    return {seat: Why(seen) for seat, seen in days.items() if seen > max(1, story.rounds / 2)}


@title("in_character")
def in_character(story: Story) -> Claims:
    return {seat.number: Why(card=seat.dealt) for seat in story.seats}


@title("good_neighbour")
def good_neighbour(story: Story) -> Claims:
    players = len(story.seats)
    return {s: Why(who=((s - 1) % players, (s + 1) % players)) for s in story.everyone}


@title("storyteller")
def storyteller(story: Story) -> Claims:
    return dict.fromkeys(story.everyone, Why(len(story.seats)))


RARE: tuple[Title, ...] = (last_standing, last_of_the_pack, called_away, second_life)
COMMON: tuple[Title, ...] = (wrongly_accused, worthy_foe, first_to_fall, last_to_fall)
PLAIN: tuple[Title, ...] = (survivor, guardian_spirit, steadfast, long_road, night_star)
FOR_ANYONE: tuple[Title, ...] = (in_character, good_neighbour, storyteller)
