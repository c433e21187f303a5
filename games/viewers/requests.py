"""The phones that ask for a seat, as whoever answers them sees them."""

from dataclasses import dataclass

from games.models import SeatRequest
from games.tables.devices import request_word
from games.tables.loading import LoadedTable
from games.tables.roster import is_spare


@dataclass(frozen=True)
class RequestView:
    """A phone asks for the seat of that person."""

    person: int
    name: str
    word: str
    #: Who would be left without a phone.
    lender: str
    #: Whether the lender may be a second name of the player who asks, and would then go.
    spare: bool


def request_views(loaded: LoadedTable) -> tuple[RequestView, ...]:
    return tuple(_request_view(loaded, request) for request in loaded.seat_requests)


def _request_view(loaded: LoadedTable, request: SeatRequest) -> RequestView:
    person, lender = loaded.require_person(request.person_id), loaded.holder_of(request.device)
    lends, spare = (lender.name, is_spare(lender)) if lender else ("", False)
    return RequestView(person.pk, person.name, request_word(request), lends, spare)
