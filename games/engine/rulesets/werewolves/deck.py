"""The deck that suits a table. docs/decks.md has the measurements behind these numbers."""

from games.engine.basics.deck import MOST_PLAYERS

#: The number of players from which each special card is suggested.
SUGGESTED_FROM = {
    "doctor": 4,
    "little_girl": 5,
    "old_man": 6,
    "cupid": 7,
    "seer": 12,
    "witch": 12,
    "butler": 12,
    "dog": 12,
    "hunter": 13,
    "fool": 16,
}
#: The number of players from which there is one more Werewolf.
WEREWOLF_AT = (0, 9, 13, 18, *range(21, MOST_PLAYERS + 1, 5))


def suggest(players: int) -> dict[str, int]:
    picks = {key: 1 for key, least in SUGGESTED_FROM.items() if players >= least}
    return {"werewolf": sum(players >= least for least in WEREWOLF_AT), **picks}
