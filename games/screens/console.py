"""The host's console."""

from games.engine import Dealing, LookAtCards, Phrase, PublicView
from games.history.distinctions import DistinctionText
from games.viewers.console import ConsoleView, PersonView, RehearsalView, RunningGameView
from games.viewers.room import RoomView

from . import common, lobby
from .regions import Regions, region


def regions(room: RoomView, console: ConsoleView, language: str) -> Regions:
    found = {
        **dict.fromkeys(("prompt", "watch", "players", "setup", "tools", "ending"), ""),
        **common.backdrop(room, language),
        "requests": region("console/requests", language, requests=console.requests),
        "invitation": region("console/invitation", language, invitation=room.invitation),
        "sound": common.sound(room, "console", language),
        "rules": region("console/rules", language, rules=room.words.rules),
    }
    if console.lobby:
        found |= lobby.regions(room, console.lobby, console.people, language)
    if console.game and room.game:
        found |= _game(room, room.game, console.game, console.people, language)
    if room.chronicle:
        found |= _reveal(room, console.distinctions, language)
    if console.rehearsal:
        found |= _rehearsal(room, console.rehearsal, language)
    return found


def _game(
    room: RoomView,
    public: PublicView,
    game: RunningGameView,
    people: tuple[PersonView, ...],
    language: str,
) -> Regions:
    words, night, host, awaiting = room.words, room.night, game.host, game.awaiting_cards
    passing_now = bool(awaiting) and host.prompt is not None and host.prompt.step == LookAtCards.key
    return {
        "prompt": region("console/prompt_id", language, prompt=host.prompt_id),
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
            players=people,
            to_pass=bool(awaiting) and not passing_now,
            on_screens=game.dealing in (Dealing.TO_PHONES, Dealing.PASSED_ROUND),
        ),
        "tools": region(
            "console/tools", language, words=words, undo=host.undo, paused=host.paused, night=night
        ),
        "ending": region(
            "console/ending",
            language,
            begun=public.round > 0,
            can_redeal=game.dealing != Dealing.REAL_DECK,
            deals=room.deals,
        ),
    }


def _reveal(room: RoomView, distinctions: tuple[DistinctionText, ...], language: str) -> Regions:
    place = room.slides.index(room.slide)
    step = region(
        "console/reveal",
        language,
        words=room.words,
        chronicle=room.chronicle,
        slide=room.slide,
        place=place,
        following=next(iter(room.slides[place + 1 :]), ""),
        distinctions=distinctions,
        deals=room.deals,
        hosting=True,
    )
    return {"step": step, "ending": region("console/again", language, deals=room.deals)}


def _rehearsal(room: RoomView, rehearsal: RehearsalView, language: str) -> Regions:
    return {
        "rehearsal": region(
            "console/rehearsal",
            language,
            words=room.words,
            playing=rehearsal.playing,
            entry=rehearsal.entry,
            may_skip=rehearsal.may_skip,
            may_erupt=rehearsal.may_erupt,
        ),
        "practice_phone": region("console/practice_phone", language, people=rehearsal.phones),
    }
