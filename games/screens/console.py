"""The host's console."""

from dataclasses import dataclass

from games import engine
from games.devices import request_word
from games.engine.dealing import PASSED_ROUND, REAL_DECK, TO_PHONES, LookAtCards, dealing
from games.engine.phrases import Phrase
from games.engine.state import Game
from games.engine.views import HostView, PublicView
from games.history.chronicle import Chronicle
from games.models import Distinction

from . import lobby, rehearsal
from .common import Showing
from .regions import Regions, region


@dataclass(frozen=True)
class Request:
    person: int
    name: str
    word: str
    #: Who would be left without a phone.
    lender: str


@dataclass(frozen=True)
class Player:
    person: int
    name: str
    has_phone: bool
    #: None for a latecomer.
    seat: int | None = None
    status: str = "alive"
    badges: tuple[str, ...] = ()
    has_seen: bool = True
    gone: bool = False


def regions(showing: Showing, language: str) -> Regions:
    room, public = showing.room, showing.public
    if showing.chronicle:
        own = _reveal(showing, showing.chronicle, language)
    elif room.game and public:
        own = _game(showing, room.game, public, language)
    else:
        own = lobby.regions(showing, language)
    return {
        **dict.fromkeys(("prompt", "watch", "players", "setup", "tools", "ending"), ""),
        **showing.backdrop(language),
        "requests": region("console/requests", language, requests=_requests(showing)),
        "invitation": region("console/invitation", language, invitation=showing.invitation),
        "sound": showing.sound("console", language),
        "rules": region("console/rules", language, rules=showing.words.rules),
        **own,
        **rehearsal.regions(showing, language),
    }


def _game(showing: Showing, game: Game, public: PublicView, language: str) -> Regions:
    words, night = showing.words, showing.night
    host, way = engine.host_view(game), dealing(game)
    on_screens = way in (TO_PHONES, PASSED_ROUND)
    awaiting = tuple(showing.room.awaiting_cards)
    passing_now = bool(awaiting) and host.prompt is not None and host.prompt.step == LookAtCards.key
    return {
        "prompt": f'<input type="hidden" name="prompt" value="{host.prompt_id}">',
        "watch": region("panels", language, words=words, panels=host.panels),
        "step": region(
            "console/step",
            language,
            words=words,
            prompt=host.prompt,
            beside=host.beside,
            unseen=Phrase("deal.unseen", who=awaiting) if awaiting else None,
            passing_now=passing_now,
            # By day someone may be looking over the host's shoulder.
            faces=host.faces if night else public.faces,
        ),
        "players": region(
            "console/players",
            language,
            words=words,
            players=_players(showing, host),
            to_pass=bool(awaiting) and not passing_now,
            on_screens=on_screens,
        ),
        "tools": region(
            "console/tools", language, words=words, undo=host.undo, paused=host.paused, night=night
        ),
        "ending": region(
            "console/ending",
            language,
            begun=public.round > 0,
            can_redeal=way != REAL_DECK,
            deals=showing.table.deals,
        ),
    }


def _reveal(showing: Showing, chronicle: Chronicle, language: str) -> Regions:
    slides, deals = showing.slides, showing.table.deals
    place = slides.index(showing.slide)
    listed = Distinction.objects.all() if showing.slide == "titles" else ()
    step = region(
        "console/reveal",
        language,
        words=showing.words,
        chronicle=chronicle,
        slide=showing.slide,
        place=place,
        following=slides[place + 1] if slides[place + 1 :] else "",
        distinctions=tuple((each.pk, each.text_in(language)) for each in listed),
        deals=deals,
        hosting=True,
    )
    return {"step": step, "ending": region("console/again", language, deals=deals)}


def _players(showing: Showing, host: HostView) -> tuple[Player, ...]:
    return tuple(
        Player(person.pk, person.name, bool(person.device))
        if (seat := person.seat) is None
        else Player(
            person.pk,
            person.name,
            bool(person.device),
            seat,
            host.faces[seat].status,
            host.faces[seat].badges,
            host.players[seat].has_seen,
            host.players[seat].gone,
        )
        for person in showing.room.people
    )


def _requests(showing: Showing) -> tuple[Request, ...]:
    names = {person.pk: person.name for person in showing.room.people}
    return tuple(
        Request(
            asked["person"],
            names[asked["person"]],
            request_word(device, asked["person"]),
            lender.name if (lender := showing.room.holder_of(device)) else "",
        )
        for device, asked in showing.table.requests.items()
    )
