"""Looking ahead for whatever would keep the timer from a day's turn."""

from collections.abc import Callable
from datetime import date

from wikibot.errors import NeedsReaper, WikibotError
from wikibot.reaper.holds import check_not_undone, check_players, check_trust
from wikibot.reaper.office import Office
from wikibot.reaper.preview import preview
from wikibot.reaper.scribe import Scribe


def foresee(office: Office, day: date) -> list[WikibotError]:
    """Tries the turn with the pending orders and throwaway dice, and edits nothing."""
    troubles: dict[str, WikibotError] = {}
    try:
        scribe = Scribe(office, day)
        checks: list[Callable[[], object]] = [
            lambda: check_not_undone(office.store),
            lambda: check_players(scribe.look),
            lambda: check_trust(office, scribe.look),
            lambda: preview(office, day),
            lambda: _check_barriers(scribe),
        ]
        for check in checks:
            try:
                check()
            except NeedsReaper as trouble:
                troubles.setdefault(str(trouble), trouble)
    except WikibotError as trouble:
        troubles.setdefault(str(trouble), trouble)
    return list(troubles.values())


def _check_barriers(scribe: Scribe) -> None:
    """An order that moves a Corpse can still come in, and would then need the ruleset."""
    look = scribe.look
    if barrier := look.gamestate.barrier or (look.ruleset.barrier if look.game.rulebook.locations else None):
        raise barrier
