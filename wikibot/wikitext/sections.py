"""A page's sections, as a tree."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from wikibot.wikitext.mask import HIDDEN, mask
from wikibot.wikitext.tags import struck_spans, within
from wikibot.wikitext.visible import visible

HEADING = re.compile(rf"(?m)^{HIDDEN}*+(=[^\n]+=)[ \t\r{HIDDEN}]*+$\n?")


@dataclass
class Section:
    title: str
    level: int
    start: int
    """Where the heading begins."""
    body_start: int
    end: int
    """Where the last subsection ends."""
    body: str = ""
    """Its own wikitext, from below the heading to the first subheading."""
    children: list["Section"] = field(default_factory=list)

    def walk(self) -> Iterator["Section"]:
        yield self
        for child in self.children:
            yield from child.walk()


def sections(page: str) -> list[Section]:
    """The top-level sections. A heading inside a comment or a strike-out is none."""
    masked = mask(page)
    struck, _ = struck_spans(masked)
    headings = [heading for heading in HEADING.finditer(masked) if not within(struck, heading.start(1))]
    top: list[Section] = []
    above: list[Section] = []
    for index, heading in enumerate(headings):
        level, title = level_and_title(page[heading.start(1) : heading.end(1)])
        body_end = headings[index + 1].start(1) if index + 1 < len(headings) else len(page)
        section = Section(title, level, heading.start(1), heading.end(), len(page), page[heading.end() : body_end])
        while above and above[-1].level >= level:
            above.pop().end = section.start
        (above[-1].children if above else top).append(section)
        above.append(section)
    return top


def level_and_title(heading: str) -> tuple[int, str]:
    marks = len(heading) - max(len(heading.lstrip("=")), len(heading.rstrip("=")))
    level = min(marks, 6, (len(heading) - 1) // 2)
    return level, " ".join(visible(" " + heading[level:-level]).split())
