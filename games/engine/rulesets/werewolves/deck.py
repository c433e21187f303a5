"""The deck that suits a table."""

from games.engine.basics.deck import MOST_PLAYERS

#: The number of players from which each special card is suggested.
SUGGESTED_FROM = {"doctor": 4, "little_girl": 5, "old_man": 6, "cupid": 7, "butler": 11, "dog": 11}
#: The number of players from which there is one more Werewolf.
WEREWOLF_AT = (0, 8, *range(15, MOST_PLAYERS + 1, 5))


def suggest(players: int) -> dict[str, int]:
    picks = {key: 1 for key, least in SUGGESTED_FROM.items() if players >= least}
    return {"werewolf": sum(players >= least for least in WEREWOLF_AT), **picks}
