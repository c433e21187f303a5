"""Werewolves, told in a village under the firs."""

from django.utils.translation import gettext_lazy as _

from games.wording.book import Variants

VARIANTS: Variants = {
    "dusk.say": (
        _("The sun drops behind the firs, and the bolts slide home. Everyone, close your eyes."),
        _("The flocks are in, and mist climbs from the torrent. Everyone, close your eyes."),
        _("The moon rises over the pass, round and white. Everyone, close your eyes."),
        _("The mill stops, and the inn puts out its lantern. Everyone, close your eyes."),
    ),
    "heal.say": (
        _("The night bell rings. Doctor, wake up, and point to the one you protect."),
        _("Your mare is saddled. Doctor, wake up, and point to the one you protect."),
        _("There is time for one visit. Doctor, wake up, and point to the one you protect."),
        _("Your bag is by the bed. Doctor, wake up, and point to the one you protect."),
    ),
    "heal.after": (
        _("Doctor, pull off your boots, and sleep."),
        _("Doctor, stable your mare, and sleep."),
        _("Doctor, blow out your lamp, and sleep."),
        _("Doctor, shut your bag, and sleep."),
    ),
    "devour.say": (
        _("A howl comes down from the forest. Werewolves, wake up, and point to your prey."),
        _("The moon slips through the shutters. Werewolves, wake up, and point to your prey."),
        _("The sheep huddle in the fold. Werewolves, wake up, and point to your prey."),
        _("Footprints in the snow turn to paws. Werewolves, wake up, and point to your prey."),
    ),
    "devour.after": (
        _("Werewolves, wipe your paws, and sleep."),
        _("Werewolves, draw in your claws, and sleep."),
        _("Werewolves, back to your beds, and sleep."),
        _("Werewolves, put on your faces, and sleep."),
    ),
    "door.say": (
        _(
            "A chain rattles at the manor. Demon Butler, wake up. Do you let the Dog out? Nod, or "
            "shake your head."
        ),
        _(
            "Something whines at the door. Demon Butler, wake up. Do you let the Dog out? Nod, or "
            "shake your head."
        ),
        _(
            "The key is warm in your pocket. Demon Butler, wake up. Do you let the Dog out? Nod, "
            "or shake your head."
        ),
        _(
            "It is time for your last round. Demon Butler, wake up. Do you let the Dog out? Nod, "
            "or shake your head."
        ),
    ),
    "door.after": (
        _("Demon Butler, take off your gloves, and sleep."),
        _("Demon Butler, wind the clock, and sleep."),
        _("Demon Butler, hang up your keys, and sleep."),
        _("Demon Butler, snuff the candles, and sleep."),
    ),
    "bite.say": (
        _(
            "Two embers open in the dark. Demon Dog, wake up. Point to the one you would kill if "
            "you were out."
        ),
        _(
            "The wind brings a scent. Demon Dog, wake up. Point to the one you would kill if you "
            "were out."
        ),
        _(
            "Your bowl is empty. Demon Dog, wake up. Point to the one you would kill if you were "
            "out."
        ),
        _(
            "A growl shakes the cellar. Demon Dog, wake up. Point to the one you would kill if you"
            " were out."
        ),
    ),
    "bite.after": (
        _("Demon Dog, lie down, and sleep."),
        _("Demon Dog, hide your fangs, and sleep."),
        _("Demon Dog, curl up, and sleep."),
        _("Demon Dog, drop your ears, and sleep."),
    ),
    "revenge.say": (
        _(
            "Old Man, if I touch you, your hour has come. Wake up, and point to the one you take "
            "with you."
        ),
        _(
            "Old Man, if I touch you, this night was your last. Wake up, and point to the one you "
            "take with you."
        ),
        _(
            "Old Man, if I touch you, you have one breath left. Wake up, and point to the one you "
            "take with you."
        ),
        _(
            "Old Man, if I touch you, death is at your door. Wake up, and point to the one you "
            "take with you."
        ),
    ),
    "revenge.after": (
        _("Old Man, lay down your stick, and sleep."),
        _("Old Man, let your pipe go out, and sleep."),
        _("Old Man, pull down your cap, and sleep."),
        _("Old Man, grumble no more, and sleep."),
    ),
    "daybreak.say": (
        _("The peaks turn pink, and the cock crows. Everyone, open your eyes."),
        _("The chapel bell wakes the valley. Everyone, open your eyes."),
        _("The mist lifts, and it smells of warm bread. Everyone, open your eyes."),
        _("One by one, the chimneys start to smoke. Everyone, open your eyes."),
    ),
    "daybreak.dead": (
        _("This morning, the village mourns %(who)s."),
        _("At the well, they wait in vain for %(who)s."),
        _("The gravedigger takes up his spade for %(who)s."),
        _("The night has taken %(who)s."),
    ),
    "daybreak.quiet": (
        _("Every door opens. Nobody has died."),
        _("The baker sells every loaf. Nobody has died."),
        _("The gravedigger can lie in. Nobody has died."),
        _("Everyone answers to their name. Nobody has died."),
    ),
    "death.devoured": (
        _("The Werewolves left nothing of %(who)s but a clog."),
        _("The Werewolves broke down the door, and devoured %(who)s."),
        _("The Werewolves dragged %(who)s off under the firs."),
        _("The Werewolves made their supper of %(who)s."),
    ),
    "death.bitten": (
        _("The Demon Dog was out, and it found %(who)s."),
        _("%(who)s did not run as fast as the Demon Dog."),
        _("The Demon Dog’s jaws closed on %(who)s."),
        _("Scorched paw prints lead to %(who)s: the Demon Dog."),
    ),
    "talk.say": (
        _("The village meets under the lime tree. Talk, then accuse. The dead stay silent."),
        _("The inn is full, and nobody drinks. Talk, then accuse. The dead stay silent."),
        _("At the wash-house, eyes slide sideways. Talk, then accuse. The dead stay silent."),
        _("Nobody goes to the fields today. Talk, then accuse. The dead stay silent."),
    ),
    "talk.crucial": (
        _("Take care: today’s vote is crucial."),
        _("No room for error: today’s vote is crucial."),
        _("The village hangs by a thread: today’s vote is crucial."),
        _("Weigh your words: today’s vote is crucial."),
    ),
    "propose.say": (
        _("Who steps forward to accuse %(who)s?"),
        _("Who dares accuse %(who)s aloud?"),
        _("Who brings the charge against %(who)s?"),
        _("Whose voice accuses %(who)s?"),
    ),
    "second.say": (
        _("One voice is not enough. Who else accuses %(who)s?"),
        _("Who will second the charge against %(who)s?"),
        _("Is there a second witness against %(who)s?"),
        _("Will anyone else stand against %(who)s?"),
    ),
    "trial.failed": (
        _("The village lets %(who)s go."),
        _("%(who)s can breathe again."),
        _("Too few hands: %(who)s walks free."),
        _("%(who)s has the benefit of the doubt."),
    ),
    "talk.ended": (
        _("The light fails, and nobody is executed."),
        _("The square empties, and nobody is executed."),
        _("The cows need milking. Nobody is executed."),
        _("Everyone goes home, and nobody is executed."),
    ),
    "death.vote": (
        _("The village has judged, and executes %(who)s."),
        _("The hands stay up: %(who)s is executed."),
        _("Rightly or wrongly, the village executes %(who)s."),
        _("They lead %(who)s to the old oak, and come back alone."),
    ),
    "look.say": (
        _("The crystal clouds over. Seer, wake up, and point to the one you would know."),
        _("A candle gutters by the cards. Seer, wake up, and point to the one you would know."),
        _("The stars are in their places. Seer, wake up, and point to the one you would know."),
        _("A dream tugs at your sleeve. Seer, wake up, and point to the one you would know."),
    ),
    "look.see": (
        _("Seer, the mist clears: hold your card."),
        _("Seer, a face takes shape: hold your card."),
        _("Seer, lean closer: hold your card."),
        _("Seer, the crystal never lies: hold your card."),
    ),
    "look.after": (
        _("Seer, cover your crystal, and sleep."),
        _("Seer, keep what you saw, and sleep."),
        _("Seer, pinch out your candle, and sleep."),
        _("Seer, draw your curtain, and sleep."),
    ),
    "save.say": (
        _("The pot boils. Witch, wake up. If you have the cure, here is the victim. Use it?"),
        _("Your cat hisses. Witch, wake up. If you have the cure, here is the victim. Use it?"),
        _("The herbs rustle. Witch, wake up. If you have the cure, here is the victim. Use it?"),
        _("An owl calls. Witch, wake up. If you have the cure, here is the victim. Use it?"),
    ),
    "poison.say": (
        _("And the black phial, Witch? If you pour it, point."),
        _("Nightshade and hemlock, Witch. If you pour them, point."),
        _("One drop would do, Witch. If you pour it, point."),
        _("The top shelf, Witch, behind the jars. If you pour it, point."),
    ),
    "poison.after": (
        _("Witch, bank your fire, and sleep."),
        _("Witch, cork your phials, and sleep."),
        _("Witch, call in your cat, and sleep."),
        _("Witch, hang up your ladle, and sleep."),
    ),
    "debate.say": (
        _("The village gathers at the well. Talk, and then we vote. The dead stay silent."),
        _("The inn is full already. Talk, and then we vote. The dead stay silent."),
        _("Nobody goes to the fields today. Talk, and then we vote. The dead stay silent."),
        _("The bell calls you to the square. Talk, and then we vote. The dead stay silent."),
    ),
    "vote.say": (
        _("The shadows lengthen. On three, point to the one you would execute. You may abstain."),
        _("Enough words. On three, point to the one you would execute. You may abstain."),
        _("The moon will not wait. On three, point to the one you would execute. You may abstain."),
        _("Take a last look. On three, point to the one you would execute. You may abstain."),
    ),
    "vote.nobody": (
        _("The rope stays on its hook: nobody is executed today."),
        _("The village cannot decide: nobody is executed today."),
        _("Everyone goes home to supper: nobody is executed today."),
        _("The scaffold stays empty: nobody is executed today."),
    ),
}
