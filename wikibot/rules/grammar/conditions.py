"""Conditions, and the predicates that they share with a group's traits."""

from collections.abc import Callable
from typing import Any

from wikibot.effects import tree as t
from wikibot.game.values import Holding
from wikibot.rules.context import Context, Misfit, Unclear
from wikibot.rules.grammar.amounts import hand, held_by, last_slot, stored, the_roll
from wikibot.rules.grammar.base import add, phrases, rule, table
from wikibot.rules.grammar.people import Conditions, candidates, grouped, traits_done
from wikibot.rules.grammar.places import alike, any_of, here, is_at, option_of, place_of

Test = Callable[[t.Amount], t.Condition]

phrases(
    more="more|greater|higher|larger|bigger",
    less="less|lower|smaller",
    is_="is [currently|now|still|then|already]|[must] be",
)
table(
    "comparison",
    {
        "[strictly] $more than|above|over|in excess of": ">",
        "[strictly] $less than|below|under": "<",
        "at least [equal to|as (high|great|large) as]|no $less than|$more than or equal to|equal to or $more than|> =": ">=",
        "at most|no $more than|$less than or equal to|equal to or $less than|< =": "<=",
        "exactly|equal to|exactly equal to|the same as|=": "=",
    },
)
table("or_more", {"or $more|or (above|over|better)|+": ">=", "or $less|or (below|under)": "<="})
table("comparing", {"exceed|beat|>": ">", "equal|match": "=", "(equal|meet|match) or (exceed|beat)": ">=", "<": "<"})


def test(comparison: t.Comparison, amount: t.Amount) -> Test:
    return lambda left: t.Compare(left, comparison, amount)


def between(low: t.Amount, high: t.Amount) -> Test:
    return lambda left: t.All((t.Compare(left, ">=", low), t.Compare(left, "<=", high)))


def maybe_not(condition: t.Condition, negation: str) -> t.Condition:
    return t.negated(condition) if negation else condition


# A test is what can follow "is".

add("test", "<comparison> <amount>", lambda c, comparison, amount: test(comparison, amount))
add("test", "[a] <figure> <or_more>", lambda c, figure, or_more: test(or_more, figure))
add("test", "<figures>", lambda c, figures: lambda left: any_of(tuple(t.Compare(left, "=", one) for one in figures)))
add("test", "between <figure> and <figure:high> $comma inclusive", lambda c, figure, high: between(figure, high))
add("test", r"between <figure> and <figure:high> \( inclusive \)", lambda c, figure, high: between(figure, high))
add("test", "[from|a] <figure> (to|-|through) <figure:high>", lambda c, figure, high: between(figure, high))
add("test", "[a] even [number]", lambda c: t.Even)
add("test", "[a] odd [number]", lambda c: lambda left: t.Not(t.Even(left)))
add("figures", "[a] <integer> [(,|[,] or) <figures>]", lambda c, integer, figures=(): (t.Const(integer), *figures))

# A quantity stands before a noun: "at least 3", "no".

add("quantity", "<comparison> <figure>", lambda c, comparison, figure: test(comparison, figure))
add("quantity", "<figure> <or_more>", lambda c, figure, or_more: test(or_more, figure))
add("quantity", "no|0|zero", lambda c: test("=", t.Const(0)))
AT_LEAST_ONE = test(">=", t.Const(1))
table("quantity", {"a|any|some": AT_LEAST_ONE})
add("quantity", "a even (number|amount) of", lambda c: t.Even)
add("quantity", "a odd (number|amount) of", lambda c: lambda left: t.Not(t.Even(left)))
add("quantity", "between <figure> and <figure:high>", lambda c, figure, high: between(figure, high))


@rule("quantity", "<integer>")
def bare_quantity(c: Context, integer: int) -> Test:
    if integer:
        raise Misfit(f"Having {integer} could mean “exactly {integer}” or “at least {integer}”. Say which.")
    return test("=", t.Const(0))


# What the topic has


def own(c: Context, key: t.Name | None, store: Any = None) -> t.Slot:
    return held_by(c, key, c.topic, store)


