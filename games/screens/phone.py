"""A phone: what every phone shows, and what only this one does."""

from dataclasses import replace

from games import engine
from games.devices import request_word
from games.engine.dealing import TO_PHONES, dealing
from games.engine.panels import Panel
from games.wording import Words

from .common import Showing
from .regions import Regions, region


def shared(showing: Showing, language: str) -> Regions:
    rules = Words(showing.words.rules)
    if showing.public:
        stage = showing.stage(language)
    else:
        stage = region("phone/lobby", language, names=showing.present)
    return {
        **showing.backdrop(language),
        "stage": stage,
        "rules": region("phone/rules", language, words=rules, deck=showing.deck),
    }


def languages(showing: Showing) -> dict[str, str]:
    """The language of each phone that belongs here: it holds a place, or is asking for one."""
    asking = {device: asked["language"] for device, asked in showing.table.requests.items()}
    holders = (each for each in showing.room.people if each.device and not each.is_practising)
    return asking | {each.device: each.language for each in holders}


def own(showing: Showing, device: str, language: str) -> Regions:
    room, table, public = showing.room, showing.table, showing.public
    person = room.holder_of(device)
    regions = dict.fromkeys(("request", "asked", "own", "secret", "leave"), "")
    if asked := table.requests.get(device):
        name = next(each.name for each in room.people if each.pk == asked["person"])
        word = request_word(device, asked["person"])
        regions["request"] = region("phone/request", language, name=name, word=word)
    if person is None:
        return regions
    if room.game is None or public is None or person.seat is None:
        regions["own"] = region("phone/waiting", language, name=person.name, late=bool(public))
        regions["leave"] = region("phone/leave_table", language)
        return regions
    if chronicle := showing.chronicle:
        regions["own"] = region(
            "phone/outcome",
            language,
            words=showing.words,
            player=chronicle.players[person.seat],
            game=chronicle.game,
            last=showing.slide == showing.slides[-1],
        )
        return regions
    view = engine.seat_view(room.game, person.seat)
    if not showing.night:
        regions["own"] = region(
            "phone/own",
            language,
            name=person.name,
            status=view.status,
            to_look=not view.has_seen and dealing(room.game) == TO_PHONES,
            morning=public.moment == "morning",
        )
    regions["asked"] = _asked(showing, view.panels, language)
    hand = replace(view, panels=())
    regions["secret"] = region(
        "phone/secret", language, words=showing.words, view=hand, deals=table.deals
    )
    if not view.gone:
        regions["leave"] = region("phone/leave_game", language, deals=table.deals)
    return regions


def _asked(showing: Showing, panels: tuple[Panel, ...], language: str) -> str:
    """What this player alone is being asked, with the text of the question that it names."""
    if not panels:
        return ""
    key = getattr(panels[0], "question", "")
    text = showing.question(key, language) if key else None
    words, deals = Words(showing.words.rules), showing.table.deals
    return region("panels", language, words=words, panels=panels, text=text, deals=deals)
