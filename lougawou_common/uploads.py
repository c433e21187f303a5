"""How large a request's body may be."""

from collections.abc import Callable
from typing import TypeVar

V = TypeVar("V", bound=Callable[..., object])

MAX_BODY_BYTES = 256 * 1024
#: For a view that `takes_a_file`, besides the rest of its body.
MAX_FILE_MEGABYTES = 10
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024


def takes_a_file(view: V) -> V:
    """Exempts the view from `MAX_BODY_BYTES`. It must check the file's size itself."""
    view.takes_a_file = True  # type: ignore[attr-defined]
    return view
