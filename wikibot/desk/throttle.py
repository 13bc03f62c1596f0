"""A limit on how often each caller may ask."""

import threading
import time
from collections.abc import Callable

_MINUTE = 60


class Throttle:
    """Each caller has a minute's allowance, which refills steadily."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.per_minute, self._clock, self._lock = per_minute, clock, threading.Lock()
        self._spent: dict[str, tuple[float, float]] = {}
        self._swept = clock()

    def allows(self, caller: str) -> bool:
        with self._lock:
            now = self._clock()
            if now - self._swept > _MINUTE:
                self._spent = {who: last for who, last in self._spent.items() if now - last[1] < _MINUTE}
                self._swept = now
            spent, then = self._spent.get(caller, (0, now))
            spent = max(0, spent - (now - then) * self.per_minute / _MINUTE)
            allowed = spent + 1 <= self.per_minute
            self._spent[caller] = spent + allowed, now
            return allowed
