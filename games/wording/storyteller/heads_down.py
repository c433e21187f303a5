"""The variants for a table with no host, where no eye closes and no hand is raised."""

from django.utils.translation import gettext_lazy as _

from games.wording.book import Variants

SAINT_PIERRE: Variants = {
    "nightfall.say": (
        _(
            "The lamps come on along Rue Victor-Hugo, and the shutters close. Heads down, and not "
            "a word."
        ),
        _(
            "The sun sinks into the roadstead, and the little frogs start to sing. Heads down, and"
            " not a word."
        ),
        _(
            "The last tram has gone by. Only the Roxelane still murmurs. Heads down, and not a "
            "word."
        ),
        _(
            "The mountain pulls a cloud over its head, and Saint-Pierre blows out its candles. "
            "Heads down, and not a word."
        ),
    ),
    "morning.say": (
        _("The cathedral rings, and the sun comes over the mountain. Everyone, look up."),
        _("The fishermen sound the conch on the shore. It is day. Everyone, look up."),
        _("It smells of coffee, and barrels roll on Place Bertin. Everyone, look up."),
        _("The first bird sings, and the washerwomen go down to the river. Everyone, look up."),
    ),
}

VILLAGE: Variants = {
    "dusk.say": (
        _("The sun drops behind the firs, and the bolts slide home. Heads down, and not a word."),
        _("The flocks are in, and mist climbs from the torrent. Heads down, and not a word."),
        _("The moon rises over the pass, round and white. Heads down, and not a word."),
        _("The mill stops, and the inn puts out its lantern. Heads down, and not a word."),
    ),
    "daybreak.say": (
        _("The peaks turn pink, and the cock crows. Everyone, look up."),
        _("The chapel bell wakes the valley. Everyone, look up."),
        _("The mist lifts, and it smells of warm bread. Everyone, look up."),
        _("One by one, the chimneys start to smoke. Everyone, look up."),
    ),
    "trial.failed": (
        _("The village lets %(who)s go."),
        _("%(who)s can breathe again."),
        _("Too few votes: %(who)s walks free."),
        _("%(who)s has the benefit of the doubt."),
    ),
    "death.vote": (
        _("The village has judged, and executes %(who)s."),
        _("The votes are counted: %(who)s is executed."),
        _("Rightly or wrongly, the village executes %(who)s."),
        _("They lead %(who)s to the old oak, and come back alone."),
    ),
}
