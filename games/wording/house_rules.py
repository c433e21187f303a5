"""The house rules: a name and one sentence each, and the phrases that they reword."""

from django.utils.translation import gettext_lazy as _

from .book import Book

_SHARED: Book = {
    "setting.quiet_first_night": _("A quiet first night"),
    "house.quiet_first_night": _("Nobody can die on the first night: the pack only meets."),
    "setting.hidden_cards": _("Hidden cards"),
    "house.hidden_cards": _("The cards of the dead stay face down until the end."),
    "setting.dead_watch": _("The dead see every secret"),
    "briefing.house": _("House rules"),
}

LOUGAWOU: Book = _SHARED | {
    "house.dead_watch": _("The dead see every card, and each night’s choices but the trances."),
    "setting.protect_self": _("Doktè Fèy may protect himself"),
    "house.protect_self": _("Doktè Fèy may protect himself, though not two nights running."),
    "setting.faction_look": _("Manman Dlo sees a faction"),
    "house.faction_look": _("Manman Dlo learns a player’s faction, and not their card."),
    "setting.tie_spares": _("A tie spares everyone"),
    "house.tie_spares": _("A tie condemns nobody, with no second vote and no Mayor’s decision."),
    "setting.mayor_heir": _("The Mayor names an heir"),
    "house.mayor_heir": _("A dead Mayor may name a successor, in place of an election."),
}

_VILLAGE: Book = _SHARED | {
    "setting.pointing_vote": _("A pointing vote"),
    "house.pointing_vote": _(
        "In place of accusations, everyone points at once, and the most pointed at is executed."
    ),
}
WEREWOLVES: Book = _VILLAGE | {
    f"coach.{key}": sentence for key, sentence in _VILLAGE.items() if key.startswith("house.")
}

#: By rule set and house rule, what is said in place of a phrase that it makes untrue.
REWORDED: dict[str, dict[str, Book]] = {
    "lougawou": {
        "hidden_cards": {
            "briefing.day.say": _(
                "By day you talk, lie, and vote: one player is condemned. A Mayor counts double. "
                "The dead keep their card hidden, and stay silent."
            ),
        },
        "protect_self": {
            "card.dokte_fey.rule": _(
                "Every night, protect one player from the pack, yourself if you like, but never "
                "the same player two nights running."
            ),
            "briefing.card.dokte_fey": _("Protects one player every night."),
        },
        "faction_look": {
            "card.manman_dlo.rule": _("Every night, learn the faction of one other player."),
            "briefing.card.manman_dlo": _("Sees one player’s faction every night."),
            "call.watch_me": _("Look at me: I show you their faction."),
            "verb.look": _("Show her this faction"),
        },
        "tie_spares": {"mayor.powers": _("The Mayor’s hand counts double.")},
    },
    "werewolves": {
        "pointing_vote": {
            "rules.werewolves.about": _(
                "The classic game, in a lonely village. The Werewolves kill by night; by day the "
                "village votes and executes. A team wins when the last of the other is gone."
            ),
            "coach.accusing": _(
                "When the talk is over, we all point at once. Whoever has the most fingers on "
                "them is executed. In a tie we vote again, once, between the tied."
            ),
            "coach.consensus": _("Leave the talk alone. When it runs dry, open the vote."),
        },
    },
}
