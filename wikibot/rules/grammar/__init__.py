"""The grammar of rule text. Each module adds its productions to the one grammar."""

from wikibot.rules.grammar import (  # noqa: F401
    amounts,
    auction,
    belongings,
    changes,
    clauses,
    conditions,
    declarations,
    inputs,
    people,
    permits,
    places,
    portions,
    provisions,
    queues,
    sentences,
    shortcuts,
)
from wikibot.rules.grammar.base import GRAMMAR

__all__ = ["GRAMMAR"]
