"""Verbs that change numbers. A `verb` has the context's subject; a `passive` is a whole clause."""

from collections.abc import Callable
from typing import Any

from wikibot.effects import tree as t
from wikibot.rules.context import Context, Misfit, Unclear
from wikibot.rules.grammar.amounts import last_slot, share, stored
from wikibot.rules.grammar.base import add, phrases, rule, table
from wikibot.rules.grammar.portions import Portion, Portions

Holder = Callable[[t.Name | None], t.Slot]
Adjustment = Callable[[t.Slot], t.Statement]

phrases(
    gain="gain|receive|get|earn|collect|obtain|acquire|regain|recover|(is|be) (awarded|given|granted|paid)",
    steal="steal|drain|siphon|take|leech|seize|snatch|pinch|nick|pilfer",
    give="give|grant|award|hand [over]|donate|gift|send",
    put="add|place|put|create|leave|deposit|dump",
    remove="subtract|remove|deduct|destroy|take away|dock",
    to="to|into|onto",
)


def subject(c: Context) -> t.Name:
    return c.subject or c.you()


def doer(c: Context) -> None:
    """For verbs like "add", which do the same whoever is told to do them."""
    if c.subject and c.sort_of(c.subject) != t.PLAYER:
        raise Misfit("A place does nothing.")


def slot_for(c: Context, portion: Portion, holder: Holder | None, default: t.Name | None = None) -> t.Slot:
    """The portion may say whose it is, and so may a "from" or "to"."""
    slot = holder(portion.key) if holder else c.slot_of(portion.holder or default or subject(c), portion.key)
    if portion.holder and portion.holder != slot.holder:
        raise Misfit("It names two owners.")
    return c.changeable(slot)


def change(c: Context, how: Any, portions: Portions, holder: Holder | None = None) -> t.Block:
    block = []
    for portion in portions:
        if how == "gain":
            if portion.is_relative:
                raise Misfit("It does not say how much.")
            slot = slot_for(c, portion.but(holder=None), holder)
        else:
            slot = slot_for(c, portion, holder)
            if how != "lose" and isinstance(portion.amount, t.Math) and portion.is_relative:
                raise Misfit("Spending “up to” something needs a choice.")
        amount = portion.of(slot)
        if how == "lose" and isinstance(amount, t.Math) and (amount.operator, amount.right) == ("min", slot):
            amount = amount.left
        block.append(t.Change(how, slot, amount))
    return tuple(block)


def own_change(c: Context, how: str, portions: Portions, holder: Holder | None = None) -> t.Block:
    block = change(c, how, portions, holder)
    for statement in block:
        assert isinstance(statement, t.Change)
        if statement.slot.holder != subject(c) and statement.slot.key is not None:
            raise Misfit("That is someone else's.")
    return block


table(
    "outlay",
    {"lose|forfeit|drop|shed": "lose", "spend|pay|expend": "spend", "sacrifice|give up|burn|consume": "give up"},
)
add(
    "verb",
    "$gain <portions> [(in|for|$to) <own_holder>]",
    lambda c, portions, own_holder=None: own_change(c, "gain", portions, own_holder),
)
add("own_holder", "<store>", lambda c, store: lambda key: stored(c, key, store))
add(
    "verb",
    "<outlay> <portions> [from <holder>]",
    lambda c, outlay, portions, holder=None: own_change(c, outlay, portions, holder),
)
add("verb", "(raise|summon|recruit|animate|create) <portions> [$keep]", lambda c, portions, **_: recruits(c, portions))
add("verb", "[$gain] + <portions>", lambda c, portions: own_change(c, "gain", portions))
add("verb", "[get|take|suffer] - <portions>", lambda c, portions: own_change(c, "lose", portions))
add("verb", "(gain|lose|get|receive) nothing|do nothing|is (unaffected|spared|unharmed)", lambda c: ())


def recruits(c: Context, portions: Portions) -> t.Block:
    if not all(
        isinstance(one.key, t.Ref) or (isinstance(one.key, t.Named) and one.key.text in c.world.kinds)
        for one in portions
    ):
        raise Misfit("Only a kind of follower is raised.")
    return own_change(c, "gain", portions)


