"""Page titles, and redirects from one to another."""

import re
import unicodedata

from wikibot.errors import Refused

_REDIRECT = re.compile(r"\ufeff?\s*#REDIRECT\s*:?\s*\[\[:?([^\[\]|#\n]+)[^\[\]\n]*\]\]", re.IGNORECASE)
_NOT_IN_TITLES = re.compile(r"[\[\]{}|<>#\x00-\x1f]|~~~")


def redirect_target(text: str) -> str | None:
    match = _REDIRECT.match(text)
    return " ".join(match[1].replace("_", " ").split()) if match else None


def checked(title: str) -> str:
    if not title.strip() or _NOT_IN_TITLES.search(title):
        raise not_a_title(title)
    return unicodedata.normalize("NFC", title)


def not_a_title(title: str) -> Refused:
    return Refused(f"“{title}” cannot be the title of a page on this wiki. Check `pages` and `terms` in the config.")