add("own_store", "(their|your|its) (<tally_name:name>|<holding_name:name>)", lambda c, name: (c.topic, name))
add(
    "possession",
    "<quantity> [of] <counted> [left|remaining|at all|whatsoever] [in <own_store>] [afterward|after (this|that)|now]",
    lambda c, quantity, counted, own_store=None: quantity(own(c, counted, own_store)),
)
add(
    "possession",
    "<figure> <counted> <or_more>",
    lambda c, figure, counted, or_more: t.Compare(own(c, counted), or_more, figure),
)
add("possession", "[a] [number of] <counted> $total [of] <test>", lambda c, counted, test: test(own(c, counted)))
add(
    "possession",
    "<comparison> <atom>",
    lambda c, comparison, atom: t.Compare(own(c, last_slot(c).key), comparison, atom),
)
add("possession", "none", lambda c: t.Compare(own(c, last_slot(c).key), "=", t.Const(0)))
add("possession", "<likeness>")
add(
    "possession",
    "a empty (<holding_name:name>|<tally_name:name>)",
    lambda c, name: t.Compare(own(c, t.Named(name)), "=", t.Const(0)),
)
add("possession", "a full <holding_name>", lambda c, holding_name: full(c, c.topic, holding_name))
add("possession", "(room|space|a (free|empty) slot) in <own_store>", lambda c, own_store: t.Not(full(c, *own_store)))
add("possession", "<listed> [in <own_store>]", lambda c, listed, own_store=None: holds(c.topic, listed, own_store))
add(
    "possession",
    "no <card_name> [card] in <own_store>",
    lambda c, card_name, own_store: t.Not(holds(c.topic, (hand(c), t.Named(card_name)), own_store)),
)
add("possession", "the <area_name> area|the area <area_name>", lambda c, area_name: t.InArea(c.topic, area_name))
add(
    "possession",
    "<rank> [of all [$player]|in the game] [<lead_ties>]",
    lambda c, rank, lead_ties=None: leads(c, rank, lead_ties),
)
add("possession", "(strictly|outright|solely) <rank>|<rank> (outright|alone)", lambda c, rank: leads(c, rank, False))
table("lead_tie", {"or (is|tied|is tied) [for it]|or tie for it|including tie|tie (count|included)|even if tied": True})
table("lead_tie", {"with no tie|tie do not count|excluding tie": False})
add("lead_ties", r"\( <lead_tie> \)|$comma <lead_tie>")
table("degree", {"[strictly] $more|a $more": ">", "[strictly] $less|a $less": "<"})
table("equality", {"at least as (much|many)": ">=", "the same [amount of|number of]|exactly as (much|many)": "="})
table("equality", {"at most as (much|many)": "<="})
add(
    "listed",
    "(a|the|[at least one|a] copy of|any) <card_name> [card]|<card_name>|at least one <card_name> card",
    lambda c, card_name: listed_card(c, card_name),
)
add(
    "listed",
    "[the truth|the ultimate truth] <truth_name>",
    lambda c, truth_name: (c.world.terms.known_truths, t.Named(truth_name)),
)
add("listed", "(the chosen|that|a copy of (the chosen|that)) card", lambda c: (hand(c), c.chosen(t.CARD)))


@rule("possession", "<degree> <counted> [in <own_store>] than <rival>", "<equality:degree> <counted> as <rival>")
@rule("possession", "{negation:no} <degree> <counted> than <rival>")
def than(
    c: Context, degree: t.Comparison, counted: t.Name | None, rival: Any, own_store: Any = None, negation: str = ""
) -> t.Condition:
    mine = own(c, counted, own_store)
    c.compared = t.Compare(mine, degree, rival(mine))
    return maybe_not(c.compared, negation)


add(
    "rival",
    "(<person:holder>|<some_option:holder>) [do|have]",
    lambda c, holder: lambda mine: c.slot_of(holder, mine.key),
)
add("rival", "me", lambda c: lambda mine: t.Slot(c.you(), mine.key))
add("rival", "<counted>", lambda c, counted: lambda mine: c.slot_of(mine.holder, counted))
add("rival", "<slot:amount>|<figure:amount>", lambda c, amount: lambda mine: amount)


