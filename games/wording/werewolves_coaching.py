"""What coaches a new Narrator and a new table."""

from django.utils.translation import gettext_lazy as _

from .book import Book

COACHING: Book = {
    "step.briefing": _("How the game works"),
    "coach.game": _(
        "We are a lonely village, and some of us are Werewolves. At night we close our eyes and "
        "they kill. By day we talk, and may execute one suspect. I narrate, and do not play."
    ),
    "coach.goal": _(
        "The Villagers win when the Werewolves’ whole team is gone, and the Werewolves when the "
        "Villagers’ is. Your card is secret: say what you like about it, but never show it."
    ),
    "coach.card.werewolf": _("The Werewolves wake together each night and devour one player."),
    "coach.card.doctor": _("The Doctor protects one player each night, and may be that player."),
    "coach.card.little_girl": _("The Little Girl may peek at night, as long as nobody notices."),
    "coach.card.old_man": _("The Old Man, if he is killed at night, takes someone with him."),
    "coach.card.cupid": _(
        "Cupid links two lovers. If one dies, the other dies of a broken heart; if both are alive "
        "at the end, they win."
    ),
    "coach.card.seer": _("The Seer learns one player’s card each night."),
    "coach.card.witch": _(
        "The Witch can save the Werewolves’ victim once, and poison someone once."
    ),
    "coach.card.hunter": _("The Hunter, when he dies, may shoot someone."),
    "coach.card.fool": _("The Fool is of neither team. If you execute him, he alone wins."),
    "coach.card.butler": _(
        "The Demon Butler is with the Villagers, and decides each night whether the Dog goes out. "
        "Once he is dead, nobody shuts it in."
    ),
    "coach.card.dog": _(
        "The Demon Dog is with the Werewolves, but they are strangers to each other. It picks a "
        "victim each night, and kills only when it is out."
    ),
    "coach.card.villager": _("The Villagers have no power but their wits and their votes."),
    "coach.unfair": _(
        "You will be guessing on far too little, so unfair things will happen. That is the game."
    ),
    "coach.for_the_game": _(
        "Be in it for the game. Bluff, accuse and be accused with a good heart: a fine game lost "
        "is worth more than a dull one won."
    ),
    "coach.early_death": _(
        "Dying early is no loss: you still win with your team, and there will be another game."
    ),
    "coach.dead_watch": _("The dead stay silent, but keep their eyes open and see everything."),
    "step.first_night": _("Before the first night"),
    "coach.silence": _(
        "At night, make no sound at all. A rustle betrays a Werewolf, or makes a Villager seem "
        "one. So keep still, and listen."
    ),
    "coach.quickly": _("When I call your card, open your eyes, point, and be quick about it."),
    "coach.eyes": _("Keep your eyes shut until I call you. If you look out of turn, you are out."),
    "coach.voice": _("I will move about and face any way I please. Read nothing into my voice."),
    "coach.gesture": _(
        "If you cannot tell who is being pointed at, ask aloud for a clearer gesture. Use the "
        "card’s name, never the player’s."
    ),
    "step.first_day": _("Before the first day"),
    "coach.accusing": _(
        "To accuse someone, you need another player to second you. Then we all vote, and more "
        "than half must say yes. An execution ends the day; so do three failed accusations."
    ),
    "coach.villagers": _("Villagers, talk: it is all you have. If someone is quiet, ask them why."),
    "coach.little_girl": _(
        "The Little Girl knows most, but once she says so she is the next victim. And anyone can "
        "claim to be her."
    ),
    "coach.werewolves": _(
        "Werewolves, steer the talk: an innocent executed doubles your kills. And note who is "
        "getting close to the truth."
    ),
    "coach.consensus": _(
        "Leave the talk alone. When most of them seem to agree, ask whether anyone will accuse."
    ),
    "coach.referee": _("If they quarrel over a rule, you are the referee: decide, and move on."),
}
