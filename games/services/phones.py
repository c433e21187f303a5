"""Moving a seat from one phone to another, or to none. Only the host can."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from games.engine import SetPhones
from games.models import Person, SeatRequest
from games.tables.devices import request_word
from games.tables.loading import LoadedTable
from games.tables.refusals import Refusal

from .changes import changing
from .play import apply_command

MOST_REQUESTS = 50


def ask_for_seat(table_id: int, person_id: int, device: str, language: str) -> None:
    """It takes the place of any earlier request from that phone."""
    with changing(table_id) as loaded:
        person = loaded.require_person(person_id)
        if person.device == device:
            raise Refusal(_("This phone already has that seat."))
        if len(loaded.seat_requests) >= MOST_REQUESTS:
            raise Refusal(_("Too many phones are waiting. Ask the host to answer them."))
        request = loaded.request_from(device)
        if request is None:
            request = SeatRequest(table=loaded.table, device=device)
            loaded.seat_requests.append(request)
        request.person, request.language = person, language
        request.save()


def withdraw_request(table_id: int, device: str) -> None:
    with changing(table_id) as loaded:
        drop_requests(loaded, lambda request: request.device == device)


def answer_request(table_id: int, person_id: int, word: str, *, approve: bool) -> None:
    """The request is the one for that person whose phone shows that `word`."""
    with changing(table_id) as loaded:
        asking = drop_requests(
            loaded,
            lambda each: each.person_id == person_id and request_word(each) == word,
        )
        # Two phones with the same number cannot be told apart, so neither gets the seat.
        if not asking or (approve and len(asking) > 1):
            raise Refusal(_("That request is no longer open."))
        if approve:
            person = loaded.require_person(person_id)
            person.language = asking[0].language
            _give_phone(loaded, person, asking[0].device)


def make_phoneless(table_id: int, person_id: int) -> None:
    with changing(table_id) as loaded:
        _give_phone(loaded, loaded.require_person(person_id), "")


def drop_requests(loaded: LoadedTable, which: Callable[[SeatRequest], bool]) -> list[SeatRequest]:
    """Inside `changing`: delete those requests, and return them."""
    dropped = list(filter(which, loaded.seat_requests))
    for request in dropped:
        loaded.seat_requests.remove(request)
        request.delete()
    return dropped


def _give_phone(loaded: LoadedTable, person: Person, device: str) -> None:
    """A phone holds one seat, so whoever lent it has none."""
    if lender := loaded.holder_of(device):
        lender.device = ""
    if device:
        loaded.table.people.filter(device=device).update(device="")
    person.device = device
    person.save(update_fields=["device", "language"])
    if loaded.game and loaded.playing and loaded.phoneless != loaded.game.phoneless:
        apply_command(loaded, SetPhones(loaded.phoneless))
