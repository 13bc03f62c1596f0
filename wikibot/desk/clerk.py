"""What all of the desk's requests share."""

import threading
from collections.abc import Callable
from datetime import datetime
from typing import cast

from flask import abort, current_app

from wikibot import limits
from wikibot.config import Config, Desk
from wikibot.desk.lookout import Lookout, Sighting
from wikibot.desk.throttle import Throttle
from wikibot.store import Store


class Clerk:
    def __init__(self, config: Config, next_turn: Callable[[], datetime | None]) -> None:
        self.config, self.terms, self.next_turn = config, config.terms, next_turn
        self.url = (config.desk or Desk()).url
        self.store = Store(config.store)
        self.lookout = Lookout(config, self.store)
        self.requests = Throttle(limits.DESK_REQUESTS)
        self.drafts = Throttle(limits.DESK_DRAFTS)
        # Reading a draft is the one slow thing that anyone may ask for, so it never has all the threads.
        self.draft_readers = threading.BoundedSemaphore(2)

    def close(self) -> None:
        self.lookout.close()
        self.store.close()


def clerk() -> Clerk:
    return cast(Clerk, current_app.extensions["clerk"])


def sighted() -> Sighting:
    sighting = clerk().lookout.latest()
    if sighting is None:
        abort(503, "The desk has not been able to read the wiki yet, so it can take no orders. Try again shortly.")
    return sighting
