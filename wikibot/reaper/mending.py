"""`wikibot mend`: saving what the gamestate page lacks, beside whatever people are doing to it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from wikibot.errors import Refused
from wikibot.pages.mend import mended
from wikibot.reaper.game import Game
from wikibot.reaper.office import Office
from wikibot.reaper.scribe import TRIES, heed, kept_changing
from wikibot.wiki.protocol import Conflict, Page, Uncertain


class Mending(NamedTuple):
    page: Page
    text: str
    additions: list[str]


def mending_of(game: Game, page: Page, players: Sequence[str]) -> Mending:
    config, rulebook = game.config, game.rulebook
    cards = rulebook.world.cards or None
    return Mending(page, *mended(page.title, page.text, rulebook.values, config.terms, config.idle, cards, players))


def plan(office: Office, players: Sequence[str]) -> Mending:
    look = office.look()
    return mending_of(look.game, look.gamestate, players)


def mend(office: Office, players: Sequence[str], agreed: Mending) -> None:
    """Only what is lacking is ever added, so a save that got no answer is safe to work out again."""
    for _ in range(TRIES):
        page, text, additions = plan(office, players)
        if not additions:
            return
        if not set(additions) <= set(agreed.additions):
            raise Refused(f"“{page.title}” now lacks more than the preview showed. Run `wikibot mend` again.")
        heed(office.wiki.read([office.config.pages.stop])[0])
        with suppress(Conflict, Uncertain):
            office.wiki.save(page, text, "wikibot: add what the page lacked")
    raise kept_changing(agreed.page.title)