@rule("possession", "<degree> <counted> than ((any|every|each|all) other $player|(anyone|$everyone) else)")
def more_than_anyone(c: Context, degree: str, counted: t.Name | None) -> t.Condition:
    return leads(c, t.Rank(counted, degree == ">"), False)


def listed_card(c: Context, name: str) -> tuple[str, t.Name]:
    c.item = hand(c), t.Named(name)
    return c.item


def leads(c: Context, rank: t.Rank, ties: bool | None) -> t.Condition:
    if c.topic == t.CANDIDATE and ties is None:
        raise Misfit("That ranks the group.")
    return t.Leads(own(c, rank.key).holder, rank, ties)


def full(c: Context, who: t.Name, name: str) -> t.Condition:
    tracked = c.world.values.get(name)
    if not isinstance(tracked, Holding) or tracked.limit is None:
        raise Misfit(f"A {name} is never full.")
    return t.Compare(t.Slot(who, t.Named(name)), ">=", t.Const(tracked.limit))


def holds(who: t.Name, listed: tuple[str, t.Name], store: tuple[t.Name, str] | None = None) -> t.Condition:
    if store and store != (who, listed[0]):
        raise Misfit(f"That is not kept in a {store[1]}.")
    return t.Holds(who, *listed)


def chain(symbol: str, link: str) -> None:
    """One or more of `link`, joined all by "and" or all by "or", since a mixture could group either way."""
    add(symbol, f"<{link}>")
    for join, words in ("and", "and|but"), ("or", "or"):
        add(
            f"{symbol}_{join}",
            f"$comma ({words}) <{link}:one> [<{symbol}_{join}:more>]",
            lambda c, one, more=(): (one, *more),
        )
        kind = t.AnyOf if join == "or" else t.All
        add(
            symbol,
            f"[both|either] <{link}:one> <{symbol}_{join}:more>",
            lambda c, one, more, _kind=kind: _kind((one, *more)),
        )


chain("possessions", "possession")
chain("predicates", "predicate")
chain("condition", "simple_condition")

# Predicates

add("predicate", "[currently|still|now|then|already|also|must] ($own|contain) <possessions>")
add("predicate", "do not [currently] ($own|contain) <possessions>", lambda c, possessions: denied(possessions))
add(
    "predicate",
    "$is_ [{negation:not}] [either] <anywhere>",
    lambda c, anywhere, negation="": maybe_not(any_of(anywhere), negation),
)
add("predicate", "[do {negation:not}] share <shared>", lambda c, shared, negation="": maybe_not(shared, negation))
add(
    "predicate",
    "is [{negation:not}] <person>",
    lambda c, person, negation="": maybe_not(same(c, c.topic, person), negation),
)
add("predicate", "is tied for <rank>", lambda c, rank: t.All((leads(c, rank, True), t.Not(leads(c, rank, False)))))
add(
    "predicate",
    "have discovered <truth_name>",
    lambda c, truth_name: t.Holds(c.topic, c.world.terms.known_truths, t.Named(truth_name)),
)
phrases(a_play="(a|any) card [to (play|be played)] [this turn|today]")
add("predicate", "[also] [have] (played|selected) $a_play", lambda c: played(c))
add(
    "predicate", "(did not (play|select)|have not (played|selected)) $a_play|played no card", lambda c: t.Not(played(c))
)


@rule("predicate", "$is_ [{negation:not}] [one of] <alternatives>")
def is_option(c: Context, alternatives: tuple[t.Name, ...], negation: str = "") -> t.Condition:
    return maybe_not(any_of(tuple(same(c, c.topic, option) for option in alternatives)), negation)


phrases(alone="alone|the only ($player|one)|on (their|your) own")
add("whereabouts", "$alone $at (their|your) [current] <sort>", lambda c, sort: alone(c, sort))


@rule("whereabouts", "$alone $at <named_option:option>", "$alone <there:option>", "$alone $at this location")
def alone_at(c: Context, option: t.Name | None = None) -> t.Condition:
    option = option or here(c)
    return t.All((is_at(c, c.topic, option), alone(c, c.sort_of(option))))


