"""The names under which a journal has the work of a lesson's pieces."""

from collections import Counter
from collections.abc import Mapping


class Names:
    """`keys` gives the English lesson's key for each key of a translation."""

    def __init__(self, keys: Mapping[str, str]) -> None:
        self._keys, self._twins = keys, Counter[str]()

    def next_for(self, own_key: str) -> str:
        """Identical pieces are told apart by the order in which they are made."""
        key = self._keys.get(own_key, own_key)
        self._twins[key] += 1
        return key if self._twins[key] == 1 else f"{key}-{self._twins[key]}"

    def give_back(self, own_key: str) -> None:
        """The latest name for that key is free again."""
        self._twins[self._keys.get(own_key, own_key)] -= 1
