"""The journal: each turn's stage, and what moving it on does to its orders. docs/exactly-once.md has the diagram."""

import hmac
import json
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from typing import Literal

from wikibot.names import fold
from wikibot.store.database import Database
from wikibot.store.result import Result

Stage = Literal["sealed", "committed", "done", "undoing", "undone", "abandoned", "elsewhere"]

_UNFINISHED = "stage IN ('sealed', 'committed', 'undoing', 'undone')"
_FAIL = "UPDATE orders SET status = 'failed', reason = ? WHERE status = 'pending'"


@dataclass(frozen=True)
class Entry:
    id: int
    date: date
    number: int
    stage: Stage
    undone: int
    """How many times."""
    nonce: str | None
    revision: int | None
    """Of the commit, as is `time`."""
    time: datetime | None
    alerts: tuple[str, ...]
    _result: str | None = field(repr=False)

    @cached_property
    def result(self) -> Result | None:
        """None before the commit, and for a turn performed elsewhere."""
        return Result.from_json(self._result) if self._result else None


class Turns:
    """Only the holder of the turn lock changes the journal. At most one turn is unfinished."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def done(self, day: date) -> bool:
        """Whether the timer is through with that day, as far as this store knows."""
        entry = self.on(day)
        return entry is not None and entry.stage in ("done", "elsewhere", "abandoned")

    def unfinished(self) -> Entry | None:
        """The turn that is running, was interrupted, or is undone and waits for its redo."""
        return self._one(f"WHERE {_UNFINISHED}")

    def on(self, day: date) -> Entry | None:
        return self._one("WHERE date = ? ORDER BY id DESC", day.isoformat())

    def with_nonce(self, nonce: str) -> Entry | None:
        return self._one("WHERE nonce = ?", nonce)

    def last(self) -> Entry | None:
        """The latest turn that has been committed and not undone."""
        # The + keeps SQLite on the index of numbers, where the first row is nearly always the one.
        return self._one("WHERE +stage IN ('committed', 'done', 'elsewhere') ORDER BY number DESC, id DESC")

    def last_number(self) -> int:
        entry = self.last()
        return entry.number if entry else 0

    def latest(self, limit: int) -> list[Entry]:
        """Newest first, at any stage."""
        return self._entries("ORDER BY number DESC, id DESC LIMIT ?", limit)

    def seed(self, number: int) -> bytes:
        [row] = self._db.rows("SELECT key FROM dice")
        return hmac.digest(row["key"], f"turn {number}".encode(), "sha256")

    def seal(self, day: date, number: int) -> Entry:
        """Opens a turn with all the orders that wait. An unfinished turn keeps its own orders and number."""
        with self._db.transaction() as db:
            if entry := self.unfinished():
                return self._move(entry, "sealed")
            values = day.isoformat(), number
            turn = db.execute("INSERT INTO turns (date, number, stage) VALUES (?, ?, 'sealed')", values).lastrowid
            for table in ("orders", "hand"):
                db.execute(f"UPDATE {table} SET turn = ? WHERE turn IS NULL", (turn,))
            return self._entries("WHERE id = ?", turn)[0]

    def unseal(self) -> None:
        """Takes back `seal`, unless an attempt has landed or still may."""
        with self._db.transaction() as db:
            entry = self.unfinished()
            if not entry or entry.stage != "sealed" or self._db.rows("SELECT 1 FROM attempts"):
                return
            if entry.undone:
                self._move(entry, "undone")
                return
            for table in ("orders", "hand"):
                db.execute(f"UPDATE {table} SET turn = NULL WHERE turn = ?", (entry.id,))
            db.execute("DELETE FROM turns WHERE id = ?", (entry.id,))

    def attempt(self, result: Result) -> None:
        with self._db.transaction() as db:
            db.execute("INSERT INTO attempts VALUES (?, ?)", (result.nonce, result.to_json()))

    def attempts(self) -> list[Result]:
        """The sealed turn's saves that are not known to have failed."""
        return [Result.from_json(row["result"]) for row in self._db.rows("SELECT result FROM attempts")]

    def rule_out(self, attempt: Result) -> None:
        with self._db.transaction() as db:
            db.execute("DELETE FROM attempts WHERE nonce = ?", (attempt.nonce,))

    def commit(self, entry: Entry, result: Result, revision: int, time: datetime) -> Entry:
        with self._db.transaction() as db:
            db.execute("DELETE FROM attempts")
            db.executemany(
                "UPDATE orders SET status = ?, reason = ?, resolved = 1 WHERE player_key = ? AND id = ?",
                [(outcome.status, outcome.reason, fold(outcome.player), outcome.id) for outcome in result.outcomes],
            )
            commit = {"nonce": result.nonce, "revision": revision, "time": time.isoformat()}
            return self._move(entry, "committed", result=result.to_json(), alerts="[]", **commit)

    def alert(self, entry: Entry, text: str) -> None:
        """Kept, so that the run which finishes an interrupted turn can tell the Reaper."""
        with self._db.transaction() as db:
            alerts = self._entries("WHERE id = ?", entry.id)[0].alerts
            if text not in alerts:
                db.execute("UPDATE turns SET alerts = ? WHERE id = ?", (json.dumps([*alerts, text]), entry.id))

    def finish(self, entry: Entry, result: Result) -> Entry:
        return self._move(entry, "done", result=result.to_json())

    def begin_undo(self, entry: Entry, revision: int) -> Entry:
        """The gamestate page has been put back, in `revision`."""
        with self._db.transaction() as db:
            reason = "It was placed while a turn was being undone."
            db.execute(f"{_FAIL} AND verb = 'bid' AND seen_revision >= ?", (reason, revision))
            db.execute(
                "UPDATE orders SET status = 'pending', reason = NULL, resolved = 0 WHERE turn = ? AND resolved",
                (entry.id,),
            )
            return self._move(entry, "undoing", undone=entry.undone + 1, alerts="[]")

    def finish_undo(self, entry: Entry) -> Entry:
        return self._move(entry, "undone")

    def abandon(self, entry: Entry) -> Entry:
        with self._db.transaction() as db:
            db.execute(f"{_FAIL} AND turn = ?", (f"The turn of {entry.date} was undone and not redone.", entry.id))
            return self._move(entry, "abandoned")

    def performed_elsewhere(self, day: date, number: int, nonce: str, revision: int, time: datetime) -> int:
        """Notes a turn that another store performed. Returns how many orders failed for being older."""
        with self._db.transaction() as db:
            db.execute("DELETE FROM attempts")  # Any of them would conflict with that turn's stamp.
            self.unseal()
            reason = f"It was sent before the turn of {day}, which was performed from another store."
            failed = db.execute(f"{_FAIL} AND seen_revision < ?", (reason, revision)).rowcount
            if (undone := self.unfinished()) and (undone.number <= number or undone.date == day):
                self.abandon(undone)
            if failed:
                db.execute("DELETE FROM hand WHERE turn IS NULL")
            before = self.last_number()
            db.execute(
                "INSERT INTO turns (date, number, stage, nonce, revision, time) VALUES (?, ?, 'elsewhere', ?, ?, ?)",
                (day.isoformat(), number, nonce, revision, time.isoformat()),
            )
            # The orders that are left were placed in sight of that turn's Horde.
            db.execute(
                "UPDATE orders SET seen_turn = ? WHERE status = 'pending' AND seen_turn = ?",
                (self.last_number(), before),
            )
            return failed

    def _move(self, entry: Entry, stage: Stage, **columns: object) -> Entry:
        columns["stage"] = stage
        with self._db.transaction() as db:
            settings = ", ".join(f"{column} = ?" for column in columns)
            db.execute(f"UPDATE turns SET {settings} WHERE id = ?", (*columns.values(), entry.id))
            return self._entries("WHERE id = ?", entry.id)[0]

    def _one(self, clause: str, *values: object) -> Entry | None:
        return next(iter(self._entries(f"{clause} LIMIT 1", *values)), None)

    def _entries(self, clause: str, *values: object) -> list[Entry]:
        return [
            Entry(
                row["id"],
                date.fromisoformat(row["date"]),
                row["number"],
                row["stage"],
                row["undone"],
                row["nonce"],
                row["revision"],
                datetime.fromisoformat(row["time"]) if row["time"] else None,
                tuple(json.loads(row["alerts"])),
                row["result"],
            )
            for row in self._db.rows(f"SELECT * FROM turns {clause}", *values)
        ]
