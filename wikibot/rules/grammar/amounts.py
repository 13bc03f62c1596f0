"""Tracked values and amounts."""

from typing import Any, TypeVar

from wikibot import limits
from wikibot.effects import tree as t
from wikibot.effects.node import Node, rewrite, walk
from wikibot.game.values import Holding
from wikibot.rules.context import Context, Misfit, Unclear
from wikibot.rules.grammar.base import add, lookahead, phrases, rule, table

T = TypeVar("T")

phrases(
    kind_word="[<tally_name:_tally>|<repealed_name:_tally>] (type|kind) [of (<tally_name:_tally>|undead|minion)]",
    total="[value|score|count|total|pool|number|level]",
    how_many="the [total|current] (number|amount|count|quantity) of",
    own="have|hold|own|possess|control",
    this_way="[in] this way|thus|as a result|by (this card|this effect|this)",
)

# A key is a tracked value, a kind in a Tally, or None for Corpses.


def keyed(c: Context, key: t.Name | None) -> t.Name | None:
    c.keys |= {key}
    return key


add("key", "<number_name>|<kind_name>|<repealed_name>", lambda c, **name: keyed(c, t.Named(*name.values())))
add("key", "(point|unit) of <number_name>|<number_name> point", lambda c, number_name: keyed(c, t.Named(number_name)))
add("key", "corpse", lambda c: keyed(c, None))
add("key", "<chosen_kind>", lambda c, chosen_kind: keyed(c, chosen_kind))
add(
    "chosen_kind",
    "(that|the (chosen|selected|same|named)) ($kind_word|value|resource|stat)",
    lambda c, **_: c.chosen(t.KIND),
)
add("chosen_kind", "the <ordinal> chosen $kind_word", lambda c, ordinal, **_: c.chosen(t.KIND, ordinal))
add("chosen_kind", "<kind_of_choice>", lambda c, kind_of_choice: c.ask(kind_of_choice))
add("counted", "<key>")
add("counted", "card", lambda c: keyed(c, t.Named(hand(c))))
add("counted", "<holding_name> [size]", lambda c, holding_name: keyed(c, t.Named(holding_name)))
add(
    "counted",
    "<tally_name> [size|member]|(member|unit|creature) of <tally_name>",
    lambda c, tally_name: keyed(c, t.Named(tally_name)),
)


def hand(c: Context) -> str:
    if not isinstance(c.world.values.get(c.world.terms.hand), Holding):
        raise Misfit(f"No rule defines a {c.world.terms.hand}.")
    return c.world.terms.hand


# A store is where a value is kept: "your Cohort", "their Menagerie".

add("store", "<whose> <tally_name>", lambda c, whose, tally_name: (whose, tally_name))
add("store", "<whose> <holding_name>", lambda c, whose, holding_name: (whose, holding_name))
add("store", "the (<tally_name:name>|<holding_name:name>) of <who>", lambda c, name, who: (who, name))


def stored(c: Context, key: t.Name | None, store: tuple[t.Name, str]) -> t.Slot:
    who, container = store
    in_tally = isinstance(key, t.Ref) or (isinstance(key, t.Named) and key.text in c.world.kinds)
    if not (key == t.Named(container) or (in_tally and container == c.world.tally)):
        raise Misfit(f"That is not kept in a {container}.")
    return c.slot_of(who, key)


def last_slot(c: Context) -> t.Slot:
    if not c.slot:
        raise Misfit("Nothing before it says which value is meant.")
    return c.slot


add("owner", "<whose>|<option> 's")
add("owner", "its", lambda c: c.anaphor(c.place_sort))
add(
    "slot",
    "<owner> $now [total] [(number|amount|count) of] <counted> $total",
    lambda c, owner, counted: c.slot_of(owner, counted),
)
add("slot", "[the] $now <counted> $total of <who>", lambda c, counted, who: c.slot_of(who, counted))
add("slot", "(the|$how_many) <holdings>")
add("slot", "the size of <store>", lambda c, store: c.slot_of(store[0], t.Named(store[1])))
add("slot", "the corpse (count|total) <at_place>", lambda c, at_place: c.slot_of(at_place, None))
lookahead("unplaced", "in at of on here there", wanted=False)
add("slot", "(its|the) [number of] corpse [count] <unplaced:_>", lambda c: c.slot_of(c.anaphor(c.place_sort), None))