def alone(c: Context, sort: str) -> t.Condition:
    if c.sort_of(c.topic) != t.PLAYER:
        raise Misfit("Only a player is alone.")
    return t.Alone(c.topic, sort)


def denied(condition: t.Condition) -> t.Condition:
    if isinstance(condition, t.All):
        raise Unclear("“Not … and …” could deny both or only one of them.")
    return t.negated(condition)


def played(c: Context) -> t.Condition:
    if c.sort_of(c.topic) != t.PLAYER:
        raise Misfit("Only a player plays.")
    return t.Played(c.topic)


def same(c: Context, one: t.Name, other: t.Name) -> t.Condition:
    if c.sort_of(one) != c.sort_of(other):
        raise Misfit("They are not the same kind of thing.")
    return t.Same(one, other)


# After "whose"

add("own_slot", "[(number|amount) of] <counted> $total", lambda c, counted: own(c, counted))
add("own_condition", "<own_slot> <measure>", lambda c, own_slot, measure: measure(own_slot))
add("own_condition", "<own_option> <predicate>", lambda c, own_option, predicate: restored(c, own_option, predicate))
add(
    "own_condition",
    "area is [{negation:not}] [the] <area_name>",
    lambda c, area_name, negation="": maybe_not(t.InArea(c.topic, area_name), negation),
)
add("own_condition", "area is the same as <peer>", lambda c, peer: alike(c, c.topic, "", peer))
add("own_condition", "<holding_name> <fill>", lambda c, holding_name, fill: fill(c.topic, holding_name))
add("own_option", "$now <sort>", lambda c, sort: about(c, option_of(c, c.topic, sort)))


def about(c: Context, topic: t.Name) -> t.Name:
    """Makes this the topic, and gives the one before it."""
    before, c.topic = c.topic, topic
    return before


def restored(c: Context, topic: t.Name, condition: t.Condition) -> t.Condition:
    c.topic = topic
    return condition


add("predicate", "(is the same as|match|equal) <some_option>", lambda c, some_option: same(c, c.topic, some_option))
add(
    "predicate",
    "(is (different (from|to|than)|not the same as)|differ from) <some_option>",
    lambda c, some_option: t.Not(same(c, c.topic, some_option)),
)
add(
    "measure", "$is_ [{negation:not}] <test>", lambda c, test, negation="": lambda left: maybe_not(test(left), negation)
)
add(
    "measure",
    "[do {negation:not}] <comparing> <amount>",
    lambda c, comparing, amount, negation="": lambda left: maybe_not(t.Compare(left, comparing, amount), negation),
)
add(
    "fill", "is [{negation:not}] full", lambda c, negation="": lambda who, name: maybe_not(full(c, who, name), negation)
)
add(
    "fill",
    "is [{negation:not}] empty",
    lambda c, negation="": (
        lambda who, name: maybe_not(t.Compare(t.Slot(who, t.Named(name)), "=", t.Const(0)), negation)
    ),
)
add(
    "fill",
    "[do {negation:not}] [already] (contain|include|hold|have) <listed>",
    lambda c, listed, negation="": lambda who, name: maybe_not(holds(who, listed, (who, name)), negation),
)
add(
    "fill",
    "[already|currently] (contain|include|hold|have) <quantity> <counted>",
    lambda c, quantity, counted: lambda who, name: quantity(held_by(c, counted, who, (who, name))),
)

# Whole conditions


@rule("topic", "<group>")
def one_of_a_group(c: Context, group: t.Group) -> t.Name:
    if group.pick == "all":
        raise Misfit("A condition is about one of them.")
    return about(c, c.bind(group))


add("topic", "<person:name>|<some_option:name>", lambda c, name: about(c, name))
add("simple_condition", "<topic> <predicates>", lambda c, topic, predicates: restored(c, topic, predicates))


@rule("simple_condition", "<amount> <measure>")
def measured(c: Context, amount: t.Amount, measure: Test) -> t.Condition:
    condition = measure(amount)
    c.compared = condition if isinstance(condition, t.Compare) else None
    return condition


