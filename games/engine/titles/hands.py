"""Titles for the way a player voted, or was voted against."""

from collections import defaultdict

from games.engine.basics.factions import PACK, TOWN
from games.engine.basics.phrases import SeatId

from .assigning import Claims, Title, Why, best, ranked, title
from .story import Story

#: One hand proves nothing.
A_HABIT = 2


def _against_the_pack(story: Story, faction: str) -> dict[SeatId, list[tuple[int, SeatId]]]:
    pack = story.always(PACK)
    return {
        voter: hits
        for voter in story.always(faction)
        if (hits := [hand for hand in story.hands.get(voter, ()) if hand[1] in pack])
    }


@title("true_hand")
def true_hand(story: Story) -> Claims:
    hits = _against_the_pack(story, TOWN) if story.all_by_hand else {}
    return ranked({s: len(hits[s]) for s in hits if hits[s] == story.hands[s]}, A_HABIT)


@title("lone_voice")
def lone_voice(story: Story) -> Claims:
    voters = defaultdict(set)
    for voter, hands in story.hands.items():
        for hand in hands:
            voters[hand].add(voter)
    return {
        voter: Why(day, (target,))
        for voter, hits in _against_the_pack(story, TOWN).items()
        for day, target in reversed(hits)
        if voters[day, target] == {voter}
    }


@title("tracker")
def tracker(story: Story) -> Claims:
    return ranked({s: len(hits) for s, hits in _against_the_pack(story, TOWN).items()}, A_HABIT)


@title("first_instinct")
def first_instinct(story: Story) -> Claims:
    firsts = {voter: hits[0] for voter, hits in _against_the_pack(story, TOWN).items()}
    return {voter: Why(who=(target,)) for voter, (day, target) in firsts.items() if day == 1}


@title("double_game")
def double_game(story: Story) -> Claims:
    return {s: Why(who=(hits[0][1],)) for s, hits in _against_the_pack(story, PACK).items()}


@title("above_suspicion")
def above_suspicion(story: Story) -> Claims:
    unnoticed = (s for s in story.always(PACK) if s in story.living and not story.against[s])
    return dict.fromkeys(unnoticed, Why()) if story.against else {}


@title("unsinkable")
def unsinkable(story: Story) -> Claims:
    return ranked({seat: story.against[seat] for seat in story.living}, A_HABIT)


@title("talk_of_the_town")
def talk_of_the_town(story: Story) -> Claims:
    return best(story.against, A_HABIT)


@title("good_eye")
def good_eye(story: Story) -> Claims:
    return {s: Why(who=(hits[0][1],)) for s, hits in _against_the_pack(story, TOWN).items()}


@title("citizen")
def citizen(story: Story) -> Claims:
    return ranked({voter: len(hands) for voter, hands in story.hands.items()})


RARE: tuple[Title, ...] = (true_hand, above_suspicion, lone_voice, double_game)
COMMON: tuple[Title, ...] = (tracker, unsinkable, first_instinct, talk_of_the_town, good_eye)
