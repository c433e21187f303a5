"""What a phone asks and tells at night, in a game with no host."""

from django.utils.translation import gettext_lazy as _, ngettext_lazy

from .book import Book

_SHARED: Book = {
    # A phone at night. Questions are of like length, so that none shows from the next chair.
    "ask.suspect": _("Whom do you suspect the most tonight?"),
    "ask.trust": _("In your heart, do you trust %(who)s?"),
    "ask.peek": _("Do you peek, at the risk of being seen?"),
    "ask.look": _("Whose truth do you look into tonight?"),
    "tile.nobody": _("Nobody"),
    "tile.yes": _("Yes"),
    "tile.no": _("No"),
    "wave.pick_one": _("Tap one name. You can change it afterwards."),
    "wave.pick_or_not": _("Tap one name, or nobody. You can change it."),
    "wave.pick_two": _("Tap two names. Both of them will count."),
    "wave.first_counts": _("Tap two names. Only the first will count."),
    "wave.answer_one": _("Tap yes or no. You can change it afterwards."),
    "wave.answer_both": _("Answer both. You can change them afterwards."),
    "wave.noted": _("Noted. Head down, or tap to change it."),
    "wave.barred": _("Not %(who)s (%(term)s). Choose again."),
    "wave.new_card": _("Your card has changed. It is now: %(card)s."),
    "wave.pointing": ngettext_lazy(
        "%(who)s points to %(by)s.", "%(who)s point to %(by)s.", "players"
    ),
    "wave.idle.0": _("A shutter bangs, and then all is still."),
    "wave.idle.1": _("A cloud drifts slowly across the moon."),
    "wave.idle.2": _("Far away, a bell counts out the hours."),
    "wave.idle.3": _("The wind has dropped among the trees."),
    "wave.idle.4": _("Your candle has burnt almost to the end."),
    "wave.idle.5": _("A few drops of rain tap on the roof."),
    "wave.idle.6": _("The floor creaks as the house cools."),
    "wave.idle.7": _("A night bird calls, and none answers."),
    "wave.idle.8": _("The embers are going grey in the hearth."),
    "wave.idle.9": _("You turn over, and sleep will not come."),
    "wave.idle.10": _("The river murmurs under the old bridge."),
    "wave.idle.11": _("One by one, the stars are coming out."),
    # What a host would have told a player
    "night.glimpse": _("Night %(number)s: of %(who)s, one at least was hunting."),
    "night.no_glimpse": _("Night %(number)s: a peek showed nobody hunting."),
    "fact.caught": _("Night %(number)s: %(who)s was caught peeking."),
}

LOUGAWOU: Book = _SHARED | {
    "ask.debt": _("Who pays your debt, and gives you a card?"),
    "ask.partner": _("Whom do you take for your partner?"),
    "ask.protect": _("Whom do your leaves protect tonight?"),
    "ask.hunt": _("Whom does the pack take as its quarry?"),
    "ask.trance": _("Whom does your drum put into a trance?"),
    "ask.transform": _("Do you turn %(who)s into a Lougawou?"),
    "ask.save": _("Do you save the quarry, %(who)s?"),
    "ask.poison": _("For whom do you pour the killing bottle?"),
    "wave.must_choose": _("You cannot wait again. Choose, or lots will."),
    "wave.only_one": _("Only your first yes will count tonight."),
    "wave.transformed": _("La Diablesse has you: you will wake a Lougawou."),
    "fact.trances": _("In a trance already: %(who)s."),
}

WEREWOLVES: Book = _SHARED | {
    "ask.link": _("Which two do you link as lovers tonight?"),
    "ask.heal": _("Whom do you protect from harm tonight?"),
    "ask.devour": _("Whom do the Werewolves devour tonight?"),
    "ask.bite": _("Whom do you bite, if you are let out?"),
    "ask.save": _("Do you cure the victim, %(who)s?"),
    "ask.door": _("Do you let the Demon Dog out tonight?"),
    "ask.poison": _("To whom do you give your poison tonight?"),
    "ask.revenge": _("You are killed. Whom do you take along?"),
    "night.caught": _("Night %(number)s: %(by)s was caught peeking."),
}
