"""The secret orders and the journal of turns, in one SQLite file."""

from pathlib import Path

from wikibot.store.database import Database
from wikibot.store.hand import Hand
from wikibot.store.orders import Orders, Seen
from wikibot.store.settings import Settings
from wikibot.store.tokens import Tokens
from wikibot.store.turns import Turns

__all__ = ["Seen", "Store"]


class Store(Database):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.turns = Turns(self)
        self.orders = Orders(self, self.turns)
        self.hand = Hand(self, self.turns)
        self.settings = Settings(self)
        self.tokens = Tokens(self)
