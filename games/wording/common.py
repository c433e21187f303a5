"""The phrases of the shared engine. A rule set may word any of them its own way."""

from django.utils.translation import gettext_lazy as _, ngettext_lazy

from .book import Book

PHRASES: Book = {
    # The script
    "deal.say": _(
        "Everyone has a secret card. Shield your phone, press and hold the card to see it, "
        "and tell nobody."
    ),
    "deal.show": _("Show %(who)s their card on this screen, out of everyone else’s sight."),
    "deal.real_deck": _(
        "Look at the card that you were dealt, show it to nobody, and keep it face down. If your "
        "card changes during the game, what I tell you counts, not what is printed."
    ),
    "deal.by_touch": _(
        "Nobody has a card yet. Tonight, while your eyes are closed, I will name each card and "
        "touch whoever gets it."
    ),
    "deal.passed_round": _(
        "This device goes round. When it shows your name, shield it, look at your card, hide it "
        "again and pass it on. Tell nobody."
    ),
    "deal.show_each": _("Go on once everyone has seen their card."),
    "deal.unseen": ngettext_lazy(
        "%(who)s has not seen their card.", "%(who)s have not seen their cards.", "players"
    ),
    "touch.say": _("If I touch you now, this is your card: %(card)s. %(term)s"),
    "touch.others": _("If I have not touched you, this is your card: %(card)s. %(term)s"),
    "call.watch_me": _("Look at me: I show you their card."),
    "call.pair_watch_me": _(
        "The two partners wake. Look at each other, then at me: I show you both your cards. "
        "If one of you dies, so does the other."
    ),
    "call.new_card": _("If you have taken a card, hold your own to see it."),
    "call.new_card_watch_me": _("If you have taken a card, look at me: I show it to you."),
    "call.touched_are": _("If I touched you, this is now your card: %(card)s."),
    "call.wakes": ngettext_lazy("%(who)s wakes.", "%(who)s wake.", "players"),
    "call.decoy": _("Nothing can be chosen. Wait as long as usual, then go on."),
    "call.touch": _("Walk round the circle and touch %(who)s."),
    "call.touch_nobody": _("Walk round the circle and touch nobody."),
    "end.unseen": _("The game is over. Nobody else knows yet."),
    "ending.nobody": _("The story ends here, and nobody wins."),
    "ending.abandoned": _("The game was abandoned."),
    "side.nobody": _("Nobody"),
    "side.abandoned": _("Abandoned"),
    "turned": _("%(who)s’s card is turned: %(card)s."),
    "left": _("%(who)s left the game."),
    "hands.voters_lost": _(
        "%(who)s can no longer vote or be chosen. Hands entered one by one have been corrected. "
        "Totals have been cleared: count them again."
    ),
    "night.pointed": _("%(by)s pointed to %(who)s."),
    "watch.card": _("%(card)s: %(who)s."),
    # A finished game's turning points
    "turn.first_death": _("The first to fall"),
    "turn.last_death": _("The last to fall"),
    "turn.mistake": _("A wrong verdict"),
    "turn.correction.revived": _("A second life"),
    "turn.loss": _("A loss"),
    # How the cards are dealt
    "setting.dealing": _("How the cards are dealt"),
    "setting.dealing.0": _("To the phones"),
    "setting.dealing.1": _("From a real deck"),
    "setting.dealing.2": _("By touch, on the first night"),
    "setting.dealing.3": _("By passing this device round"),
    # Steps, and the buttons that answer them
    "step.deal": _("The deal"),
    "step.touch": _("Giving the cards"),
    "step.end": _("The end"),
    "step.extend": _("One more minute"),
    "step.leaving": _("A player leaves"),
    "verb.on": _("Go on"),
    "verb.no_choice": _("No choice"),
    "verb.announce_end": _("Announce the end"),
    "verb.extend": _("One more minute"),
    "verb.leave": _("Leave"),
    "verb.point": _("They disagree"),
    "verb.pack": _("They agree"),
    "verb.point.hint": _("Tap someone who is pointed at."),
    "verb.point.go": _("Count the fingers"),
    "verb.night": _("Let night fall"),
    "verb.announce": _("Show it on every screen"),
    "verb.confirm": _("Confirm"),
    "verb.recount": _("Count again"),
    "moment.debate": _("The debate"),
    "moment.time_up": _("Time is up"),
    # Why a player cannot be tapped
    "barred.dead": _("dead"),
    "barred.left": _("left"),
    "barred.self": _("not oneself"),
    # Why a deck cannot be dealt
    "deck.too_few_players": ngettext_lazy(
        "This game needs %(number)s player at least.",
        "This game needs %(number)s players at least.",
        "number",
    ),
    "deck.too_many_players": ngettext_lazy(
        "This game seats %(number)s player at most.",
        "This game seats %(number)s players at most.",
        "number",
    ),
    "deck.unknown_card": _("One of these cards is not part of this game."),
    "deck.once": _("%(card)s can be in the deck only once."),
    "deck.too_many_cards": ngettext_lazy(
        "There is %(number)s card more than there are players. Take it out.",
        "There are %(number)s cards more than there are players. Take them out.",
        "number",
    ),
    "deck.too_few_cards": ngettext_lazy(
        "%(number)s card is missing.", "%(number)s cards are missing.", "number"
    ),
    "advice.unjudged": _("Simulated players cannot judge %(card)s, and play it with no power."),
    # Why a command changed nothing
    "refused.setting": _("This game has no such setting."),
    "refused.over": _("This game is over."),
    "refused.stale": _(
        "The game had already moved on, so that tap changed nothing. This is where it stands."
    ),
    "refused.not_now": _("That cannot be entered at this point of the game."),
    "refused.malformed": _("That entry makes no sense here. Nothing was changed."),
    "refused.target": _("%(who)s cannot be chosen (%(term)s)."),
    "refused.count": ngettext_lazy(
        "Choose %(number)s player.", "Choose %(number)s players.", "number"
    ),
    "refused.no_hand": _("%(who)s has no say in this."),
    "refused.own_hand": _("%(who)s cannot vote against themselves."),
    "refused.extra_hand": _("%(who)s has pointed too many times."),
    "refused.no_hands": _("Enter the hands for one player at least."),
    "refused.too_many_hands": ngettext_lazy(
        "That is too many hands: only %(number)s player can vote.",
        "That is too many hands: only %(number)s players can vote.",
        "number",
    ),
    "refused.uncounted_hand": _("%(by)s voted against %(who)s: count that hand in the total."),
    "refused.unplaced_hand": _("Everyone has voted, so say where %(by)s’s hand went."),
    "refused.redeal": _(
        "Without %(who)s, this deck no longer fits the table. Tap “Take the cards back and change "
        "the deck”, then remove whoever has left."
    ),
    "refused.already_left": _("%(who)s has already left."),
    "refused.nothing_to_undo": _("There is nothing more to undo."),
    "refused.paused": _("The clocks are already paused."),
    "refused.not_paused": _("The clocks are already running."),
}
