"""What the narrator says in place of an announcement that shows a name or a figure.

`nameless.KEY` stands for the phrase `KEY`, and says no more than the stage shows.
"""

from django.utils.translation import gettext_lazy as _

from .book import Book

_SHARED: Book = {
    "nameless.turned": _("The card says: %(card)s."),
    "nameless.left": _("A player has left the game."),
    "nameless.step.count": _("Here is the result of the vote."),
    "nameless.vote.tied": _("The vote is tied."),
}

LOUGAWOU: Book = _SHARED | {
    "nameless.morning.dead": _("One of you died in the night."),
    "nameless.death.vote": _("The town has condemned one of you."),
    "nameless.death.bankruptcy": _("One of you lost a partner, went bankrupt and died."),
    "nameless.death.harpoon": _("One of you has died by the harpoon."),
    "nameless.harpoon.thrown": _("The harpoon is thrown."),
    "nameless.harpoon.declined": _("The harpoon is lowered."),
    "nameless.mayor.elected": _("The town has elected its Mayor."),
    "nameless.mayor.drawn": _("Lots are drawn, and the town has a Mayor."),
    "nameless.mayor.heir": _("The sash is handed on, and the town has a new Mayor."),
    "nameless.mayor.no_heir": _("The Mayor names no heir."),
    "nameless.vote.decided": _("The Mayor’s choice is made."),
    "nameless.gauge.rises": _("Pelée rumbles."),
}

WEREWOLVES: Book = _SHARED | {
    "nameless.death.devoured": _("One of you was devoured by the Werewolves."),
    "nameless.death.bitten": _("One of you was killed by the Demon Dog."),
    "nameless.death.revenge": _("One of you fell to the Old Man’s revenge."),
    "nameless.death.poisoned": _("One of you drank the Witch’s poison."),
    "nameless.death.shot": _("One of you fell to the Hunter’s shot."),
    "nameless.death.heartbreak": _("One of you died of a broken heart."),
    "nameless.death.vote": _("The village has executed one of you."),
    "nameless.shot.fired": _("The Hunter takes aim, and fires."),
    "nameless.shot.held": _("The Hunter lowers his gun."),
    "nameless.trial.proposed": _("One of you stands accused."),
    "nameless.trial.seconded": _("The accusation is seconded."),
    "nameless.trial.lapsed": _("The accusation is dropped."),
    "nameless.trial.failed": _("The accused is spared."),
    "nameless.step.verdict": _SHARED["nameless.step.count"],
}
