"""What a turn would do now, with throwaway dice."""

import secrets
from dataclasses import dataclass
from datetime import date

from wikibot.pages.document import Document
from wikibot.reaper.catch_up import reverted
from wikibot.reaper.commit import check_savable, with_stamp
from wikibot.reaper.differences import corpses_readout
from wikibot.reaper.draft import Sealed, draft, listed
from wikibot.reaper.office import Office
from wikibot.reaper.publish import documents
from wikibot.reaper.run import next_number
from wikibot.reaper.scribe import Scribe


@dataclass(frozen=True)
class PageChange:
    title: str
    before: str
    after: str


@dataclass(frozen=True)
class Preview:
    report: Document
    pages: list[PageChange]
    notes: list[str]


def preview(office: Office, day: date) -> Preview:
    """Changes nothing, and raises whatever would stop the turn before its commit."""
    scribe = Scribe(office, day)
    scribe.heed_stop_page()
    look, reading = scribe.look, office.config.pages.reading
    drafted = draft(_as_if_sealed(scribe), look, scribe.time, listed(scribe.edits()), scribe.page(reading).text)
    result = drafted.result
    check_savable(scribe, result)

    pages = [PageChange(look.gamestate.title, look.gamestate.text, with_stamp(scribe, drafted.text, result.nonce))]
    if result.corpses:
        ruleset = corpses_readout(look.game.corpses, look.ruleset.text)
        pages.append(PageChange(look.ruleset.title, ruleset.text, ruleset.rewritten(result.corpses)))
    pages += [PageChange(title, scribe.page(title).text, text) for _, title, text in documents(result, reading)]
    return Preview(Document.from_json(result.report), pages, _notes(scribe))


def _as_if_sealed(scribe: Scribe) -> Sealed:
    store, standing = scribe.office.store, scribe.ledger.standing
    entry = store.turns.unfinished()
    if entry and (
        entry.stage == "committed" or scribe.ledger.commit_among(one.nonce for one in store.turns.attempts())
    ):
        entry = None  # Its orders are spent: the pages show them already.
    orders = [placed for placed in store.orders.placed(entry) if placed.order.status == "pending"]
    if standing and not store.turns.with_nonce(standing.marker.nonce):
        orders = [placed for placed in orders if placed.seen.revision >= standing.revision.id]
    return Sealed(
        date=scribe.day,
        number=entry.number if entry else next_number(scribe),
        seed=secrets.token_bytes(32),
        next_seed=secrets.token_bytes(32),
        orders=orders,
        by_hand=store.hand.sealed(entry) if entry else store.hand.given(),
        turn_before=store.turns.last_number(),
        redo=bool(entry and entry.undone),
    )


def _notes(scribe: Scribe) -> list[str]:
    turns, notes = scribe.office.store.turns, reverted(scribe)
    last_word = scribe.ledger.on(scribe.day)
    if entry := turns.unfinished():
        waits = "is undone, and waits for its redo" if entry.undone else "is unfinished"
        notes.append(f"The turn of {entry.date} {waits}. That comes before any other day.")
    elif last_word and last_word.marker.kind == "commit":
        notes.append(f"The turn of {scribe.day} is done already. This is what one more turn would do.")
    return notes