@rule(
    "verb",
    "$put <portions> ($to|$at) <holder>",
    "$put <portions> <there_holder:holder>",
    "gain <portions> for <beneficiary:holder>",
)
@rule(
    "verb", "(award|grant) <portions> to <holder>", "(award|grant) <holder> <portions>", "$put to <holder> <portions>"
)
@rule(
    "passive",
    "<portions> $be (added|awarded|granted|placed|put) ($to|$at) <holder>",
    "<portions> $be gained by <holder>",
)
@rule("passive", "<portions> (appear $at|(rise|rise up) $at|join) <holder>")
def added(c: Context, portions: Portions, holder: Holder) -> t.Block:
    doer(c)
    return change(c, "gain", portions, holder)


add("beneficiary", "<person>", lambda c, person: lambda key: c.slot_of(person, key))
add("there_holder", "<there>", lambda c, there: lambda key: c.slot_of(there, key))


@rule(
    "verb",
    "$remove <portions> (from|$at) <holder>",
    "$remove <portions> <there_holder:holder>",
    "$remove from <holder> <portions>",
    "take <portions> away from <holder>",
)
@rule(
    "passive",
    "<portions> $be (subtracted|removed|deducted|destroyed) (from|$at) <holder>",
    "<portions> $be lost by <holder>",
)
def removed(c: Context, portions: Portions, holder: Holder) -> t.Block:
    doer(c)
    return change(c, "lose", portions, holder)


@rule("verb", "$remove <portions>")
@rule("passive", "<portions> $be (removed|destroyed|lost)")
def removed_from_owner(c: Context, portions: Portions) -> t.Block:
    """Whose it is was either said, or is that of the Corpses just spoken of."""
    doer(c)
    known = [one.but(holder=c.anaphor(c.place_sort)) if one.key is None and not one.holder else one for one in portions]
    if not all(one.holder for one in known):
        raise Misfit("It does not say whose.")
    return change(c, "lose", tuple(known))


add(
    "verb",
    "$put <amount> to <slots>",
    lambda c, amount, slots: adjust(c, slots, lambda slot: t.Change("gain", slot, amount)),
)
add(
    "verb",
    "($remove|take) <amount> (from|off) <slots>",
    lambda c, amount, slots: adjust(c, slots, lambda slot: t.Change("lose", slot, amount)),
)
add(
    "passive",
    "<amount> $be added to <slots>",
    lambda c, amount, slots: adjust(c, slots, lambda slot: t.Change("gain", slot, amount)),
)
add(
    "passive",
    "<amount> $be (subtracted|deducted|removed) from <slots>",
    lambda c, amount, slots: adjust(c, slots, lambda slot: t.Change("lose", slot, amount)),
)

# Moving what is there from one holder to another


def transfer(
    c: Context, portions: Portions, source: Holder | None, destination: Holder | None, giver: t.Name | None = None
) -> t.Block:
    block = []
    for portion in portions:
        if not (source or portion.holder or giver):
            raise Misfit("It does not say from whom.")
        origin = slot_for(c, portion, source, giver)
        goal = destination(portion.key) if destination else c.slot_of(subject(c), portion.key)
        amount = portion.of(origin)
        if isinstance(amount, t.Math) and (amount.operator, amount.right) == ("min", origin):
            amount = amount.left
        if origin == goal:
            raise Misfit("It moves something to where it is.")
        block.append(t.Transfer(origin, goal, amount))
    return tuple(block)


phrases(
    keep="""for (yourself|themselves)|$comma (and (keep|add)|adding|keeping) (it|them)
    [to (your|their) (own|[own] <tally_name:_tally>)]"""
)
add(
    "verb",
    "$steal <portions> [(from|off) <holder>] [$keep]",
    lambda c, portions, holder=None, **_: transfer(c, portions, holder, None),
)
add(
    "verb",
    "$steal from <holder> <portions>|rob <holder> of <portions>",
    lambda c, portions, holder: transfer(c, portions, holder, None),
)
add("verb", "$gain <portions> from <holder>", lambda c, portions, holder: transfer(c, portions, holder, None))


