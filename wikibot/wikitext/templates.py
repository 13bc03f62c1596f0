"""Templates that only decorate one argument, like {{box|Drain|red}}. Any other template could show anything."""

import re
from collections.abc import Iterator

from wikibot.wikitext.mask import Span

_DECORATING = re.compile(
    r"(?:(?:font|text|bg|background) ?)?colou?r(?:ed)?(?: ?(?:box|text))?|box|pill|tag|badge|label|chip|card|item|"
    r"highlight|nowrap|nobr|small|big|center|right|bold|b|i|u|user|player|nts|formatnum"
)
_EXPLAINING = frozenset(["tooltip", "abbr", "hover"])
_STRIKING = frozenset(["s", "strike", "strikethrough", "strikeout", "struck", "del"])
_COLOUR = re.compile(
    r"#[\da-f]{3,8}|(?:rgb|hsl)a?\([\d\s,.%]*\)|[\d.]+(?:px|em|pt|%)|(?:light|dark|pale|medium|deep|hot|dim)? ?"
    r"(?:sky|steel|slate|sea|forest|lime|royal|navy|olive)?(?:red|green|blue|gr[ae]y|black|white|yellow|orange|"
    r"purple|pink|brown|gold|goldenrod|silver|cyan|magenta|teal|navy|maroon|olive|lime|aqua|violet|indigo|beige|tan|"
    r"salmon|coral|crimson|khaki|lavender|plum|orchid|turquoise|ivory|wheat|tomato|fuchsia|thistle|transparent)"
)
_STYLE_KEY = re.compile(r"(?:bg|fg|text|font|background|border)?[ _-]?(?:colou?r)?|style|size|width|class")
_TEXT_KEY = re.compile(r"\d|name|text|card|value|label")
_PART = re.compile(r"\{\{|\}\}|\[\[|\]\]|<[^<>]*+>|[|=]")


def is_decoration(call: str) -> bool:
    return decorated(call) is not None


def is_strike(call: str) -> bool:
    return _name(call) in _STRIKING


def decorated(call: str) -> Span | None:
    """Where in the call is the one argument that it shows, if it is a template of that kind."""
    name = _name(call)
    texts: list[Span] = []
    colours: list[Span] = []
    for key, (start, end) in _arguments(call):
        value = call[start:end].strip().lower()
        if not value or (key and key != "text" and _STYLE_KEY.fullmatch(key)):
            continue
        if key and not _TEXT_KEY.fullmatch(key):
            return None
        (colours if _COLOUR.fullmatch(value) else texts).append((start, end))
    if name in _EXPLAINING and texts:
        return texts[0]
    known = name in _STRIKING or _DECORATING.fullmatch(name)
    # A name can be a colour's, too, and a box shows its first argument.
    if name in ("box", "pill") and colours and (not texts or colours[0] < texts[0]):
        return None if texts else colours[0]
    if name == "box" and len(texts) == 2 and re.fullmatch("[a-z]+", call[slice(*texts[1])].strip()):
        return texts[0]
    return texts[0] if len(texts) == 1 and (known or _COLOUR.fullmatch(name) or (colours and name[:1] != "#")) else None


def _name(call: str) -> str:
    name = re.split(r"[|}]", call[2:102], maxsplit=1)[0].strip().lower().replace("_", " ").removeprefix("template:")
    return "formatnum" if name.startswith("formatnum:") else name


def _arguments(call: str) -> Iterator[tuple[str, Span]]:
    """Each argument's key, if it has one, and where its value is."""
    start = call.index(":") + 1 if _name(call) == "formatnum" and ":" in call else 0
    depth, key = 0, ""
    for part in _PART.finditer(call, 2, len(call) - 2):
        depth += (part[0] in ("{{", "[[")) - (part[0] in ("}}", "]]"))
        if depth == 0 and part[0] == "|":
            if start:
                yield key, (start, part.start())
            key, start = "", part.end()
        elif depth == 0 and part[0] == "=" and start and not key:
            key, start = call[start : part.start()].strip().lower(), part.end()
    if start:
        yield key, (start, len(call) - 2)
