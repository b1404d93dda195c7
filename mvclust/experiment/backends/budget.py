"""Runs start only while the memory that they declare fits."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition

from mvclust._utils import memory


class Budget:
    """The memory of the runs under way, within `limit` bytes and what is really available."""

    def __init__(self, limit: float) -> None:
        self._limit = limit
        self._taken: list[float] = []
        self._at_rest = 0.0
        self._changed = Condition()

    def available(self) -> float:
        return min(self._limit, memory.available())

    @contextmanager
    def reserving(self, size: float) -> Iterator[bool]:
        """Wait for `size` bytes, or until no other run is left. Gives whether they are there."""
        with self._changed:
            while not (fits := size <= self._room()) and self._taken:
                self._changed.wait(1)
            self._taken.append(size)
        try:
            yield fits
        finally:
            with self._changed:
                self._taken.remove(size)
                self._changed.notify_all()

    def _room(self) -> float:
        """The bytes that one more run could have.

        Runs under way may not have reached their peaks, so these count in full against what was
        available before them. Other programs may have taken memory since, so that counts too.
        """
        now = self.available()
        if not self._taken:
            self._at_rest = now
        return min(now, self._at_rest - sum(self._taken))
