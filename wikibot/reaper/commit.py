"""The commit: the one save of the gamestate page by which a turn happens."""

from dataclasses import replace
from datetime import timedelta

from wikibot.errors import NeedsReaper, WikibotError
from wikibot.names import fold, listing
from wikibot.pages.stamp import stamp, stamped
from wikibot.reaper.differences import between, corpses_readout, values_of
from wikibot.reaper.draft import draft, listed, sealed
from wikibot.reaper.markers import Landed, Marker
from wikibot.reaper.scribe import Scribe
from wikibot.store.result import Result
from wikibot.store.turns import Entry
from wikibot.wiki.protocol import Conflict, MissingGrant, Page, Uncertain

LANDS_WITHIN = timedelta(hours=1)
"""No web server keeps a request for longer."""


def attempt(scribe: Scribe, entry: Entry) -> Entry | None:
    """Resolves the sealed turn on the pages as read and saves it. None if they must be read again."""
    store, look = scribe.office.store, scribe.look
    reading = scribe.page(scribe.config.pages.reading).text
    drafted = draft(sealed(store, entry), look, scribe.time, listed(scribe.edits()), reading)
    result = drafted.result
    check_savable(scribe, result)
    text = with_stamp(scribe, drafted.text, result.nonce)
    store.turns.attempt(result)
    try:
        save = scribe.save(look.gamestate, text, Marker(entry.number, entry.date, "commit", result.nonce))
    except Uncertain:
        return None
    except WikibotError as error:
        store.turns.rule_out(result)
        if isinstance(error, Conflict):
            return None
        raise
    return _record(scribe, entry, result, save)


def recover(scribe: Scribe, entry: Entry) -> Entry:
    """Commits the sealed turn if an attempt has landed, and forgets attempts that no longer can."""
    turns = scribe.office.store.turns
    attempts = {result.nonce: result for result in turns.attempts()}
    if save := scribe.ledger.commit_among(attempts):
        return _record(scribe, entry, attempts[save.marker.nonce], save)
    for result in attempts.values():
        if scribe.time - result.read_at > LANDS_WITHIN:
            turns.rule_out(result)
    return entry


def with_stamp(scribe: Scribe, text: str, nonce: str) -> str:
    latest = scribe.ledger.latest
    return stamped(text, stamp(scribe.report_title, nonce), latest.marker.nonce if latest else None)


def check_savable(scribe: Scribe, result: Result) -> None:
    """Raises what would leave the turn half saved. A protected report is only owed: it changes no value."""
    look, report = scribe.look, scribe.page(scribe.report_title)
    for barrier in (
        look.gamestate.barrier,
        look.ruleset.barrier if result.corpses else None,
        report.barrier if isinstance(report.barrier, MissingGrant) else None,
    ):
        if barrier:
            raise barrier
    if result.corpses:
        corpses_readout(look.game.corpses, look.ruleset.text).rewritten(result.corpses)


def _record(scribe: Scribe, entry: Entry, result: Result, save: Landed) -> Entry:
    store, trouble = scribe.office.store, None
    if save.merged:
        try:
            result, trouble = _resolved_again(scribe, entry, result, save)
        except NeedsReaper as why:
            trouble = f"The turn stands as if that edit had come after it. {why}"
    with store.transaction():
        entry = store.turns.commit(entry, result, save.revision.id, save.revision.time)
        if trouble:
            store.turns.alert(entry, f"Someone edited “{save.revision.title}” just as the turn was saved. {trouble}")
    return entry


def _resolved_again(scribe: Scribe, entry: Entry, first: Result, save: Landed) -> tuple[Result, str | None]:
    """The wiki put someone's edit before the commit, so it counts in the turn."""
    office, title, parent = scribe.office, save.revision.title, save.revision.parent

    def as_of(title: str, revision: int) -> Page:
        return Page(title, scribe.text(title, revision), replace(save.revision, title=title, id=revision))

    look = office.looking_at(as_of(*first.ruleset), as_of(title, parent), scribe.look.seen.turn)
    merged = [one for one in reversed(scribe.wiki.history(title, after=save.base)) if one.id <= parent]
    # The Reaper may have failed an order since the attempt was sent, too late to keep it out.
    taken = {(fold(outcome.player), outcome.id) for outcome in first.outcomes}
    orders = [one for one in office.store.orders.placed(entry) if (fold(one.order.player), one.order.id) in taken]
    turn_of = replace(sealed(office.store, entry), orders=orders)
    again = draft(turn_of, look, first.read_at, first.edits + listed(merged), "")

    saved = replace(look, gamestate=as_of(title, save.revision.id)).game.state
    repair = tuple(between(values_of(saved), again.values))
    gone = sorted({change.holder for change in first.changes if (change.holder, change.key) not in again.values})
    trouble = f"It took {listing(gone)} out of play, whose values the turn had changed. Check them." if gone else None
    return replace(again.result, nonce=first.nonce, reading=first.reading, repair=repair), trouble