@rule("verb", "(transfer|move|shift|$steal) <portions> [from <holder:source>] $to <holder>")
@rule("verb", "(transfer|move) <portions> $to <holder> from <holder:source>")
@rule("verb", "($steal|remove) <portions> from <holder:source> and (give|add|hand) (it|them) to <holder>")
@rule(
    "passive", "<portions> ($be (transferred|moved|taken|stolen|drained)|move|pass) [from <holder:source>] $to <holder>"
)
@rule("passive", "<portions> $be (stolen|taken|drained) [from <holder:source>] (by|and (given|added) to) <holder>")
def transferred(c: Context, portions: Portions, holder: Holder, source: Holder | None = None) -> t.Block:
    return transfer(c, portions, source, holder, c.subject)


add(
    "verb",
    "transfer <amount> from <slot> to <slot:goal>",
    lambda c, amount, slot, goal: (t.Transfer(c.changeable(slot), c.changeable(goal), amount),),
)


@rule(
    "verb",
    "$give <portions> to <holder>",
    "$give <holder> <portions>",
    "(lose|forfeit|surrender|cede) <portions> to <holder>",
)
def given(c: Context, portions: Portions, holder: Holder) -> t.Block:
    if not c.subject_is_named and not all(portion.holder for portion in portions):
        if c.genre == "step" or all(holder(portion.key).holder == t.YOU for portion in portions):
            return change(c, "gain", portions, holder)
        raise Unclear("A bare “give” could create it or take it from you. Say “gains”, or “of your”.")
    return transfer(c, portions, None, holder, subject(c))


@rule("verb", "pay <portions> to <holder>", "pay <holder> <portions>")
def paid(c: Context, portions: Portions, holder: Holder) -> t.Block:
    if not all(isinstance(portion.amount, t.Const | t.Ref) for portion in portions):
        raise Misfit("The bot pays fixed amounts only.")
    return own_change(c, "spend", portions) + change(c, "gain", tuple(one.but(holder=None) for one in portions), holder)


phrases(convert="convert|turn|transform|exchange|trade|change|swap|upgrade|transmute")


@rule(
    "verb",
    "$convert <portions> [in <own_holder>] (into|for|to) <portions:products>",
    "replace <portions> [in <own_holder>] with <portions:products>",
)
@rule(
    "passive",
    "<portions> (become|turn into|$be ((converted|turned|transformed) (into|to)|replaced (by|with))) <portions:products>",
)
def exchanged(c: Context, portions: Portions, products: Portions, own_holder: Holder | None = None) -> t.Block:
    spent = change(c, "give up", portions, own_holder)
    owner = spent[0].slot.holder  # type: ignore[union-attr]
    return spent + change(c, "gain", products, lambda key: c.slot_of(owner, key))


@rule(
    "verb", "$convert <portion> [in <own_holder>] (into|to|for) [(the same|a equal) (number|amount) of|as $much] <key>"
)
@rule("passive", "<portion> (become|turn into|$be (converted|turned|transformed) (into|to)) <key>")
def converted(c: Context, portion: Portion, key: t.Name | None, own_holder: Holder | None = None) -> t.Block:
    source = slot_for(c, portion, own_holder)
    return (t.Transfer(source, c.slot_of(source.holder, key), portion.of(source)),)


# Adjusting a slot


def adjust(c: Context, slots: tuple[t.Slot, ...], adjustment: Adjustment) -> t.Block:
    doer(c)
    return tuple(adjustment(c.changeable(slot)) for slot in slots)


add("slots", "<slot>", lambda c, slot: (slot,))
add("slots", "it", lambda c: (last_slot(c),))
add(
    "slots",
    "[both] <owner> <key> and <key:other> [each]",
    lambda c, owner, key, other: (c.slot_of(owner, key), c.slot_of(owner, other)),
)
add("slots", "[both] <slot> and <slot:other>", lambda c, slot, other: (slot, other))
add("object_slots", "<slots>")
add("object_slots", "<key>", lambda c, key: (c.slot_of(subject(c) if key else c.anaphor(c.place_sort), key),))
add("extent", "[a amount equal to|a number equal to] <amount> [point]")
add("by", "by <extent>")
add("level", "(to|at) [be] [equal|equal to|match|the same as|a value equal to] <amount>|equal to <amount>")


