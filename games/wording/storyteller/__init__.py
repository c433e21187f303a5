"""The script as a storyteller tells it. It says what the plain script says, in other words."""

from collections.abc import Mapping

from games.wording.book import Variants

from . import heads_down, saint_pierre, shared, village

VARIANTS: Mapping[str, Variants] = {
    "lougawou": shared.VARIANTS | saint_pierre.VARIANTS,
    "werewolves": shared.VARIANTS | village.VARIANTS,
}
#: At a table with no host, these replace them.
HEADS_DOWN: Mapping[str, Variants] = {
    "lougawou": heads_down.SAINT_PIERRE,
    "werewolves": heads_down.VILLAGE,
}
