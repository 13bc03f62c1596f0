"""Clauses: a subject and its verb, with any limit, rounding or exception."""

from typing import Any

from wikibot.effects import tree as t
from wikibot.effects.node import Node, walk
from wikibot.rules.context import Context, Misfit, Unclear
from wikibot.rules.grammar.amounts import rounded
from wikibot.rules.grammar.base import add, phrases, rule, table
from wikibot.rules.grammar.changes import change
from wikibot.rules.grammar.portions import Portion
from wikibot.rules.tokens import Token

phrases(
    adverb="immediately|now|simply",
)


@rule("fresh", "")
def fresh(c: Context) -> None:
    c.subject, c.subject_is_named, c.subject_is_third_person, c.clause_people = None, False, False, ()


@rule("subject", "<peek> (<who>|<option:who>|<pair:who>)")
def subject(c: Context, peek: Token, who: t.Name) -> None:
    if c.sort_of(who) not in (t.PLAYER, c.place_sort):
        raise Misfit("That cannot do anything.")
    c.subject, c.subject_is_named, c.clause_people = who, True, (who,)
    c.subject_is_third_person = peek.stem != "you"


@rule(
    "agreeing",
    "[$adverb|{also:then|also|additionally}|{instead:instead}] [{modal:must|will|shall|have to} [$adverb|{also:then|also}|{instead:instead}]] [{each:each|both}] <peek>",
)
def agreeing(c: Context, peek: Token, modal: str = "", instead: str = "", also: str = "", each: str = "") -> None:
    """Notes how this subject's verbs end, which tells whether a later verb shares it."""
    assert c.subject
    if each and not c.is_many(c.subject):
        raise Misfit("That is only one.")
    c.continues |= bool(also) and not c.last_subject and not c.governed
    c.last_subject = c.subject, c.subject_is_third_person, bool(modal) or not peek.ends_in_s
    c.instead |= bool(instead)


@rule("no_subject", "[$adverb|also] <peek>")
def no_subject(c: Context, peek: Token) -> None:
    """A verb on its own shares the subject before it if they agree. Otherwise it is a command."""
    who, third_person, bare = c.last_subject or (None, False, True)
    if who == UNCLEAR and not peek.ends_in_s:
        c.subject = UNCLEAR
    elif who and bare != peek.ends_in_s:
        c.subject, c.subject_is_third_person, c.subject_is_named = who, third_person, True
        c.clause_people = (who,)
    elif peek.ends_in_s and peek.stem != "possess":
        if c.genre != "location" or c.last_subject:
            raise Misfit("It does not say who does this.")
    elif c.loops and c.sort_of(c.loops[-1]) == t.PLAYER and c.genre == "step":
        c.subject, c.subject_is_third_person = c.loops[-1], True


add("bare_clause", "<fresh> <subject> <agreeing> <verb>", lambda c, verb, **_: verb)
add("bare_clause", "<fresh> <no_subject> <verb>", lambda c, verb, **_: verb)
add("bare_clause", "<fresh> <passive>", lambda c, passive, **_: passive)
add("bare_clause", "$nothing_happens", lambda c: ())
add("bare_clause", "the bot stop to ask $reaper", lambda c: (t.Ask(),))


UNCLEAR = t.Ref("unclear")


# Limits


class Limit(Node):
    most: bool
    amount: t.Amount
    on: str = ""
    """ "total" or "amount", if the words say which."""
    key: Any = 0


phrases(
    at_most="[up] to a (maximum|cap|limit) of|with a (maximum|cap|limit) of|capped at|maximum [of]|up to|a maximum of",
    at_least="[down] to a (minimum|floor) of|with a (minimum|floor) of|minimum [of]|a minimum of",
    crossing="[but] (not|never|without) [going|rising|falling|dropping|to go|taking (it|them|you)]",
)
add("limit_amount", "<atom> [<key>]", lambda c, atom, key=0: (atom, key))
table("limit_words", {
    "$at_most": (True, ""),
    "$at_least": (False, ""),
    "[but] (no more than|at most|not more than|never more than)": (True, "amount"),
    "[but] [always] (at least|no less than)": (False, "amount"),
    "$crossing (above|over|past|beyond|higher than)|[but] (not|without) exceeding|[up] to a (maximum total|total) of": (True, "total"),
    "$crossing (below|under|lower than)|[but] no lower than|[down] to a minimum total of|stopping at": (False, "total"),
    "[up] to a maximum (gain|loss) of": (True, "amount"),
})  # fmt: skip


@rule("limit", "<limit_words> <limit_amount> [{said:gained|lost|stolen|in total}]")
def limit(c: Context, limit_words: tuple[bool, str], limit_amount: tuple[t.Amount, Any], said: str = "") -> Limit:
    most, on = limit_words
    return Limit(most, limit_amount[0], "amount" if said and said != "in total" else on, limit_amount[1])


