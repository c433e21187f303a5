"""What the day asks of the phones, and the phrases that having no host rewords."""

from django.utils.translation import gettext_lazy as _, ngettext_lazy

from .book import Book

_SHARED: Book = {
    # The lobby
    "setting.no_host": _("Who runs the game"),
    "setting.no_host.0": _("A host, at this console"),
    "setting.no_host.1": _("The app: everyone plays"),
    "setting.long_waves": _("Time to answer at night"),
    "setting.long_waves.0": _("Up to 45 seconds"),
    "setting.long_waves.1": _("Twice as long"),
    "setting.phone_votes": _("Votes"),
    "setting.phone_votes.0": _("By a show of hands"),
    "setting.phone_votes.1": _("On the phones"),
    "no_host.dealing": _("With no host, the cards can only be dealt to the phones."),
    "no_host.own_cards": _("Your own cards need a host to apply them. Take them out of the deck."),
    "no_host.phoneless": ngettext_lazy(
        "With no host, everyone needs a phone, and %(who)s has none.",
        "With no host, everyone needs a phone, and %(who)s have none.",
        "players",
    ),
    # What every screen says
    "now.night": _("Heads down, and not a word. A question is coming on your phone."),
    "now.dawn": _("The dead are answering Pelée. Heads down until dawn."),
    "now.news": _("Listen to the news. There is nothing to tap yet."),
    "survey.chooses": _("Waiting for %(who)s."),
    "survey.debate.about": ngettext_lazy(
        "The vote opens once %(number)s player is ready.",
        "The vote opens once %(number)s players are ready.",
        "number",
    ),
    "notice.minute": _("A minute was added to the clock."),
    "notice.leaving": _("Whoever opened the table entered that %(who)s has left."),
    "notice.redealt": _("Whoever opened the table has dealt the cards again."),
    "notice.new_opener": _("%(who)s now has the table’s controls, in their menu."),
    "notice.moved": _("%(who)s’s seat was moved to another phone."),
    # A phone by day: its question, and the words on its tiles
    "ballot.deal": _("Are you ready?"),
    "ballot.deal.yes": _("I have seen my card, and I am ready"),
    "ballot.debate": _("Are you ready to vote?"),
    "ballot.debate.yes": _("Ready to vote"),
    "ballot.debate.no": _("Not yet"),
    "ballot.vote.nobody": _("I abstain"),
    # A host at a vote on phones
    "step.ballots": _("On the phones"),
    "ballots.phoneless": _(
        "No phone: %(who)s. You will enter their hands once the ballots are in."
    ),
    "verb.close_ballots": _("Close it now"),
    "verb.by_hand": _("By a show of hands"),
    "step.add_hands": _("Those with no phone"),
    "add_hands.vote": _("%(who)s: on three, point. You may abstain."),
    "verb.add_hands": _("Hand by hand"),
    "verb.add_hands.go": _("See the result"),
    "verb.add_hands.hint": _("Tap a suspect."),
    "verb.add_ayes": _("Hand by hand"),
    "verb.add_ayes.go": _("Add them"),
    "verb.add_ayes.hint": _("Tap those whose hand is up."),
    "verb.no_hand": _("No hand is up"),
    "barred.has_phone": _("has a phone"),
    "step.no_host": _("The app is the host"),
    # Why a tap changed nothing
    "refused.closed": _("Too late: that is no longer being asked."),
    "refused.not_offered": _("That player can no longer be chosen."),
    "refused.unseen": _("Look at your card first."),
    "refused.in_pause": _("The game is paused. Tap again once it goes on."),
    "refused.no_host": _("This game has no host, so nobody may see or do that."),
}

LOUGAWOU: Book = _SHARED | {
    "mayor.nobody_stands": _("Nobody stands for Mayor."),
    "vote.drawn": _("The Mayor has not chosen, so lots decide."),
    "ballot.vote": _("Whom do you condemn?"),
    "ballot.stand": _("Do you stand for Mayor?"),
    "ballot.stand.yes": _("I stand"),
    "ballot.stand.no": _("Not me"),
    "ballot.tie_break": _("Which of the tied do you condemn?"),
    "ballot.harpoon": _("Whom do you take with you?"),
    "ballot.harpoon.nobody": _("I lower the harpoon"),
    "ballot.heir": _("Who gets the sash?"),
    "ballot.heir.nobody": _("No heir"),
    "add_hands.stand": _("%(who)s: raise your hand to stand for Mayor."),
    "step.ask_who_stands": _("The Mayor’s election"),
    "verb.ask_who_stands": _("Ask the phones who stands"),
}

WEREWOLVES: Book = _SHARED | {
    "survey.talk.about": ngettext_lazy(
        "The day ends once %(number)s player has nobody to accuse.",
        "The day ends once %(number)s players have nobody to accuse.",
        "number",
    ),
    "survey.verdict.about": ngettext_lazy(
        "%(who)s stands accused. It takes %(number)s vote.",
        "%(who)s stands accused. It takes %(number)s votes.",
        "number",
    ),
    "ballot.vote": _("Whom do you execute?"),
    "ballot.talk": _("Do you accuse anyone?"),
    "ballot.talk.yes": _("I have nobody to accuse"),
    "ballot.talk.no": _("I am still thinking"),
    "ballot.second": _("Do you second the accusation?"),
    "ballot.second.yes": _("I second it"),
    "ballot.second.no": _("Not me"),
    "ballot.verdict": _("What is your verdict?"),
    "ballot.verdict.yes": _("Yes: execute"),
    "ballot.verdict.no": _("No: spare"),
    "ballot.shoot": _("Whom do you shoot?"),
    "ballot.shoot.nobody": _("I lower my gun"),
    "add_hands.verdict": _("%(who)s: raise your hand for yes."),
}

#: By rule set, what is written in place of a phrase that speaks of a host or of open eyes.
REWORDED: dict[str, Book] = {
    "lougawou": {
        "card.ti_fi.rule": _(
            "Every night you may peek: you learn two names, of which one at least was hunting. "
            "One time in three the pack sees you, and you are not told."
        ),
    },
    "werewolves": {
        "card.little_girl.rule": _(
            "Every night you may peek: you learn two names, of which one at least was hunting. "
            "One time in three the Werewolves see you, and you are not told."
        ),
        "awarded": _("The Villagers are too few to recover: the game goes to the Werewolves."),
        "setting.day_seconds": _("Length of the day"),
    },
}
