"""The host's corrections. A `.about` says what one will do."""

from django.utils.translation import gettext_lazy as _

from .book import Book

PHRASES: Book = {
    "step.correct_kill": _("Kill a player"),
    "correct_kill.about": _(
        "A death like any other by day, with all that it sets off. It does not count as a vote’s "
        "verdict. Every screen shows it at once."
    ),
    "correct_kill.at_night": _(
        "Nothing can prevent this death. The room hears of it in the morning, with the rest."
    ),
    "verb.kill": _("Kill"),
    "barred.doomed": _("dies at dawn"),
    "correction.doomed": _("By the host’s correction, %(who)s will not see the morning."),
    "death.correction": _("%(who)s died, by the host’s correction."),
    "step.correct_revive": _("Revive a player"),
    "correct_revive.about": _(
        "They live again, with their card as it stood, and it is called again. What their death "
        "set off stands. Every screen shows it at once."
    ),
    "correct_revive.watched": _("Mind that the dead have been able to read every secret."),
    "verb.revive": _("Revive"),
    "barred.alive": _("alive"),
    "barred.card_held": _("another holds their card"),
    "correction.revived": _("%(who)s lives again, by the host’s correction."),
    "step.correct_card": _("Give a card"),
    "correct_card.about": _(
        "A living player gets a card with all its uses, or their own again to refill it. Nothing "
        "announces it, so tell them in private. The pack learns of anyone who joins or leaves it."
    ),
    "correct_card.done": _("The card is given. Let its holder know, out of everyone’s sight."),
    "verb.give": _("Give the card"),
    "refused.card_held": _("%(by)s holds %(card)s, and no two living players may."),
    "correction.card": _("By the host’s correction, %(who)s got a fresh card: %(card)s."),
    "step.correct_winner": _("Name the winner"),
    "correct_winner.about": _("The game ends. Nobody else knows until you announce it."),
    "verb.win_nobody": _("Nobody wins"),
    "correction.winner": _("The host ended the game. %(term)s"),
}

LOUGAWOU: Book = PHRASES | {
    "verb.win_town": _("The town wins"),
    "verb.win_pack": _("The pack wins"),
    "step.correct_mayor": _("Change the Mayor"),
    "correct_mayor.about": _(
        "The title goes to a living player, or falls vacant with no election called. Every screen "
        "shows it at once."
    ),
    "verb.make_mayor": _("Make them Mayor"),
    "verb.no_mayor": _("Leave it vacant"),
    "correction.mayor": _("%(who)s is Mayor, by the host’s correction."),
    "correction.no_mayor": _("There is no Mayor, by the host’s correction."),
}

WEREWOLVES: Book = PHRASES | {
    "verb.win_town": _("The Villagers win"),
    "verb.win_pack": _("The Werewolves win"),
}
