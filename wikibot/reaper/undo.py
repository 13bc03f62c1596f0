"""Reversing the last turn as differences, so that what people have done since is kept."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from wikibot.errors import NeedsReaper, Refused
from wikibot.game.state import Difference, Unreadable, same
from wikibot.pages.document import dated
from wikibot.pages.stamp import shows, stamp, stamped
from wikibot.reaper.amend import Amender
from wikibot.reaper.catch_up import catch_up
from wikibot.reaper.differences import Readout, Shift, backwards, shifted
from wikibot.reaper.office import Office
from wikibot.reaper.publish import Publisher, documents
from wikibot.reaper.scribe import Scribe
from wikibot.store.settings import PAUSED
from wikibot.store.turns import Entry
from wikibot.wiki.protocol import Page

_NOTE = "'''This turn has been undone, and what follows did not happen.'''\n\n"


@dataclass(frozen=True)
class Undone:
    date: date
    number: int
    alerts: list[str]
    already: bool = False


def undo(office: Office) -> Undone:
    """Only the last turn, and only once: asking again finishes an interrupted undo, or does nothing."""
    with office.store.turn_lock():
        entry = _last_turn(office)
        if entry.stage == "undone":
            return Undone(entry.date, entry.number, [], already=True)
        scribe = Scribe(office, entry.date)
        catch_up(scribe)
        entry = _last_turn(office)
        if entry.stage == "done":
            entry = _Undoer(scribe, entry, unsure=True).begin()
        entry = finish_undo(scribe, entry)
        return Undone(entry.date, entry.number, list(entry.alerts))


def finish_undo(scribe: Scribe, entry: Entry) -> Entry:
    return _Undoer(scribe, entry, unsure=True).finish()


def abandon(office: Office) -> Entry:
    """Gives up the redo of an undone turn. Its orders fail, since the turn has shown what they were."""
    with office.store.turn_lock():
        entry = office.store.turns.unfinished()
        if not entry or entry.stage != "undone":
            raise Refused("No undone turn is waiting for its redo. `wikibot undo` comes first.")
        return office.store.turns.abandon(entry)


def check_redo(scribe: Scribe, entry: Entry) -> None:
    page = scribe.look.gamestate
    if entry.nonce and shows(page.text, entry.nonce):
        raise NeedsReaper(
            f"Someone has reverted the undo on “{page.title}”, so a redo would apply the turn twice. "
            "Restore the page as the undo left it, then run again."
        )


def _last_turn(office: Office) -> Entry:
    turns = office.store.turns
    entry = turns.unfinished() or next(iter(turns.latest(1)), None)
    if entry is None:
        raise Refused("This store has performed no turn, so there is none to undo.")
    if entry.stage in ("sealed", "committed"):
        raise Refused(f"The turn of {entry.date} is unfinished. Finish it with `wikibot run --date {entry.date}`.")
    if entry.stage == "elsewhere":
        raise Refused(f"The last turn, of {entry.date}, was performed from another store. Only that one can undo it.")
    if entry.stage == "abandoned":
        raise Refused(f"The last turn, of {entry.date}, is undone already. Earlier turns cannot be undone.")
    return entry


class _Undoer(Publisher):
    def begin(self) -> Entry:
        """Refuses, or puts the gamestate page back. From then on the undo only rolls forward."""
        scribe, look = self.scribe, self.scribe.look
        scribe.heed_stop_page()
        if not scribe.ledger.commit_among([self.result.nonce]):
            raise Refused(f"The history of “{look.gamestate.title}” lacks the turn of {self.entry.date}.")
        if barrier := look.gamestate.barrier or (look.ruleset.barrier if self.result.corpses else None):
            raise barrier
        if self.result.corpses:
            corpses = Amender.of_corpses(scribe).readout(look.ruleset.text)
            self._refuse_if_short(shifted(corpses, backwards(self.result.corpses), scribe.config.terms))
        gamestate = self._gamestate()
        gamestate.vet = self._vet
        save = gamestate.amend(look.gamestate, self.marker("undo"), self._plan, unsure=False).first
        if save is None:
            raise NeedsReaper(f"Someone has marked the stamp on “{look.gamestate.title}” as undone. Revert that edit.")
        return self.turns.begin_undo(self.entry, save.revision.id)

    def finish(self) -> Entry:
        scribe, result = self.scribe, self.result
        self._pause()
        self.amend(self._gamestate(), scribe.look.gamestate, "undo", backwards(result.changes), self._plan)
        if result.corpses:
            ruleset = scribe.fresh(scribe.look.ruleset)
            self.amend(Amender.of_corpses(scribe), ruleset, "undo-corpses", backwards(result.corpses))
        for _, title, _ in documents(result, scribe.config.pages.reading):
            with self.owing(f"A note on “{title}” that the turn is undone"):
                scribe.save_once(scribe.page(title), self.marker("undo-note"), self._noted, unsure=True, whole=True)
        return self.turns.finish_undo(self.entry)

    def _gamestate(self) -> Amender:
        amender = Amender.of_gamestate(self.scribe)
        amender.stamp = lambda text: stamped(text, self._stamp(undone=True), self.result.nonce)
        return amender

    def _stamp(self, *, undone: bool) -> str:
        return stamp(dated(self.scribe.config.terms.turn, self.entry.date), self.result.nonce, undone=undone)

    def _plan(self, readout: Readout) -> Sequence[Difference]:
        """A turn that a person has reverted is not taken back a second time."""
        wanted = backwards(self.result.changes)
        return () if not shows(readout.text, self.result.nonce) and _is_after(readout, wanted) else wanted

    def _vet(self, readout: Readout, shift: Shift) -> None:
        changes = self.result.changes
        if not (shows(readout.text, self.result.nonce) or _is_after(readout, changes) or not self._plan(readout)):
            raise NeedsReaper(
                f"The turn's stamp is gone from “{self.scribe.look.gamestate.title}”, so the bot cannot tell whether "
                f"the turn was reverted. If it still stands, put this line back and undo again: "
                f"{self._stamp(undone=False)}"
            )
        self._refuse_if_short(shift)
        self._pause()

    def _refuse_if_short(self, shift: Shift) -> None:
        if shift.short:
            lines = "".join(f"\n  {line}" for line in shift.short)
            raise Refused(
                f"The turn of {self.entry.date} cannot be undone, because what it gave has been spent or replaced. "
                f"These changes no longer fit:{lines}\nHave those actions taken back on the wiki, then undo again."
            )

    def _pause(self) -> None:
        self.scribe.office.store.settings.set(PAUSED, f"The turn of {self.entry.date} was undone.")

    def _noted(self, page: Page) -> str:
        untouched = not page.exists or page.redirect or self.scribe.is_game_page(page) or page.text.startswith(_NOTE)
        return page.text if untouched else _NOTE + page.text


def _is_after(readout: Readout, differences: Sequence[Difference]) -> bool:
    """Whether each value is as the differences leave it."""
    cells = ((readout.values.get((one.holder, one.key)), one.after) for one in differences)
    return all(now is not None and not isinstance(now, Unreadable) and same(now, after) for now, after in cells)
