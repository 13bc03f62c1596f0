"""The store's tables. To change them, append a migration; never edit one that has been released."""

import secrets
import sqlite3
from collections.abc import Callable

APPLICATION_ID = int.from_bytes(b"WkBt", "big")


def _version_1(db: sqlite3.Connection) -> None:
    for statement in (
        "CREATE TABLE dice (key BLOB NOT NULL)",
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE tokens (hash TEXT PRIMARY KEY, kind TEXT, player TEXT, created TEXT, used_by TEXT)",
        """CREATE TABLE turns (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            date TEXT NOT NULL,
            number INTEGER NOT NULL,
            stage TEXT NOT NULL,
            undone INTEGER NOT NULL DEFAULT 0,  -- how many times
            nonce TEXT,                         -- these three describe the commit
            revision INTEGER,
            time TEXT,
            alerts TEXT NOT NULL DEFAULT '[]',
            result TEXT
        )""",
        "CREATE INDEX turns_by_date ON turns (date)",
        "CREATE INDEX turns_by_number ON turns (number)",
        "CREATE INDEX turns_by_stage ON turns (stage)",
        "CREATE INDEX turns_by_nonce ON turns (nonce)",
        "CREATE TABLE attempts (nonce TEXT PRIMARY KEY, result TEXT NOT NULL)",
        """CREATE TABLE orders (
            received INTEGER PRIMARY KEY,
            player_key TEXT NOT NULL,
            id INTEGER NOT NULL,
            player TEXT NOT NULL,
            text TEXT NOT NULL,
            verb TEXT NOT NULL,
            name TEXT NOT NULL,
            choices TEXT NOT NULL,
            lot INTEGER NOT NULL,
            amount INTEGER NOT NULL,
            seen_turn INTEGER NOT NULL,
            seen_revision INTEGER NOT NULL,
            request_key TEXT,
            turn INTEGER REFERENCES turns,        -- NULL until sealed
            resolved INTEGER NOT NULL DEFAULT 0,  -- the turn set the status, so an undo takes it back
            status TEXT NOT NULL DEFAULT 'pending',
            reason TEXT,
            UNIQUE (player_key, id),
            UNIQUE (player_key, request_key)
        )""",
        "CREATE INDEX orders_by_turn ON orders (turn, player_key)",
        "CREATE INDEX orders_pending ON orders (received) WHERE status = 'pending'",
        "CREATE TABLE players (key TEXT PRIMARY KEY)",
        "CREATE TABLE hand (id INTEGER PRIMARY KEY, name TEXT NOT NULL, text TEXT NOT NULL, turn REFERENCES turns)",
        "CREATE INDEX hand_by_turn ON hand (turn)",
    ):
        db.execute(statement)
    db.execute("INSERT INTO dice VALUES (?)", (secrets.token_bytes(32),))


MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [_version_1]
"""A file's `user_version` is the number of these that it has been through."""
