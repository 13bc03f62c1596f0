"""What MediaWiki's preprocessor sets aside before it looks for headings, tables and lists.

A mask is as long as its text, so an offset found in one holds in the other.
"""

import re
from collections.abc import Iterable, Iterator

HIDDEN = "\x01"
"""A comment. The text on its two sides joins up."""
LITERAL = "\x02"
"""Text that is shown as typed, as in <nowiki>."""
TEMPLATE = "\x03"
MARKUP = "\x04"
"""Markup that shows nothing, but still parts the text on its two sides."""
TAIL = "\x05"
"""The rest of something long that stands for one character, like &amp; or {{!}}."""

Span = tuple[int, int]
Edit = tuple[int, int, str]

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")
_OPAQUE = "nowiki|pre|includeonly|ref|references|math|gallery|syntaxhighlight|source|poem|templatestyles"
_OPENER = re.compile(rf"<!--|</?(?:noinclude|onlyinclude)\s*+/?>|<({_OPAQUE})(?=[\s/>])[^<>]*+>", re.I)
_COMMENT_LINE = re.compile(rf"(?<=\n)[ \t]*+{HIDDEN}[ \t{HIDDEN}]*+\r?\n")
_BRACES = re.compile(r"\{\{|\}\}")


def edited(text: str, edits: Iterable[Edit]) -> str:
    """The text with each (start, end, replacement) made. They may not overlap."""
    parts: list[str] = []
    position = 0
    for start, end, replacement in sorted(edits, key=lambda edit: edit[:2]):
        parts += text[position:start], replacement
        position = end
    return "".join([*parts, text[position:]])


def filled(text: str, spans: Iterable[Span], filler: str) -> str:
    return edited(text, ((start, end, filler * (end - start)) for start, end in spans))


def mask(wikitext: str) -> str:
    """The text with its comments, literal text and template calls filled in."""
    return without_templates(without_comments(wikitext))


def without_comments(wikitext: str) -> str:
    """The text with its comments and literal text filled in."""
    text = _CONTROL.sub("\ufffd", wikitext)
    if "<" not in text:
        return text
    return _COMMENT_LINE.sub(lambda line: HIDDEN * len(line[0]), edited(text, _set_aside(text)))


def without_templates(text: str) -> str:
    if "{{" not in text:
        return text
    text = text.replace("{{!}}", "|" + TAIL * 4)
    return filled(text, template_spans(text), TEMPLATE)


def template_spans(text: str) -> list[Span]:
    """The outermost template calls. Braces that are never closed are plain text."""
    opened: list[int] = []
    spans: list[Span] = []
    for braces in _BRACES.finditer(text):
        if braces[0] == "{{":
            opened.append(braces.start())
        elif opened:
            start = opened.pop()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, braces.end()))
    return spans


def lines(masked: str, start: int = 0, end: int | None = None) -> Iterator[Span]:
    """Where each line starts and ends, without its line break."""
    end = len(masked) if end is None else end
    while start < end:
        stop = masked.find("\n", start, end)
        stop = end if stop < 0 else stop
        yield start, stop - masked.endswith("\r", start, stop)
        start = stop + 1


def line_break(wikitext: str) -> str:
    """The kind of line break that the text mostly uses."""
    return "\r\n" if wikitext.count("\r\n") * 2 > wikitext.count("\n") else "\n"


def _set_aside(text: str) -> Iterator[Edit]:
    position = 0
    never_closed: set[str] = set()
    while opener := _OPENER.search(text, position):
        start, position = opener.span()
        name = (opener[1] or "").lower()
        if opener[0] == "<!--":
            end = text.find("-->", position)
            position = len(text) if end < 0 else end + 3
            yield start, position, HIDDEN * (position - start)
        elif not name or opener[0].endswith("/>"):
            yield start, position, (MARKUP if name else HIDDEN) * (position - start)
        elif name not in never_closed:
            closer = re.compile(rf"</{name}\s*>", re.I).search(text, position)
            if name == "includeonly":
                position = closer.end() if closer else len(text)
                yield start, position, HIDDEN * (position - start)
            elif closer is None:
                never_closed.add(name)
            else:
                edge = MARKUP if name in ("nowiki", "pre") else LITERAL
                inside, position = closer.start() - position, closer.end()
                yield start, position, edge * len(opener[0]) + LITERAL * inside + edge * len(closer[0])