def scaled(factor: int) -> Adjustment:
    return lambda slot: t.Set(slot, t.Math("*", t.Const(factor), slot))


def divided(divisor: int) -> Adjustment:
    return lambda slot: t.Set(slot, share(slot, divisor))


def by(how: Any, amount: t.Amount) -> Adjustment:
    return lambda slot: t.Change(how, slot, amount)


def towards(way: Any, amount: t.Amount) -> Adjustment:
    """Raising to a level never lowers, and lowering never raises."""
    return lambda slot: t.Set(slot, amount if way == "min" and amount == t.Const(0) else t.Math(way, slot, amount))


table("scaling", {"double": scaled(2), "triple|treble": scaled(3), "quadruple": scaled(4), "halve": divided(2)})
table("shifting", {"increase|raise|boost|increment|top up": "gain", "decrease|reduce|lower|decrement|cut": "lose"})
table(
    "shifted",
    {"increased|raised|boosted|incremented|topped up": "gain", "decreased|reduced|lowered|decremented|cut": "lose"},
)
table("shifts", {"increase|rise|go up|grow": "gain", "decrease|fall|drop|go down|shrink": "lose"})
add("shift", "<by>", lambda c, **part: lambda how: by(how, part["by"]))
add("shift", "to <amount>", lambda c, amount: lambda how: towards("max" if how == "gain" else "min", amount))
add("verb", "<scaling> <object_slots>", lambda c, scaling, object_slots: adjust(c, object_slots, scaling))
add(
    "verb",
    "multiply <object_slots> by <integer>",
    lambda c, object_slots, integer: adjust(c, object_slots, scaled(integer)),
)
add(
    "verb",
    "divide <object_slots> by <integer>",
    lambda c, object_slots, integer: adjust(c, object_slots, divided(integer)),
)
add("verb", "cut <object_slots> in half", lambda c, object_slots: adjust(c, object_slots, divided(2)))
add(
    "settings",
    "(<setting>|<option_setting:setting>) [(,|$comma and) <settings>]",
    lambda c, setting, settings=(): setting + settings,
)
add(
    "setting",
    "<object_slots> <level>",
    lambda c, object_slots, level: adjust(c, object_slots, lambda slot: t.Set(slot, level)),
)
add("verb", "(set|reset|change|make|switch) <settings>")

table(
    "adjusted",
    {"doubled": scaled(2), "tripled|trebled": scaled(3), "quadrupled": scaled(4), "halved|cut in half": divided(2)},
)
add("adjusted", "<shifted> <shift>", lambda c, shifted, shift: shift(shifted))
add("adjusted", "multiplied by <integer>", lambda c, integer: scaled(integer))
add("adjusted", "divided by <integer>", lambda c, integer: divided(integer))
add("adjusted", "(set|reset|changed) <level>", lambda c, level: lambda slot: t.Set(slot, level))
add("adjusts", "$be <adjusted>")
add("adjusts", "<shifts> <shift>", lambda c, shifts, shift: shift(shifts))
add("adjusts", "<scaling>")
add("adjusts", "become [equal to|the same as] <amount>", lambda c, amount: lambda slot: t.Set(slot, amount))
add("passive", "<slots> <adjusts>", lambda c, slots, adjusts: adjust(c, slots, adjusts))
add(
    "passive",
    "<slots> $be <adjusted> ($then|$comma and [afterward]) <adjusted:again>",
    lambda c, slots, adjusted, again: adjust(c, slots, adjusted) + adjust(c, slots, again),
)
add("undergone", "<slots> <adjusted>", lambda c, slots, adjusted: adjust(c, slots, adjusted))
add(
    "undergoings",
    "<undergone> [$comma and <undergoings>]",
    lambda c, undergone, undergoings=(): undergone + undergoings,
)
add("verb", "have <undergoings>")
add(
    "adjustments",
    "<object_slots> <shift> [$comma and <adjustments>]",
    lambda c, object_slots, shift, adjustments=(): ((object_slots, shift), *adjustments),
)
add(
    "verb",
    "<shifting> <adjustments>",
    lambda c, shifting, adjustments: tuple(
        statement for slots, shift in adjustments for statement in adjust(c, slots, shift(shifting))
    ),
)


