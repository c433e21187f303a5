"""What the table is to do now, when the phones do it. These phrases have no blanks."""

from django.utils.translation import gettext_lazy as _

from .book import Book

_SHARED: Book = {
    "call.deal": _(
        "Hold your card to see it, and let nobody else. Then say on your phone that you are ready."
    ),
    "wave.answer": _(
        "The night has a word for each of you. Read yours in secret, then answer yes or no."
    ),
    "call.debate": _(
        "Talk it over. When you want to vote, say on your phone that you are ready. The dead stay "
        "silent."
    ),
    "call.vote": _("The hour has come. Everyone, vote on your phone."),
    "call.second_vote": _("Vote again on your phone, between those who are tied."),
    "call.night_soon": _("The day is over. Night is about to fall."),
}

LOUGAWOU: Book = _SHARED | {
    "wave.debt": _("Le Béké may collect his debt. Everyone, choose on your phone, in silence."),
    "wave.hunt": _(
        "The pack hunts, and the night’s powers stir. Everyone, choose on your phone, in silence."
    ),
    "wave.meet": _("Tonight the pack only meets. Everyone, choose on your phone, in silence."),
    "wave.bottle": _(
        "The killing bottle may be poured. Everyone, choose a player on your phone, or nobody."
    ),
    "call.stand": _("Who stands for Mayor? Answer on your phone. Lots decide between several."),
    "call.tie_break": _("Mayor, the last word is yours. Decide on your phone."),
    "call.harpoon": _("Le Harponneur has one last throw. He chooses on his phone."),
    "call.heir": _("Mayor, you may hand on the sash. Name your heir on your phone."),
}

WEREWOLVES: Book = _SHARED | {
    "wave.hunt": _(
        "The Werewolves hunt, and the night’s powers stir. Everyone, choose on your phone, in "
        "silence."
    ),
    "wave.meet": _("Tonight the Werewolves only meet. Everyone, choose on your phone, in silence."),
    "wave.bottle": _(
        "The Witch may pour her poison. Everyone, choose a player on your phone, or nobody."
    ),
    "wave.revenge": _(
        "The Old Man may take his revenge. Everyone, choose a player on your phone, or nobody."
    ),
    "call.talk": _(
        "Talk it over. Any of you may accuse someone from your phone. The dead stay silent."
    ),
    "call.second": _("Who seconds the accusation? Say so on your phone, or it lapses."),
    "call.verdict": _("Shall the accused be executed? Vote yes or no on your phone."),
    "call.shoot": _("The Hunter has one last shot. He chooses on his phone."),
}
