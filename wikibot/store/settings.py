"""Small things to remember between commands."""

from wikibot.names import fold
from wikibot.store.database import Database

PAUSED = "paused"
"""While this holds a reason, the timer runs no turn."""


def pass_key(player: str) -> str:
    """Holds the number of the last turn when the player said "nothing today", so it lapses with the next."""
    return f"pass:{fold(player)}"


class Settings:
    """Every key exists, and is empty until it is set."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def get(self, key: str) -> str:
        rows = self._db.rows("SELECT value FROM settings WHERE key = ?", key)
        return str(rows[0]["value"]) if rows else ""

    def set(self, key: str, value: str) -> None:
        with self._db.transaction() as db:
            db.execute("REPLACE INTO settings VALUES (?, ?)", (key, value))
