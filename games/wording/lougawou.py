"""Lougawou's phrases. Card names are never translated, so they are plain strings."""

from django.utils.translation import gettext_lazy as _, ngettext_lazy

from .book import Book
from .lougawou_cards import CARDS

PHRASES: Book = CARDS | {
    "rules.lougawou": "Lougawou",
    "rules.lougawou.about": _(
        "Saint-Pierre, Martinique, 1902. The pack kills by night; the town debates and votes "
        "by day. The town wins when no pack card is left alive, the pack when it alone is."
    ),
    "faction.town": _("The town"),
    "faction.pack": _("The pack"),
    "faction.alone": _("Plays alone"),
    "side.town": _("The town"),
    "side.pack": _("The pack"),
    "side.alone": "La Tanbouyè",
    "ending.town": _("The last of the pack has fallen. The town wins!"),
    "ending.pack": _("Saint-Pierre belongs to the Lougawou. The pack wins!"),
    "ending.alone": _("Everyone dances to her drum. La Tanbouyè wins alone!"),
    "badge.mayor": _("Mayor"),
    "moment.morning": _("Morning"),
    "moment.vote": _("The vote"),
    "moment.tie": _("A tie"),
    "moment.verdict": _("The verdict"),
    "deck.no_pack": _("The deck needs one pack card at least."),
    "deck.no_town": _("The deck needs one town card at least."),
    "setting.debate_seconds": _("Length of the debate"),
    "setting.debate_seconds.60": _("1 minute"),
    "setting.debate_seconds.120": _("2 minutes"),
    "setting.debate_seconds.180": _("3 minutes"),
    "setting.debate_seconds.240": _("4 minutes"),
    "setting.debate_seconds.300": _("5 minutes"),
    "setting.debate_seconds.420": _("7 minutes"),
    "setting.debate_seconds.600": _("10 minutes"),
    "barred.last_night": _("protected last night"),
    "barred.pack": _("in the pack"),
    "barred.not_quarry": _("not the quarry"),
    "barred.in_trance": _("in a trance"),
    "barred.not_tied": _("not tied"),
    # The Mayor
    "step.election": _("The Mayor’s election"),
    "election.say": _("The town may elect a Mayor. Who stands? Raise your hand."),
    "verb.elect": _("Mark who stands"),
    "verb.elect.hint": _("Tap all who stand. Lots decide between several."),
    "verb.elect.go": _("Elect"),
    "verb.elect_by_hands": _("Count the hands"),
    "verb.elect_by_hands.go": _("Elect"),
    "verb.skip_election": _("No election"),
    "mayor.elected": _("%(who)s is elected Mayor."),
    "mayor.drawn": _("Lots are drawn: %(who)s is Mayor."),
    "mayor.powers": _("The Mayor’s hand counts double, and the Mayor breaks ties."),
    "hands.election": ngettext_lazy(
        "%(number)s hand for %(who)s as Mayor.", "%(number)s hands for %(who)s as Mayor.", "number"
    ),
    # The night
    "step.nightfall": _("Nightfall"),
    "nightfall.say": _("Night falls on Saint-Pierre. Everyone, close your eyes."),
    "nightfall.offer": _(
        "The pack is as many as all the others. You may call the game for it, or play on."
    ),
    "verb.award": _("Call the game for the pack"),
    "awarded": _("The host called the game for the pack."),
    "step.debt": "Le Béké",
    "debt.say": _("Le Béké wakes. His debt is full: he points to the player who will pay it."),
    "debt.after": _("Le Béké goes back to sleep. If I touch you, you have paid his debt."),
    "debt.look": _("If I touched you, look at your card, then close your eyes again."),
    "verb.debt": _("Impose the debt"),
    "verb.wait": _("He waits a night"),
    "night.debt": _("%(by)s imposed the debt on %(who)s."),
    "night.wait": _("%(by)s put the debt off for a night."),
    "card.taken": _("%(who)s collected the debt and became %(card)s."),
    "card.given_up": _("%(who)s paid the debt and became a resident."),
    "step.partner": "La Business Woman",
    "partner.say": _("La Business Woman wakes, and points to her partner."),
    "partner.after": _(
        "La Business Woman goes back to sleep. If I touch you, you are her partner."
    ),
    "verb.partner": _("Make them partners"),
    "night.partner": _("%(by)s’s partner is %(who)s: %(card)s."),
    "step.partners": _("The partners"),
    "partners.say": _(
        "The two partners wake. Look at each other, then hold your own card to see the other’s. "
        "If one of you dies, so does the other."
    ),
    "partners.after": _("The partners go back to sleep."),
    "step.look": "Manman Dlo",
    "look.say": _("Manman Dlo wakes, and points to the player whose truth she seeks."),
    "look.see": _("Manman Dlo, look into the water: hold your card."),
    "look.after": _("Manman Dlo goes back to sleep."),
    "verb.look": _("Show her this card"),
    "night.look": _("Night %(number)s: the water showed %(who)s as %(card)s."),
    "step.protect": "Doktè Fèy",
    "protect.say": _("Doktè Fèy wakes, and points to the player he protects tonight."),
    "protect.after": _("Doktè Fèy goes back to sleep."),
    "verb.protect": _("Protect"),
    "night.protect": _("%(by)s protected %(who)s."),
    "step.hunt": _("The pack"),
    "hunt.say": _("The pack wakes, and points to its quarry."),
    "hunt.ti_fi": _("Ti Fi may peek, at her own risk."),
    "hunt.after": _("The pack goes back to sleep."),
    "verb.pack.go": _("Take the quarry"),
    "night.quarry": _("The pack chose %(who)s."),
    "step.caught": _("Ti Fi was caught"),
    "verb.caught": _("Ti Fi was caught"),
    "night.caught": _("%(by)s was caught peeking."),
    "step.transform": "La Diablesse",
    "transform.say": _(
        "La Diablesse wakes. Does she turn the quarry into a Lougawou? She nods, or shakes "
        "her head."
    ),
    "transform.after": _(
        "La Diablesse goes back to sleep. If I touch you, you will wake as a Lougawou."
    ),
    "verb.transform": _("Transform"),
    "night.transform": _("%(by)s chose to transform %(who)s."),
    "card.transformed": _("%(who)s was transformed into a Lougawou."),
    "step.save": _("Le Quimboiseur: the saving bottle"),
    "save.say": _(
        "Le Quimboiseur wakes. If he still has the saving bottle, I show him the quarry. "
        "Does he pour it?"
    ),
    "save.show": _("Point to %(who)s."),
    "verb.save": _("Save"),
    "night.save": _("%(by)s poured the saving bottle for %(who)s."),
    "step.poison": _("Le Quimboiseur: the killing bottle"),
    "poison.say": _("Does Le Quimboiseur pour the killing bottle? If so, he points."),
    "poison.after": _("Le Quimboiseur goes back to sleep."),
    "verb.poison": _("Pour the killing bottle"),
    "night.poison": _("%(by)s poured the killing bottle for %(who)s."),
    "step.trance": "La Tanbouyè",
    "trance.say": _("La Tanbouyè wakes, and points to whoever her drum puts into a trance."),
    "trance.after": _("La Tanbouyè goes back to sleep."),
    "verb.trance": _("Put into a trance"),
    "night.trance": _("%(by)s put %(who)s into a trance."),
    # What a phone shows under its card
    "fact.pack": ngettext_lazy("%(who)s hunts with you.", "%(who)s hunt with you.", "players"),
    "fact.pack_alone": _("You hunt alone."),
    "fact.pack_tonight": _("You have been transformed. You will meet the pack at nightfall."),
    "fact.no_transformation": _("You can no longer transform anyone."),
    "fact.no_saving_bottle": _("You no longer have the saving bottle."),
    "fact.no_killing_bottle": _("You no longer have the killing bottle."),
    "fact.no_partnering": _("The first night is over: this card can no longer choose a partner."),
    "fact.no_waiting": _("You have used your one wait."),
    "fact.power_lost": _("The town has lost its powers, and this card’s with them."),
    # Dawn and the morning
    "step.dawn": _("Dawn"),
    "dawn.ready": _("Every card has been called. Eyes stay closed until you have seen the news."),
    "verb.dawn": _("Bring the dawn"),
    "step.morning": _("Morning"),
    "morning.say": _("The sun rises over the bay. Everyone, open your eyes."),
    "morning.dead": ngettext_lazy(
        "%(who)s died in the night.", "%(who)s died in the night.", "players"
    ),
    "morning.quiet": _("Nobody died in the night."),
    "morning.look": _("Everyone, look at your own card again."),
    "stopped.leaves": _("Doktè Fèy’s leaves saved %(who)s."),
    "stopped.bottle": _("The saving bottle saved %(who)s."),
    "stopped.toughness": _("%(who)s withstood the attack, as La Potomitan does once."),
    # Deaths
    "death.attack": _("%(who)s was killed by the pack."),
    "death.bottle": _("%(who)s drank the killing bottle."),
    "death.bankruptcy": _("%(who)s lost a partner, went bankrupt and died."),
    "death.harpoon": _("%(who)s died by the harpoon."),
    "death.vote": _("The town condemned %(who)s."),
    "powers_lost": _("The town has felled its own pillar: it loses all its powers."),
    "step.harpoon": _("The harpoon"),
    "harpoon.say": _("%(who)s, you have one last throw. Point to a player, or lower the harpoon."),
    "verb.harpoon": _("Throw the harpoon"),
    "verb.decline": _("He lowers it"),
    "harpoon.thrown": _("%(by)s threw the harpoon at %(who)s."),
    "harpoon.declined": _("%(by)s lowered the harpoon."),
    # The debate and the vote
    "step.open_debate": _("The debate"),
    "open_debate.say": _("The pack is among you. Talk it over. The dead stay silent."),
    "verb.start_debate": _("Start the clock"),
    "step.debate": _("The debate"),
    "debate.time_up": _("Time is up."),
    "verb.open_vote": _("Open the vote"),
    "step.vote": _("The vote"),
    "vote.say": _("On three, point to the player you would condemn. You may abstain."),
    "vote.mayor": _("As Mayor, %(who)s counts double."),
    "vote.second": _("A second vote, against %(who)s only. On three, point."),
    "verb.totals": _("Totals"),
    "verb.totals.go": _("See the result"),
    "verb.hands": _("Hand by hand"),
    "verb.hands.go": _("See the result"),
    "verb.refuse": _("The town condemns nobody"),
    "step.count": _("The result"),
    "vote.tally": ngettext_lazy(
        "%(who)s: %(number)s vote.", "%(who)s: %(number)s votes.", "number"
    ),
    "count.condemns": _("Confirming condemns %(who)s."),
    "count.no_hands": _("No hand was raised: nobody will be condemned."),
    "count.tied_again": _("%(who)s are tied again: nobody will be condemned."),
    "count.second_vote": _("%(who)s are tied: a second vote will follow."),
    "count.mayor_decides": _("%(who)s are tied: the Mayor will decide."),
    "vote.tied": _("%(who)s are tied."),
    "vote.nobody": _("Nobody is condemned today."),
    "step.tie_break": _("The Mayor decides"),
    "tie_break.say": _("%(by)s, as Mayor you break the tie: %(who)s."),
    "verb.decide": _("Condemn"),
    "vote.decided": _("%(by)s, as Mayor, chose %(who)s."),
    "hands.first": _("%(by)s voted against %(who)s."),
    "hands.second": _("In the second vote, %(by)s voted against %(who)s."),
    # The end
    "end.partners": _("%(who)s were partners."),
    "end.trances": ngettext_lazy(
        "%(who)s was in a trance.", "%(who)s were in a trance.", "players"
    ),
}