@rule(
    "limit",
    "(this|it|that) (can not|may not|will not|never) (take|bring|reduce|raise|put|push|lower) [<slots>|<person>] {way:above|over|below|past} <limit_amount>",
)
@rule(
    "limit",
    "[but] <slots> (can not|may not|can never|will not) (go|fall|drop|rise|be (reduced|raised)) {way:above|over|below|past} <limit_amount> [$this_way]",
)
@rule("limit", "[but] <slots> (can not|may not) {way:exceed} <limit_amount> $this_way")
@rule(
    "limit",
    "but [they|you] (can not|may not) (go|fall|drop|rise) {way:above|over|below|past} <limit_amount> [$this_way]",
)
def stated_limit(
    c: Context, way: str, limit_amount: tuple[t.Amount, Any], slots: tuple[t.Slot, ...] = (), **_: object
) -> Limit:
    return Limit(way != "below", limit_amount[0], "total", slots[0].key if slots else limit_amount[1])


def limited(block: t.Block, limit: Limit) -> t.Block:
    def key_of(statement: t.Statement) -> Any:
        return statement.source.key if isinstance(statement, t.Transfer) else getattr(statement, "slot", limit).key

    changes = [s for s in block if isinstance(s, t.Change | t.Set | t.Transfer) and limit.key in (0, key_of(s))]
    if not limit.most and limit.amount == t.Const(0) and changes:
        return block  # No number goes below 0 anyway.
    if len(changes) != 1:
        raise (Unclear if changes else Misfit)("It is not clear what the limit is on.")
    return tuple(_limited(statement, limit) if statement is changes[0] else statement for statement in block)


def _limited(statement: t.Statement, limit: Limit) -> t.Statement:
    def clamp(amount: t.Amount) -> t.Amount:
        return t.Math("min" if limit.most else "max", amount, limit.amount)

    if isinstance(statement, t.Set):
        # Doubling up to a maximum does not bring down what is already above it.
        grows = statement.slot in walk(statement.amount)
        bound = t.Math("max" if limit.most else "min", limit.amount, statement.slot) if grows else limit.amount
        return statement.but(amount=t.Math("min" if limit.most else "max", statement.amount, bound))
    assert isinstance(statement, t.Change | t.Transfer)
    fixed = isinstance(statement.amount, t.Const)
    towards_limit = isinstance(statement, t.Change) and (statement.how == "gain") == limit.most
    if not towards_limit or limit.on == "amount":
        if fixed or limit.on == "total":
            raise Misfit("That limit cannot be on the amount.")
        return statement.but(amount=clamp(statement.amount))
    assert isinstance(statement, t.Change)
    if statement.bound or statement.how in ("spend", "give up"):
        raise Misfit("That cannot have such a limit.")
    return statement.but(bound=limit.amount, loose=not fixed and not limit.on)


# Tails follow a clause and alter it.

add("tail", "(remove|removing) (it|them) from (your|their) <tally_name>", lambda c, tally_name: takes_away)
add("tail", "<limit>", lambda c, limit: lambda block: limited(block, limit))
add("tail", "<rounded>", lambda c, **part: lambda block: rounded(block, part["rounded"]))
add("tail", "if (possible|able|(you|they) can|(you|they) is able [to]|any|(they|you) have (any|one|it|that (much|many))|there is (any|one|room|space))",
    lambda c: where_possible)  # fmt: skip
add(
    "tail",
    "[or] as (much|many) as (possible|they have|you have|there is)|or whatever (they|you) have [left]",
    lambda c: all_there_is,
)


def where_possible(block: t.Block) -> t.Block:
    """Losing and stealing stop at what there is, so this says nothing new of one unit. Of more, it might."""
    match block:
        case (t.Change("spend" | "give up" as how, slot, amount),):
            return (t.If(t.Compare(slot, ">=", amount), (t.Change(how, slot, amount),)),)
        case (t.Change("lose", _, t.Const(1)) | t.Transfer(_, _, t.Const(1)) | t.Give() | t.Take(),):
            return block
    raise Unclear("With too little, this could mean all that there is, or nothing.")


def takes_away(block: t.Block) -> t.Block:
    if not all(isinstance(one, t.Change) and one.how != "gain" for one in block):
        raise Misfit("That does not take anything.")
    return block


def all_there_is(block: t.Block) -> t.Block:
    if not all(isinstance(one, t.Transfer) or (isinstance(one, t.Change) and one.how == "lose") for one in block):
        raise Misfit("That does not take anything.")
    return block


@rule("tail", "or [instead] <portion> [instead] $comma <guard> [instead]")
def or_else_so_much(c: Context, portion: Portion, guard: t.Condition) -> Any:
    def alter(block: t.Block) -> t.Block:
        if len(block) != 1 or not isinstance(block[0], t.Change | t.Transfer):
            raise Unclear("It is not clear what the “or” replaces.")
        slot = block[0].slot if isinstance(block[0], t.Change) else block[0].source
        if portion.holder not in (None, slot.holder) or (portion.key != slot.key and isinstance(block[0], t.Transfer)):
            raise Misfit("That is something else.")
        other = block[0].but(amount=portion.of(slot))
        return (
            t.If(
                guard,
                (other.but(slot=c.slot_of(slot.holder, portion.key)) if isinstance(other, t.Change) else other,),
                block,
            ),
        )

    return alter