# "Zombies in your Cohort", "Mana that they have", "Corpses there"
add(
    "holdings",
    "<counted> [[that is] currently|remaining|left] in <store>",
    lambda c, counted, store: stored(c, counted, store),
)
add(
    "holdings",
    "<counted> [that] <person> [currently|still|now|then] $own [left] [in <store>]",
    lambda c, counted, person, store=None: held_by(c, counted, person, store),
)
add("holdings", "<counted> (held|owned|possessed) by <person>", lambda c, counted, person: c.slot_of(person, counted))
add(
    "holdings",
    "corpse [[that is] currently|remaining|left|lying] <at_place>",
    lambda c, at_place: c.slot_of(at_place, None),
)
add("holdings", "corpse [that] <option> (have|hold|contain)", lambda c, option: c.slot_of(option, None))
add(
    "holdings", "(member|unit|creature|undead) (of|in) <store>", lambda c, store: c.slot_of(store[0], t.Named(store[1]))
)


def held_by(c: Context, key: t.Name | None, who: t.Name, store: tuple[t.Name, str] | None) -> t.Slot:
    if store and stored(c, key, store).holder != who:
        raise Misfit("It names two owners.")
    return c.slot_of(who, key)


# Rounding and fractions

table("direction", {"down|downward|toward zero": "down", "up|upward": "up"})
add(
    "rounded",
    "(rounded|rounding|round) [fraction|it|the result] <direction> [to (a|the nearest) (whole number|integer)]",
)
table("rounded", {"(ignoring|dropping|discarding) [any] (fraction|remainder)": "down"})
add("rounding", r"\( <rounded> \)|$comma <rounded> [,]")
table("fraction", {"[one|a] half|50 %|1/2": 2, "(one|a) third|1/3": 3, "(one|a) (quarter|fourth)|25 %|1/4": 4})
table("fraction", {"(one|a) fifth|20 %": 5, "(one|a) tenth|10 %": 10})
table("multiple", {"twice|double": 2, "thrice|triple|treble": 3, "quadruple": 4})
add("multiple", "<integer> (times|*|x)")


def rounded(tree: T, rounding: t.Rounding) -> T:
    if rounding is None:
        return tree
    if not any(isinstance(node, t.Share) and not node.rounding for node in walk(tree)):
        raise Misfit("There is nothing to round.")

    def fill(node: Node) -> Node:
        return node.but(rounding=rounding) if isinstance(node, t.Share) and not node.rounding else node

    return rewrite(tree, fill)


def times(left: t.Amount, right: t.Amount) -> t.Amount:
    return right if left == t.Const(1) else t.Math("*", left, right)


def share(amount: t.Amount, divisor: int, rounding: t.Rounding = None) -> t.Amount:
    if not divisor:
        raise Misfit("It divides by zero.")
    return t.Share(amount, divisor, rounding)


def same_number(number: int, again: int) -> int:
    if number != again:
        raise Misfit("It gives two different numbers.")
    return number


# Figures can stand before a noun: "3 Mana", "DICE6 Mana", "X Mana".

add("figure", "<integer>", lambda c, integer: t.Const(integer))
add("figure", "<roll>|<letter>")
add("figure", r"<integer> \( <integer:again> \)", lambda c, integer, again: t.Const(same_number(integer, again)))
add("figure", "a dozen", lambda c: t.Const(12))
add("figure", "<roll> {sign:+|-} <integer>", lambda c, roll, sign, integer: t.Math(sign, roll, t.Const(integer)))
add("figure", r"\( <amount> \)")
add("roll", "<dice>")


@rule("roll", "(a|one|<integer:number>) <integer> sided (die|dice)", "dice <integer>")
def die(c: Context, integer: int, number: int = 1) -> t.Roll:
    if not (0 < number <= limits.DICE and 0 < integer <= limits.DIE_SIDES):
        raise Misfit(f"The bot rolls 1 to {limits.DICE} dice of 1 to {limits.DIE_SIDES:,} sides.")
    return t.Roll(number, integer)


# Atoms


def count(c: Context, group: t.Group) -> t.Amount:
    c.counted = group
    return t.Count(group)


def the_roll(c: Context) -> t.Ref:
    if t.ROLLED not in c.variables:
        raise Misfit("Nothing has been rolled.")
    return t.ROLLED


def that_number(c: Context) -> t.Amount:
    """The number that was chosen or rolled, or else what the last statement moved."""
    numbers = [one.ref for one in c.inputs if one.sort == t.NUMBER] + [t.ROLLED] * (t.ROLLED in c.variables)
    if len(numbers) > 1:
        raise Unclear("It is not clear which number is meant.")
    if numbers:
        return numbers[0]
    match c.done[-1:]:
        case (t.Change(how, slot),):
            return moved(c, "gained" if how == "gain" else "lost", slot.key)
        case (t.Transfer(source),):
            return moved(c, "lost", source.key)
    raise Misfit("Nothing before it gives a number.")


