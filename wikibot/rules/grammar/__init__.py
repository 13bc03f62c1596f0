"""The grammar of rule text. Each module adds its productions to the one grammar."""

from wikibot.rules.grammar import (  # noqa: F401
    adjustments,
    amounts,
    auction,
    belongings,
    chains,
    changes,
    clauses,
    combat,
    comparisons,
    conditions,
    declarations,
    inputs,
    people,
    permits,
    places,
    portions,
    possessions,
    predicates,
    provisions,
    queues,
    requirements,
    sentences,
    shortcuts,
    sums,
    tails,
    ties,
    values,
)
from wikibot.rules.grammar.base import GRAMMAR

__all__ = ["GRAMMAR"]
