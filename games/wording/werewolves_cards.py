"""The cards of Werewolves."""

from django.utils.translation import gettext_lazy as _

from .book import Book

CARDS: Book = {
    "card.werewolf.name": _("Werewolf"),
    "card.werewolf.epithet": _("a neighbour by day"),
    "card.werewolf.rule": _(
        "Every night, choose a victim with the other Werewolves. By day, pass for a Villager."
    ),
    "card.doctor.name": _("Doctor"),
    "card.doctor.epithet": _("makes house calls after dark"),
    "card.doctor.rule": _(
        "Every night, protect one player from every attack, though not from a broken heart. You "
        "may choose yourself, and the same player as often as you like."
    ),
    "card.little_girl.name": _("Little Girl"),
    "card.little_girl.epithet": _("only pretends to sleep"),
    "card.little_girl.rule": _("You may peek at any time of the night. Do not get caught."),
    "card.old_man.name": _("Old Man"),
    "card.old_man.epithet": _("will not go quietly"),
    "card.old_man.rule": _(
        "If you are killed at night, you may kill someone in revenge. If you are executed, you "
        "may not."
    ),
    "card.cupid.name": _("Cupid"),
    "card.cupid.epithet": _("two hearts, one arrow"),
    "card.cupid.rule": _(
        "On the first night, link two lovers; you may be one. When one dies, so does the other."
    ),
    "card.seer.name": _("Seer"),
    "card.seer.epithet": _("reads the crystal"),
    "card.seer.rule": _("Every night, learn the true card of one other player."),
    "card.witch.name": _("Witch"),
    "card.witch.epithet": _("one to cure, one to kill"),
    "card.witch.rule": _(
        "You have two potions, each good once, and may use both in one night. One saves the "
        "Werewolves’ victim, even you; the other kills any other player."
    ),
    "card.hunter.name": _("Hunter"),
    "card.hunter.epithet": _("sleeps with a loaded gun"),
    "card.hunter.rule": _("When your death is told, you may shoot one living player."),
    "card.fool.name": _("Fool"),
    "card.fool.epithet": _("dreams of the scaffold"),
    "card.fool.rule": _(
        "Get the village to execute you: the game ends at once, and you alone win. Any other "
        "death wins you nothing."
    ),
    "card.butler.name": _("Demon Butler"),
    "card.butler.epithet": _("keeps the kennel’s key"),
    "card.butler.rule": _(
        "Every night, choose whether to let the Demon Dog out. Once you are dead, it is out for "
        "good. You win with the Villagers."
    ),
    "card.dog.name": _("Demon Dog"),
    "card.dog.epithet": _("waits behind the door"),
    "card.dog.rule": _(
        "Every night, choose a victim, who dies only if you have been let out. You win with the "
        "Werewolves, but you do not know them, nor they you."
    ),
    "card.villager.name": _("Villager"),
    "card.villager.epithet": _("sharp eyes and a free tongue"),
    "card.villager.rule": _("You have no power. Watch, listen, and bring the Werewolves to trial."),
}
