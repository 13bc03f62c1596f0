"""Decides whether a sentence that the bot does not carry out could bear on the turn."""

import re
from collections.abc import Sequence

from wikibot.rules.lexicon import Lexicon, words
from wikibot.rules.outline import Line

# These patterns are over stems in the default nouns, with single spaces between.
_TURN = (
    r"hourglass|sand|bid|bidd\w+|horde|combat|attack|attacker|defense|target|targeted|virtual|privately|secretly"
    r"|auction|reaper (\w+ )?(may|must|shall|should|will|can|do|is to|\w+ (each|every|a|any) necromancer)"
)
_MECHANICS = re.compile(
    rf"\b({_TURN}|card|menagery|location|corpse|area|travel\w*|possess\w*|knowledge|truth|tracked|turn|pending|request\w*"
    r"|dice\w*|idle)\b"
)
_WHEN = r"(as a (\w+ ){0,3}action|at any time|once (per|a|each|every) \w+|(on|during) \w+day)"
_WHO = r"(you|they|anyone|((a|any|each|every|the) (\w+ ){0,2})?(necromancer|player)\b[^.;:]*?)"
_OWN_ACTION = re.compile(
    rf"^((if|while|unless) [^,]+ , )?({_WHEN} (, )?((if|while|unless) [^,]+ , )?{_WHO} (may|can) (?!not|never|only|no longer)"
    rf"|{_WHO} (may|can) ((, )?{_WHEN} (, )?(?!not|never)\w|(spend|pay) |(?!not|never|only|no longer)[^.;:]* {_WHEN}))"
)
# What an action of a player's own could do to a later turn.
_REACHES = re.compile(
    rf"\b({_TURN}|next|until|whenever|instead|thereafter|from then on|for the rest|tomorrow|turn|play|played|playing"
    r"|immune|permanently|cost)\b"
)
_GOES_ON = re.compile(
    r"^(if (they|you) do|when (they|you) do|doing so|by doing so|to do so|this action|they then|then)\b"
)
_REFERS_BACK = re.compile(r"^(\( )?(however , |but |also , )?(it|its|this|that|these|those|they|their|such)\b")
_DECLARES = re.compile(r"^(each|every) necromancer (also )?have a (publicly )?tracked ")
_NAMES = ("number", "choice", "holding", "tally", "kind", "option", "card", "truth", "area")


def _stems(line: Line, lexicon: Lexicon) -> str:
    return " ".join(word.stem for word in words(line.text, lexicon.world.terms))


def own_actions(lines: Sequence[Line], lexicon: Lexicon) -> set[Line]:
    """Those of a passage's lines that are something players do for themselves, and leave the turn alone."""
    own: set[Line] = set()
    going_on = in_steps = False
    for line in lines:
        text = _stems(line, lexicon)
        going_on = bool(_OWN_ACTION.match(text) or in_steps or (going_on and _GOES_ON.match(text)))
        going_on = going_on and not _REACHES.search(text)
        in_steps = in_steps or (going_on and text.endswith(":"))
        if going_on:
            own.add(line)
    return own


def names_the_turn(line: Line, lexicon: Lexicon) -> bool:
    tokens = words(line.text, lexicon.world.terms)
    text = " ".join(token.stem for token in tokens)
    # A value of a kind that the bot does not know is harmless for as long as no effect uses it.
    text = _DECLARES.sub("", text) if line.failure and not re.search(r"\d|number", text) else text
    return bool(_MECHANICS.search(text) or lexicon.named_in(tokens, _NAMES))


def bearing(lines: Sequence[Line], lexicon: Lexicon, carried_out: bool) -> list[Line]:
    """The lines of a passage, and of the list under it, that nothing has read and that could bear on the turn."""
    own = own_actions(lines, lexicon)
    found, after_game_text = [], False
    for line in lines:
        if line.taken or line in own:
            after_game_text = line.taken
            continue
        follows = after_game_text and bool(_REFERS_BACK.match(_stems(line, lexicon)))
        after_game_text = carried_out or line.required or follows or bool(line.by_hand) or names_the_turn(line, lexicon)
        if after_game_text:
            found.append(line)
    return found