add(
    "tails",
    r"($comma <tail>|\( <tail> [(,|;|and) <tail:second>] \)) [<tails>]",
    lambda c, tail, second=None, tails=(): (tail, *filter(None, [second]), *tails),
)


@rule("done", "<bare_clause>")
def done(c: Context, bare_clause: t.Block) -> t.Block:
    c.done += tuple(node for node in walk(bare_clause) if isinstance(node, t.Deed))
    return bare_clause


@rule(
    "clause",
    "[{instead:instead} [,]] <done> [{instead:instead}] [<tails>] [{instead:instead}|as well|too|in return|each|apiece]",
)
def clause(c: Context, done: t.Block, tails: tuple[Any, ...] = (), instead: str = "") -> t.Block:
    for alter in tails:
        done = alter(done)
    if UNCLEAR in walk(done):
        raise Unclear("It could be you or they who does this. Say which.")
    c.instead |= bool(instead)
    players = {
        node.holder if isinstance(node, t.Slot) else node.who
        for node in walk(done)
        if isinstance(node, t.Slot | t.Assign | t.Give | t.Take)
    }
    c.affected += tuple(who for who in c.people if who in players)
    return done


@rule("clause", "<clause_with_cost> (to|in order to) <purpose> <verb> [<tails>]")
def in_order_to(
    c: Context, clause_with_cost: t.Block, verb: t.Block, tails: tuple[Any, ...] = (), **_: object
) -> t.Block:
    return clause_with_cost + clause(c, done(c, verb), tails)


add("purpose", "")
add("verb", "(make|have) <subject> <verb>|(cause|force) <subject> to <verb>", lambda c, subject, verb: verb)


@rule(
    "clause",
    "<done> $comma (at (a|the) (cost|price) of|by (spending|paying)) <portions> [, which you must (spend|pay)]",
)
def at_a_cost(c: Context, done: t.Block, portions: tuple[Portion, ...]) -> t.Block:
    return change(c, "spend", portions, lambda key: c.slot_of(c.you(), key)) + done


@rule("clause_with_cost", "<done>")
def cost(c: Context, done: t.Block) -> t.Block:
    if not done or not all(isinstance(one, t.Change) and one.how != "gain" for one in done):
        raise Misfit("That is not a cost.")
    return tuple(one.but(how="give up") if isinstance(one, t.Change) and one.how == "lose" else one for one in done)


# Rolling and naming numbers


@rule("verb", "roll [a] <roll> [and (apply|consult|check) the result]", "(flip|toss) a coin")
def roll(c: Context, roll: t.Roll | None = None) -> t.Block:
    c.variables += (t.ROLLED,)
    let = (t.Let(t.ROLLED, roll or t.Roll(1, 2)),)
    return (
        (t.ForEach(c.subject, c.groups[c.subject], let),)
        if isinstance(c.subject, t.Ref) and c.subject in c.groups
        else let
    )


add("passive", "[a] <roll> $be rolled|$reaper roll [a] <roll>", roll)


@rule("definition", r"<letter> (is|be|equal|=) [equal to] <amount> [$comma <limit>|\( <limit> \)]")
def definition(c: Context, letter: t.Ref, amount: t.Amount, limit: Limit | None = None) -> t.Block:
    c.variables += (letter,)
    return (t.Let(letter, t.Math("min" if limit.most else "max", amount, limit.amount) if limit else amount),)


add("passive", "let <definition>")

# In Card Combat, the Attack and Defense can be adjusted like any number.


@rule("verb", "{verb:add} <amount> to <combat_value>", "{verb:subtract} <amount> from <combat_value>")
@rule("verb", "{verb:increase|reduce|decrease} <combat_value> by <amount>")
@rule("passive", "<combat_value> ($be {verb:increased|reduced|decreased}|{verb:increase|decrease}) by <amount>")
def adjust_combat(c: Context, verb: str, amount: t.Amount, combat_value: t.Ref) -> t.Block:
    more = t.Math("+", combat_value, amount)
    less = t.Math("max", t.Math("-", combat_value, amount), t.Const(0))
    return set_combat(c, combat_value, more if verb.startswith(("add", "increase")) else less)


@rule("passive", "<combat_value> ($be set to|become) <amount>")
def set_combat(c: Context, combat_value: t.Ref, amount: t.Amount) -> t.Block:
    if c.genre != "combat" or combat_value not in (t.ATTACK, t.DEFENSE):
        raise Misfit("Only the combat's own steps can change its numbers.")
    return (t.Let(combat_value, amount),)


add(
    "passive",
    "<combat_value> $be doubled",
    lambda c, combat_value: set_combat(c, combat_value, t.Math("*", t.Const(2), combat_value)),
)