def moved(c: Context, how: Any, key: t.Name | None) -> t.Moved:
    def moves(statement: t.Statement) -> bool:
        match statement:
            case t.Change(way, slot):
                return slot.key == key and (way == "gain") == (how == "gained")
            case t.Transfer(source, destination):
                return (source if how == "lost" else destination).key == key
            case t.Take(_, value) | t.Give(_, value):
                return t.Named(value) == key
            case t.Set(slot) | t.Swap(slot):
                return slot.key == key
        return False

    if sum(map(moves, c.done)) != 1:
        raise Misfit(f"It is not clear what was {how}.")
    return t.Moved(how, key)


def moved_last(c: Context, how: str) -> t.Moved:
    keys = [
        s.source.key if isinstance(s, t.Transfer) else s.slot.key
        for s in c.done
        if isinstance(s, t.Change | t.Transfer | t.Set)
    ]
    if not keys:
        raise Misfit(f"Nothing was {how}.")
    return moved(c, how, keys[-1])


table("movement", {"lost|spent|paid|removed|stolen|taken|subtracted|sacrificed|discarded|destroyed|drained": "lost"})
table("movement", {"gained|added|received": "gained"})
add("past_movement", "[that was|so] <movement> [$this_way]|[that] <person:_who> [actually|just] <movement> [$this_way]",
    lambda c, movement, **_: movement)  # fmt: skip
add("moved", "<counted> <past_movement>", lambda c, counted, past_movement: moved(c, past_movement, counted))

add("atom", "<figure>|<slot>|<combat_value>|(the|$how_many) <sum_of_values>")
add("atom", "a <dice> [roll]|(a|the) roll of [a] <roll:dice>|the result of [rolling] [a] <roll:dice> [roll]")
add(
    "atom",
    "the (roll|result|number rolled|rolled number|result of the roll|(die|dice) roll)|that (roll|result)|your roll",
    the_roll,
)
add("atom", "the (chosen|selected|named) (number|amount)|the number [you] (chosen|chose)", lambda c: c.chosen(t.NUMBER))
add("atom", "the <ordinal> [chosen] number", lambda c, ordinal: c.chosen(t.NUMBER, ordinal))
add("atom", "that (number|amount|much|many)|the same (number|amount)|the number", that_number)
add("atom", "(the|$how_many) <moved>")
add("atom", "(the (amount|number)|what [was]) <past_movement>", lambda c, past_movement: moved_last(c, past_movement))
add("atom", "$how_many (<players:group>|<options:group>)", lambda c, group: count(c, group))
add("atom", "yours|your own", lambda c: t.Slot(c.you(), last_slot(c).key))
add("atom", "theirs", lambda c: t.Slot(c.they("object"), last_slot(c).key))
add("atom", "that of <who>|<who> 's", lambda c, who: c.slot_of(who, last_slot(c).key))
add("atom", "<multiple> <atom>", lambda c, multiple, atom: t.Math("*", t.Const(multiple), atom))
add(
    "atom",
    "<fraction> [of] <atom> [<rounding>]",
    lambda c, fraction, atom, rounding=None: share(atom, fraction, rounding),
)
add("atom", "the difference between <atom> and <atom:other>", lambda c, atom, other: t.Math("gap", atom, other))
add(
    "atom",
    "(the amount by which|how much) <atom> (exceed|exceeded|is (higher|greater|more) than) <atom:other>",
    lambda c, atom, other: t.Math("max", t.Math("-", atom, other), t.Const(0)),
)
add("atom", "<chosen_number>", lambda c, chosen_number: c.ask(chosen_number))
add("atom", "the (sum|total) of <atom> and <atom:other>", lambda c, atom, other: t.Math("+", atom, other))
table(
    "selection",
    {"higher|greater|larger|highest|maximum|more": "max", "lower|lesser|smaller|lowest|minimum|less": "min"},
)
add(
    "atom",
    "the <selection> of <atom> and <atom:other>",
    lambda c, selection, atom, other: t.Math(selection, atom, other),
)
table("aggregate", {"total|combined": "total", "highest|greatest|largest": "highest", "lowest|smallest": "lowest"})


@rule(
    "atom",
    "the <aggregate> [number of] <counted> $total (of|among|in|held by|across) (<group>|<option_group:group>|<players:group>)",
)
def across(c: Context, aggregate: Any, counted: t.Name | None, group: t.Group) -> t.Amount:
    if group.pick != "all" or group.sort != (t.PLAYER if counted else c.place_sort):
        raise Misfit("That is not a group to count over.")
    return t.Across(aggregate, counted, group)