add(
    "simple_condition",
    "<area_of> $is_ [{negation:not}] (the same as|equal to) <peer> [area]",
    lambda c, area_of, peer, negation="": maybe_not(alike(c, area_of, "", peer), negation),
)
add(
    "simple_condition",
    "<area_of> $is_ [{negation:not}] [the] <area_name>",
    lambda c, area_of, area_name, negation="": maybe_not(t.InArea(place_of(c, area_of), area_name), negation),
)
add("area_of", "<owner> area|the area of <option:owner>")
add(
    "simple_condition",
    "<atom> and <atom:other> is [{negation:not}] (equal|the same|tied)",
    lambda c, atom, other, negation="": maybe_not(t.Compare(atom, "=", other), negation),
)
add(
    "simple_condition",
    "<store> (contain|include|hold|have) <degree> <counted> than <cohort_rival>",
    lambda c, store, degree, counted, cohort_rival: t.Compare(
        stored(c, counted, store), degree, c.slot_of(cohort_rival, counted)
    ),
)
add("cohort_rival", "<person> 's [<tally_name:_tally>]|<ellipsis>")
add("simple_condition", "<store> <fill>", lambda c, store, fill: fill(*store))
add("simple_condition", "there is <quantity> <holdings>", lambda c, quantity, holdings: quantity(holdings))
add(
    "simple_condition",
    "there is <quantity> corpse",
    lambda c, quantity: quantity(c.slot_of(c.anaphor(c.place_sort), None)),
)
add("simple_condition", "(you roll|you rolled|it (come up|show)) <test>", lambda c, test: test(the_roll(c)))
add(
    "simple_condition",
    "it <measure>",
    lambda c, measure: measure(the_roll(c) if t.ROLLED in c.variables else last_slot(c)),
)
add("simple_condition", r"\( <condition> \)")
add("simple_condition", r"it is not the case that \( <condition> \)", lambda c, condition: t.negated(condition))
add(
    "simple_condition",
    "<chosen_kind> is [{negation:not}] <key>",
    lambda c, chosen_kind, key, negation="": maybe_not(t.Same(chosen_kind, key or t.Named("")), negation),
)
add("simple_condition", "<person> left <some_option>", lambda c, person, some_option: left(c, person, some_option))
add(
    "simple_condition",
    "<person> (chose|picked) <named_option>",
    lambda c, person, named_option: t.Same(c.chosen(c.sort_of(named_option)), named_option),
)


def left(c: Context, who: t.Name, place: t.Name) -> t.Condition:
    if who != t.YOU or c.genre != "move":
        raise Misfit("Nobody has left anywhere.")
    return same(c, t.ORIGIN, place)


@rule(
    "simple_condition",
    "<person> and <person:other> (is [{negation:not}] $at the same|share (a|the same)|have the same) <respect>",
)
@rule("simple_condition", "<person> and <person:other> is $at {negation:different} <respect>")
def together(c: Context, person: t.Name, other: t.Name, respect: str, negation: str = "") -> t.Condition:
    return maybe_not(alike(c, person, respect, other), negation)


add(
    "simple_condition",
    "<person> and <person:other> have (the same|equal) [amount of|number of] <counted>",
    lambda c, person, other, counted: t.Compare(c.slot_of(person, counted), "=", c.slot_of(other, counted)),
)

# How many players are such and such

add("how_many_players", "<quantity>")
add("how_many_players", "only one|just one|a single|one single", lambda c: test("=", t.Const(1)))
add("such", "[currently] have <rank>", lambda c, rank: (rank,))
add("such", "<predicates>", lambda c, predicates: (predicates,))


@rule("simple_condition", "<how_many_players> <players> <candidates> <such>")
@rule("simple_condition", "there is <how_many_players> <players>")
def some_players(
    c: Context, how_many_players: Test, players: t.Group, candidates: Any = None, such: Conditions = ()
) -> t.Condition:
    if candidates:
        traits_done(c, candidates)
    group = grouped(t.PLAYER, (*players.where, *filter(None, [players.rank]), *such))
    if group.rank and such and group.where:
        raise Unclear("The most or least could be among everyone, or only among these.")
    if how_many_players(t.Const(0)) != test("=", t.Const(0))(t.Const(0)):
        c.witnesses = {**c.witnesses, c.bind(group): bool(such) and how_many_players is AT_LEAST_ONE}
    return how_many_players(t.Count(group))


