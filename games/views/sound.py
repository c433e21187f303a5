"""A room's screen or a phone takes the table's sound, or gives it up."""

from django.http import HttpRequest

from games.services import sound

from .guards import command, known_device, require_table


@command
def claim(request: HttpRequest, code: str) -> None:
    sound.claim(require_table(request, code).pk, known_device(request))


@command
def take_on_phone(request: HttpRequest, code: str) -> None:
    sound.take_on_phone(require_table(request, code).pk, known_device(request))


@command
def give_up(request: HttpRequest, code: str) -> None:
    sound.give_up(require_table(request, code).pk, known_device(request))
