"""A cache of rendered texts, limited by their length."""

from collections.abc import Hashable
from threading import Lock

from cachetools import LRUCache

#: What an entry costs besides its text, so that many short ones count too.
ENTRY_CHARACTERS = 300


class TextCache:
    """Forgets what has gone unused the longest. Any thread may use it.

    Entries are filed by their key's hash, because keys are whole views, slow to hash and compare.
    """

    def __init__(self, most_characters: int) -> None:
        self._entries: LRUCache[int, tuple[Hashable, str]] = LRUCache(
            most_characters, getsizeof=lambda entry: len(entry[1]) + ENTRY_CHARACTERS
        )
        self._lock = Lock()

    @property
    def characters(self) -> float:
        return self._entries.currsize

    def get(self, key: Hashable) -> str | None:
        place = hash(key)
        with self._lock:
            entry = self._entries.get(place)
        return entry[1] if entry and entry[0] == key else None

    def put(self, key: Hashable, text: str) -> None:
        place = hash(key)
        with self._lock:
            self._entries[place] = key, text
