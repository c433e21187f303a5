"""A cache of texts that is limited by their length, where `lru_cache` would count them."""

from collections import OrderedDict
from collections.abc import Hashable
from threading import Lock

#: What an entry costs besides its text, so that many short ones count too.
ENTRY_CHARACTERS = 300


class RecentTexts:
    """Forgets what has gone unused the longest.

    Entries are filed by their key's hash, because keys are whole views, slow to hash and compare.
    """

    def __init__(self, most_characters: int) -> None:
        self.most_characters = most_characters
        self.characters = 0
        self._entries: OrderedDict[int, tuple[Hashable, str]] = OrderedDict()
        self._lock = Lock()

    def get(self, key: Hashable) -> str | None:
        place = hash(key)
        with self._lock:
            entry = self._entries.get(place)
            if entry:
                self._entries.move_to_end(place)
        return entry[1] if entry and entry[0] == key else None

    def put(self, key: Hashable, text: str) -> None:
        place = hash(key)
        with self._lock:
            if place in self._entries:
                self._forget(place)
            self._entries[place] = key, text
            self.characters += len(text) + ENTRY_CHARACTERS
            while self.characters > self.most_characters:
                self._forget(next(iter(self._entries)))

    def _forget(self, place: int) -> None:
        self.characters -= len(self._entries.pop(place)[1]) + ENTRY_CHARACTERS