add("keys", "<key> $comma (and|or|plus) <key:other>", lambda c, key, other: (key, other))
add("keys", "<key> , <keys>", lambda c, key, keys: (key, *keys))


@rule("atom", "<owner> (combined|total) [number of] <keys>", "<owner> <keys> (combined|[added] together)")
@rule("sum_of_values", "<keys> (in <store>|[that] <person:owner> $own) [combined|in total]")
def sum_of_values(c: Context, keys: tuple[t.Name, ...], owner: t.Name | None = None, store: Any = None) -> t.Amount:
    first, *others = (c.slot_of(owner, key) if owner else stored(c, key, store) for key in keys)
    return total(c, first, tuple(("+", other) for other in others))


# Sums. Multiplying and dividing come before adding.

add("product", "<atom>")
add(
    "product",
    r"<atom> or <atom:other> ($comma whichever is [the] <selection>|\( whichever is [the] <selection> \))",
    lambda c, atom, other, selection: t.Math(selection, atom, other),
)
add("product", "<atom> (multiplied by|*) <atom:other>", lambda c, atom, other: t.Math("*", atom, other))
add("product", "<slot> times <atom>", lambda c, slot, atom: t.Math("*", slot, atom))
add(
    "product",
    "<atom> (divided by|/) <integer> [<rounding>]",
    lambda c, atom, integer, rounding=None: share(atom, integer, rounding),
)
table("sign", {"plus|+": "+", "minus|-": "-"})
add("terms", "$comma <sign> <product> [<terms>]", lambda c, sign, product, terms=(): ((sign, product), *terms))
add(
    "terms",
    "$comma <sign> <figure> <per> [<terms>]",
    lambda c, sign, figure, per, terms=(): ((sign, times(figure, per)), *terms),
)


@rule("amount", "<product> [<terms>]")
def total(c: Context, product: t.Amount, terms: tuple[tuple[Any, t.Amount], ...] = ()) -> t.Amount:
    for sign, term in terms:
        product = t.Math(sign, product, term)
    return product


add("amount", "<figure> <per>", lambda c, figure, per: times(figure, per))
add("amount", "<figure> (more|higher|greater) than <atom>", lambda c, figure, atom: t.Math("+", atom, figure))
add("amount", "<figure> (less|lower) than <atom>", lambda c, figure, atom: t.Math("-", atom, figure))

# "For each"

add("unit", "<holdings>|<moved>|<sum_of_values>")
add("unit", "[of] <whose> <counted>", lambda c, whose, counted: c.slot_of(whose, counted))
add("unit", "<players:group>|<options:group>", lambda c, group: count(c, group))


@rule("unit", "<counted>")
def own_unit(c: Context, counted: t.Name | None) -> t.Amount:
    who = c.subject or c.you()
    if {*c.people, *c.earlier_people} - {who} or c.topic == t.CANDIDATE:
        raise Misfit("It does not say whose.")
    return c.slot_of(who, counted)


add("per", "(for $each|per) <unit>")
add(
    "per",
    "(for $each|per) [full|whole|complete] <integer> [full|whole] <unit> [<rounding>]",
    lambda c, integer, unit, rounding="down": unit if integer == 1 else share(unit, integer, rounding),
)

# The numbers of a combat


@rule("combat_value", "the {stat:attack|defense}")
def combat_value(c: Context, stat: str) -> t.Ref:
    if c.genre not in ("card", "combat"):
        raise Misfit("There is no combat here.")
    return t.ATTACK if stat == "attack" else t.DEFENSE


phrases(stat_of="[value] (of|on)", selected="selected|played|chose|have (selected|played)|is playing")


@rule("combat_value", "this card 's attack|the attack $stat_of this card|(your|the attacker 's) card 's attack [value]")
@rule("combat_value", "the attack $stat_of (the attacker 's card|the card [that|which] the attacker $selected)")
def card_attack(c: Context) -> t.Ref:
    combat_value(c, "attack")
    return t.CARD_ATTACK


@rule(
    "combat_value",
    "the defense $stat_of (the target 's card|that card|the card [that|which] (the target|they) $selected)",
)
@rule("combat_value", "(the target 's card|that card) 's defense [value]")
def card_defense(c: Context) -> t.Ref:
    combat_value(c, "defense")
    return t.CARD_DEFENSE


add("combat_value", "the target 's defense", lambda c: combat_value(c, "defense"))