@rule("passive", "<slot> <exception> <adjusts>")
def adjusted_but_for(c: Context, slot: t.Slot, exception: t.Name, adjusts: Adjustment) -> t.Block:
    return (t.If(t.Not(t.Same(slot.holder, exception)), adjust(c, (slot,), adjusts)),)


add("exception", r"\( (except [for]|other than|unless (it|that) is) <named_option> \)")

# Swapping

phrases(swap="swap|exchange|switch|trade", swapped="$be (swapped|exchanged|switched)")
add("swappable", "(<key>|<counted:key>) $total", lambda c, key: key)
add("swappable", "<sort>", lambda c, sort: t.Named(sort))
add("swappable", "place|position", lambda c: t.Named(c.place_sort))
add("any_slot", "<slot>")
add("any_slot", "<owned_option>", lambda c, owned_option: c.slot_of(owned_option.who, t.Named(owned_option.value)))
add("swap_partner", "<any_slot>", lambda c, any_slot: lambda key: any_slot)
add(
    "swap_partner",
    "<who> ['s]|that of <who>|those of <who>|<option:who> ['s]|those (of|$at) <option:who>",
    lambda c, who: lambda key: c.slot_of(who, key),
)
add("swap_partner", "yours|your own", lambda c: lambda key: c.slot_of(c.you(), key))
add("swap_partner", "theirs", lambda c: lambda key, who=c.they("object"): c.slot_of(who, key))


def swapped(c: Context, one: t.Slot, other: t.Slot) -> t.Block:
    if one.key != other.key:
        for slot in one, other:
            c.changeable(slot)
    if one == other:
        raise Misfit("It swaps something with itself.")
    return (t.Swap(one, other),)


@rule("verb", "$swap <any_slot> (with|for|and) <swap_partner>")
@rule("passive", "<any_slot> $swapped (with|for) <swap_partner>", "<any_slot> and <swap_partner> ($swapped|swap)")
def swap_slots(c: Context, any_slot: t.Slot, swap_partner: Holder) -> t.Block:
    return swapped(c, any_slot, swap_partner(any_slot.key))


@rule(
    "verb",
    "$swap the [number of] <key> and <key:other> in <store>",
    "$swap the number of <key> with the number of <key:other> in <store>",
)
def swap_in_store(c: Context, key: t.Name | None, other: t.Name | None, store: tuple[t.Name, str]) -> t.Block:
    return swapped(c, stored(c, key, store), stored(c, other, store))


@rule("verb", "$swap <owner> [number of] <key> and <key:other> $total")
@rule("passive", "<owner> [number of] <key> and <key:other> $total ($swapped|swap [place]|trade place)")
def swap_own(c: Context, owner: t.Name, key: t.Name | None, other: t.Name | None) -> t.Block:
    return swapped(c, c.slot_of(owner, key), c.slot_of(owner, other))


@rule("verb", "$swap <swappable> with <who:other>", "$swap the <swappable> of <who> and <who:other>")
@rule("verb", "$swap (the|their) <swappable> (of|$at) <option:who> and <option:other>")
@rule("passive", "<who> and <who:other> $swap [their] <swappable>", "the <swappable> of <who> and <who:other> $swapped")
@rule("passive", "<whose:who> and <whose:other> <swappable> $swapped")
@rule("verb", "$swap <whose:who> and <whose:other> <swappable>")
def swap_between(c: Context, swappable: t.Name | None, other: t.Name, who: t.Name | None = None) -> t.Block:
    return swapped(c, c.slot_of(who or subject(c), swappable), c.slot_of(other, swappable))
