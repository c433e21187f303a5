"""What everyone in the room may know."""

from dataclasses import dataclass

from django.urls import reverse

from games import engine
from games.engine import PublicView
from games.history.chronicle import Chronicle, chronicle_of
from games.tables.access import finished_games
from games.tables.devices import tag_of
from games.tables.loading import LoadedTable
from games.wording import Words

from .slides import slides_of


@dataclass(frozen=True)
class Invitation:
    code: str
    #: Empty when no phone can reach the server.
    address: str

    @property
    def link(self) -> str:
        return self.address + reverse("phone", args=[self.code])

    @property
    def place(self) -> str:
        """The address as one would type it."""
        return self.address.partition("://")[2]


@dataclass(frozen=True)
class RoomView:
    words: Words
    invitation: Invitation
    #: The names of the people at the table, latecomers included.
    present: tuple[str, ...]
    deals: int
    #: The cards in play, or those that would be dealt now, with how many of each.
    deck: tuple[tuple[str, int], ...]
    #: None in the lobby.
    game: PublicView | None
    #: None until the end is announced.
    chronicle: Chronicle | None
    #: Those of the reveal or, before it, a blank and then each of tonight's cards.
    slides: tuple[str, ...]
    slide: str
    night: bool
    sound_source: str
    #: By this the device that plays the sound knows itself; empty if there is none.
    sound_tag: str


def room_view(loaded: LoadedTable) -> RoomView:
    """Anyone who has the table's code may be shown all of this."""
    table, game = loaded.table, loaded.game
    public = engine.public_view(game) if game else None
    deck = public.deck if public else loaded.rules.count_cards(loaded.next_game.deck)
    chronicle = None
    if game and game.over:
        chronicle = chronicle_of(finished_games().get(pk=table.game_id or 0))
    slides = slides_of(chronicle) if chronicle else ("", *dict(deck))
    return RoomView(
        words=loaded.words,
        invitation=Invitation(table.code, table.network.address),
        present=tuple(person.name for person in loaded.people),
        deals=table.deals,
        deck=deck,
        game=public,
        chronicle=chronicle,
        slides=slides,
        slide=slides[min(table.slide, len(slides) - 1)],
        night=game is not None and game.at_night,
        sound_source=table.sound.source,
        sound_tag=tag_of(table.sound.device),
    )
