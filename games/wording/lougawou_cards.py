"""Lougawou's cards. A name is never translated; `sounds` says how to pronounce it."""

from django.utils.translation import gettext_lazy as _

from .book import Book

CARDS: Book = {
    "card.lougawou.name": "Lougawou",
    "card.lougawou.sounds": _("loo-gah-WOO"),
    "card.lougawou.epithet": _("the werewolf"),
    "card.lougawou.rule": _(
        "Every night, choose a quarry with the pack. By day, pass for a resident."
    ),
    "card.diablesse.name": "La Diablesse",
    "card.diablesse.sounds": _("lah dyah-BLESS"),
    "card.diablesse.epithet": _("Djablès, who leads astray"),
    "card.diablesse.rule": _(
        "Hunt with the pack. Once in the game, turn the quarry into a Lougawou instead of "
        "killing it."
    ),
    "card.manman_dlo.name": "Manman Dlo",
    "card.manman_dlo.sounds": _("mahn-mahn DLOH"),
    "card.manman_dlo.epithet": _("sees the truth in the water"),
    "card.manman_dlo.rule": _("Every night, learn the true card of one other player."),
    "card.quimboiseur.name": "Le Quimboiseur",
    "card.quimboiseur.sounds": _("luh kam-bwah-ZUR"),
    "card.quimboiseur.epithet": _("healer and killer"),
    "card.quimboiseur.rule": _(
        "You have two bottles, each good once: one saves the night’s quarry, the other kills "
        "any player but you, the quarry included."
    ),
    "card.dokte_fey.name": "Doktè Fèy",
    "card.dokte_fey.sounds": _("dok-teh FAY"),
    "card.dokte_fey.epithet": _("the protector"),
    "card.dokte_fey.rule": _(
        "Every night, protect one player from the pack: never yourself, nor the same player "
        "two nights running."
    ),
    "card.harponneur.name": "Le Harponneur",
    "card.harponneur.sounds": _("luh ar-poh-NUR"),
    "card.harponneur.epithet": _("the avenging harpooner"),
    "card.harponneur.rule": _("When you die, you may take one living player with you."),
    "card.ti_fi.name": "Ti Fi",
    "card.ti_fi.sounds": _("tee FEE"),
    "card.ti_fi.epithet": _("the spy"),
    "card.ti_fi.rule": _(
        "You may peek while the pack is awake. If it catches you, it may take you as its quarry."
    ),
    "card.business_woman.name": "La Business Woman",
    "card.business_woman.epithet": _("for better or for bankruptcy"),
    "card.business_woman.rule": _(
        "On the first night, choose a partner. You see each other’s card, and when one of you "
        "dies, so does the other."
    ),
    "card.potomitan.name": "La Potomitan",
    "card.potomitan.sounds": _("lah poh-toh-mee-TAHN"),
    "card.potomitan.epithet": _("the town’s pillar"),
    "card.potomitan.rule": _(
        "You survive the pack’s first attack, without knowing it. If the vote condemns you, "
        "the town loses its powers."
    ),
    "card.beke.name": "Le Béké",
    "card.beke.sounds": _("luh bay-KAY"),
    "card.beke.epithet": _("pays his debt with your life"),
    "card.beke.rule": _(
        "Deaths fill your debt. Then you take a player’s card and faction, and they become a "
        "resident. You may wait one night."
    ),
    "card.tanbouye.name": "La Tanbouyè",
    "card.tanbouye.sounds": _("lah tahn-boo-YEH"),
    "card.tanbouye.epithet": _("the trance drummer"),
    "card.tanbouye.rule": _(
        "Every night, put one player into a trance (two in a game of eight or more). You win "
        "alone once all the other living are in one."
    ),
    "card.resident.name": _("Resident"),
    "card.resident.epithet": _("a voice and a vote"),
    "card.resident.rule": _("You have no power. Watch, listen, and vote the pack out."),
}