@rule(
    "simple_condition",
    "{word:another} $player <candidates> [<traits>] <such>",
    "there is {word:another} $player <candidates> <traits>",
)
@rule("simple_condition", "{word:anyone|someone|nobody|no one} [{but:else}] <candidates> [<traits>] <such>")
def someone(
    c: Context, word: str, candidates: Any, such: Conditions = (), traits: Conditions = (), but: str = ""
) -> t.Condition:
    other = (t.Not(t.Same(t.CANDIDATE, c.other_than())),) if but or word == "another" else ()
    quantity = test("=", t.Const(0)) if word.startswith("no") else AT_LEAST_ONE
    return some_players(c, quantity, grouped(t.PLAYER, other + traits), candidates, such)


@rule("simple_condition", "(every|all [the]|each) <players> <candidates> <predicates>")
def all_players(c: Context, players: t.Group, candidates: Any, predicates: t.Condition) -> t.Condition:
    traits_done(c, candidates)
    if players.rank:
        raise Misfit("That is not all of a group.")
    return t.Compare(t.Count(players.but(where=(*players.where, t.negated(predicates)))), "=", t.Const(0))


# Combat

add("attacker", "the attacker", lambda c: c.mention(c.you()))

phrases(
    combat="[the|this] [card] (combat|fight|attack)",
    winner="you|<attacker:_who>|this card|it|this",
    a_win="[a] combat win [for (you|<attacker:_who>)]",
    won="""(this|it|there|this card|the (result|attack|play)) (is|was|be|result in|score|produce) $a_win
        |$winner (win|won|have won) [$combat]|$winner (get|got|achieve|achieved|score|scored|earn|have) $a_win
        |$a_win (occur|is (achieved|scored)|happen|result)|$combat (is won|succeed|is successful)""",
    not_won="""(this|it|there|the (result|attack|play)) (is|was) not $a_win|there (is|was) no combat win
        |$winner (do not|did not|fail to) (win [$combat]|(get|achieve|score|earn|result in) $a_win)
        |$winner (lose|lost) $combat|you lose|$combat (is lost|fail|is blocked)|no combat win (occur|is achieved)""",
    on_a_win="""(on|with|after|following|given|in [the] (case|event) of) ($a_win|a win|a success|victory)
        |on (winning|achieving|scoring) [$a_win|$combat]|$a_win :""",
    on_no_win="""(without|failing|absent) $a_win|on (anything (but|other than) $a_win|a [combat] loss|no combat win)
        |should you not win [$combat]|in the absence of $a_win""",
)


@rule("simple_condition", "$won")
def win(c: Context) -> t.Condition:
    if c.genre not in ("card", "combat"):
        raise Misfit("There is no combat here.")
    return t.Win()


add("simple_condition", "$not_won", lambda c: t.Not(win(c)))

# A guard is a condition with its opening word.

phrases(
    if_="if|provided [that]|providing|as long as|so long as|on condition that|in the event that|only if|but only if"
)
add("guard", "($if_|should) <condition>|(when|where) <won>")
add("won", "$won", win)
add("guard", "(unless|(except|save) (if|when|where)) <condition>", lambda c, condition: t.negated(condition))
add("guard", "$on_a_win", win)
add("guard", "$on_no_win", lambda c: t.Not(win(c)))
add("guard", "on [a (roll|result) of] <test>", lambda c, test: test(the_roll(c)))
add("guard", "on a (even|{odd:odd}) (roll|result)", lambda c, odd="": maybe_not(t.Even(the_roll(c)), odd))
add(
    "guard",
    "(on|if [it is]) {side:heads|tails}",
    lambda c, side: t.Compare(the_roll(c), "=", t.Const(1 + (side == "tails"))),
)
