"""Whole numbers as people write them."""

import re

from wikibot import limits

_SMALL = (
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"

UNITS = {word: number for number, word in enumerate(_SMALL.split())}
TENS = {word: 20 + 10 * index for index, word in enumerate(_TENS.split())}


def whole_number(word: str) -> int | None:
    """Reads "7", "1,200", "seven" and "twenty-one". None for anything else, or past the limit."""
    if re.fullmatch(r"[0-9]{1,18}|[0-9]{1,3}(,[0-9]{3}){1,5}", word):
        number = int(word.replace(",", ""))
        return number if number <= limits.NUMBER else None
    tens, hyphen, units = word.partition("-")
    if hyphen:
        return TENS[tens] + UNITS[units] if tens in TENS and 0 < UNITS.get(units, 0) < 10 else None
    return UNITS.get(word, TENS.get(word))
