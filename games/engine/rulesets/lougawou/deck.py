"""The deck that suits a table. docs/decks.md has the measurements behind these numbers."""

#: The number of players from which each town card is suggested. La Tanbouyè never is: at a large
#: table she wins nearly one game in three, which leaves neither faction an even chance.
SUGGESTED_FROM = {
    "manman_dlo": 3,
    "dokte_fey": 5,
    "quimboiseur": 6,
    "harponneur": 8,
    "potomitan": 9,
    "ti_fi": 10,
    "business_woman": 12,
    "beke": 13,
}
#: From so many players, so many Lougawou and La Diablesse or not. She outweighs a Lougawou, so
#: she is the half step between two sizes of pack.
PACK_FROM = {
    0: (1, False),
    6: (0, True),
    8: (2, False),
    11: (1, True),
    17: (3, False),
    21: (2, True),
    26: (3, True),
    32: (4, True),
    38: (5, True),
    44: (6, True),
}


def suggest(players: int) -> dict[str, int]:
    lougawou, diablesse = PACK_FROM[max(least for least in PACK_FROM if players >= least)]
    town = {key: 1 for key, least in SUGGESTED_FROM.items() if players >= least}
    return {"lougawou": lougawou} | ({"diablesse": 1} if diablesse else {}) | town
