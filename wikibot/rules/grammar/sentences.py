"""Sentences: clauses joined, with the conditions and loops that govern them."""

from typing import Any

from wikibot.effects import tree as t
from wikibot.effects.node import walk
from wikibot.rules.context import Context, Misfit, Unclear
from wikibot.rules.discourse import Segment
from wikibot.rules.grammar.amounts import rounded, the_roll, times
from wikibot.rules.grammar.base import add, lookahead, phrases, rule, table
from wikibot.rules.grammar.changes import change
from wikibot.rules.grammar.clauses import UNCLEAR, limited
from wikibot.rules.grammar.portions import Portion

# A run is clauses joined by "and". A chain is runs joined by "then".

table("late", {"$regardless": "regardless"})
phrases(then=", [and] then [,]|[and] then|, after which|, and (afterward|after that|finally) [,]")
table("join", {"and|, and|,|, but|but|$comma while|, and also": None})
add("run", "<clause>", lambda c, clause: (clause,))
add("run", "<clause> <join> <run>", lambda c, clause, join, run: (clause, *run))
add("run", r"\( <group_of_clauses> \)", lambda c, group_of_clauses: (group_of_clauses,))


def flat(blocks: tuple[t.Block, ...]) -> t.Block:
    return tuple(statement for block in blocks for statement in block)


add("guarded_run", "<run>", lambda c, run: flat(run))


@rule("guarded_run", "<run> [{comma:,}] <late_guard> [{instead:instead}] [$comma in which case <chain:otherwise>]")
@rule("guarded_run", r"<run> \( <late_guard> \)")
def guarded_run(
    c: Context,
    run: tuple[t.Block, ...],
    late_guard: t.Condition,
    comma: str = "",
    instead: str = "",
    otherwise: t.Block | None = None,
) -> t.Block:
    if sum(map(bool, run)) > 1 and not comma:
        raise Unclear("The condition could cover all of this or only the last part. Put it first.")
    if not flat(run):
        raise Misfit("The condition governs nothing.")
    c.instead = (c.instead or bool(instead)) and otherwise is None
    if otherwise is not None and not isinstance(late_guard, t.Not):
        raise Misfit("“In which case” follows “unless”.")
    return (t.If(late_guard, flat(run), otherwise or ()),)


add(
    "guarded_run",
    "<run> , or <clause> <late_guard> [instead]",
    lambda c, run, clause, late_guard: or_else(c, run, clause, late_guard),
)


def or_else(c: Context, run: tuple[t.Block, ...], other: t.Block, guard: t.Condition) -> t.Block:
    if len(run) > 1:
        raise Unclear("It is not clear what the “or” replaces.")
    c.instead = False
    return (t.If(guard, other, run[0]),)


add("late_guard", "<fresh_topic> <guard>", lambda c, guard, **_: guard)
add("fresh_topic", "", lambda c: setattr(c, "subject_is_named", False))


@rule(
    "chain",
    "<guarded_run> [$comma where <definition>] [$then <body>]",
    r"<guarded_run> \( where <definition> \) [$then <body>]",
)
def chain(c: Context, guarded_run: t.Block, definition: t.Block = (), body: t.Block = ()) -> t.Block:
    return definition + guarded_run + body


@rule("chain", "<run> $comma (and|but) [then] $comma <conditional>")
def and_if(c: Context, run: tuple[t.Block, ...], conditional: t.Block) -> t.Block:
    c.dangling = True
    return flat(run) + conditional


add("body", "<chain>|<conditional>|<loop>")


@rule("opening_guard", "<fresh> <guard>")
def opening_guard(c: Context, guard: t.Condition, **_: object) -> t.Condition:
    c.governed = True
    return guard


add(
    "opening_guard",
    "<fresh> <guard> $comma and <guard:other>",
    lambda c, guard, other, **_: opening_guard(c, t.All((guard, other))),
)


@rule("opening_guard", "<fresh> <test> :")
def row_of_rolls(c: Context, test: Any, **_: object) -> t.Condition:
    return opening_guard(c, test(the_roll(c)))


@rule("conditional", "<opening_guard> [,|:|-] [then] <body>")
def conditional(c: Context, opening_guard: t.Condition, body: t.Block) -> t.Block:
    last = body[-1] if body else None
    if c.dangling and isinstance(last, t.If) and last.condition == t.negated(opening_guard) and not last.otherwise:
        c.dangling = False
        return (t.If(opening_guard, body[:-1], last.then),)
    if c.dangling and opening_guard != t.Win():
        raise Unclear("The second condition could be inside the first or beside it. Use two sentences.")
    return (t.If(opening_guard, body),)


@rule("looping", "for <fresh> (<group>|<option_group:group>)")
def looping(c: Context, group: t.Group, **_: object) -> t.Ref:
    c.loops += (c.bind(group),)
    c.people = (c.loops[-1],) if group.sort == t.PLAYER else c.people
    return c.loops[-1]


@rule("loop", "<looping> (,|:) <body>")
def loop(c: Context, looping: t.Ref, body: t.Block) -> t.Block:
    c.loops = c.loops[:-1]
    return (t.ForEach(looping, c.groups[looping], body),)


@rule("repeats", "<per>")
def repeats(c: Context, per: t.Amount) -> t.Amount:
    if isinstance(per, t.Count):
        raise Misfit("That is a loop over a group.")
    return per


@rule("loop", "<repeats:per> , <guarded_run:clause>")
def so_many_times(c: Context, per: t.Amount, clause: t.Block) -> t.Block:
    if not all(isinstance(one, t.Change | t.Transfer) and isinstance(one.amount, t.Const) for one in clause):
        raise Misfit("Only a fixed gain or loss can be repeated.")
    return tuple(one.but(amount=times(one.amount, per)) for one in clause)  # type: ignore[union-attr]


# Brackets group clauses, as the bot's own readings do.
add("group_of_clauses", "<body>")


@rule("group_of_clauses", "<conditional> ; otherwise $comma <body>")
def if_else(c: Context, conditional: tuple[t.If], body: t.Block) -> t.Block:
    return (conditional[0].but(otherwise=body),)


# Segments are the parts between semicolons and full stops. `discourse` joins each to what came before.

phrases(
    otherwise="""otherwise|if not|if (neither|none [of (these|those)]) [apply|is true]|else|or else|failing that|in (any|every|all) other case
        |on (any other (roll|result|number)|anything else)""",
    regardless="""either way|regardless [of (the [combat ['s]] (outcome|result) [of $combat]|[the] combat|who win|whether [or not] $won)]|in (either|any) case
        |win or lose|whether or not $won|whether you win or (lose|not)|whatever the (outcome|result)""",
)
table(
    "opener",
    {
        "$regardless": "regardless",
        "then|also|next|finally|afterward|after that|additionally|in addition|furthermore": "then",
    },
)
table("opener", {"however|but|first|when (this card is played|played|you play this card)|on play": ""})


@rule("segment", "[<opener> $comma [<opener:second> $comma]] <body> [$comma <late>]")
def segment(c: Context, body: t.Block, opener: str = "", second: str = "", late: str = "") -> Segment:
    if c.instead:
        return finished(c, "instead", body)
    if late or "regardless" in (opener, second):
        return finished(c, "regardless", body)
    return finished(c, "then" if c.continues else opener or second, body)


def finished(c: Context, how: str, body: t.Block) -> Segment:
    segment = Segment(how, body, c.governed or how in ("otherwise", "if unable", "in place"))
    c.instead = c.dangling = c.governed = c.continues = False
    return segment


@rule("segment", "<reset> $otherwise $comma <body>", "<reset> <body> $comma {late:otherwise}")
def otherwise(c: Context, body: t.Block, **_: object) -> Segment:
    return finished(c, "otherwise", body)


@rule("segment", "<reset> if <denial> $comma [then] <body>")
def if_not_so(c: Context, denial: t.Name, body: t.Block, **_: object) -> Segment:
    return finished(c, "otherwise", body).but(denies=denial)


add("denial", "<person> (is|do|have) not")


@rule("segment", "<reset> or <portion> $comma ($otherwise|if <denial:_who>)")
def or_so_much(c: Context, portion: Portion, **_: object) -> Segment:
    match c.done:
        case (t.Change(_, slot) as only,) if not portion.holder:
            slot = c.slot_of(slot.holder, portion.key)
            return finished(c, "otherwise", (only.but(slot=slot, amount=portion.of(slot)),))
    raise Misfit("It is not clear what the “or” replaces.")


@rule("reset", "")
def reset(c: Context) -> None:
    """After "otherwise" a bare verb could be a command, or go on with "they"."""
    if c.last_subject and c.last_subject[0] != t.YOU and c.last_subject[2] and c.genre != "step":
        c.last_subject = (UNCLEAR, True, True)


add(
    "segment",
    "if <person> (do|did|have) [so] $comma [then] <body>",
    lambda c, person, body: finished(c, "if done", body),
)
add(
    "segment",
    "if <person> (can not|could not|is unable to) [pay|do so|afford (it|this|to)] $comma [then] <body>",
    lambda c, person, body: finished(c, "if unable", body),
)
add("segment", "<limit>", lambda c, limit: Segment("alter", alter=lambda block: limited(block, limit)))
add(
    "segment",
    "<rounded>|fraction is <rounded>",
    lambda c, **part: Segment("alter", alter=lambda block: rounded(block, part["rounded"])),
)


def last_group(c: Context, ranked: bool) -> t.Ref:
    refs = [ref for ref, group in c.groups.items() if (group.rank or not ranked) and ref not in c.witnesses]
    if not refs or (ranked and len(refs) > 1):
        raise Misfit("It is not clear which group is meant.")
    return refs[-1]


@rule("segment", "<tie_rule>")
def tie_rule(c: Context, tie_rule: t.Pick) -> Segment:
    ranked = [ref for ref, group in c.groups.items() if group.rank and ref not in c.witnesses]
    if not ranked:
        raise Misfit("Nothing before it can be tied.")
    c.groups = {ref: group.but(pick=tie_rule) if ref in ranked else group for ref, group in c.groups.items()}
    return Segment("tie", about=tuple(ranked) if tie_rule == "sole" else ())


@rule("segment", "$on_a_tie $comma <body>")
def on_a_tie(c: Context, body: t.Block, **_: object) -> Segment:
    ref = last_group(c, ranked=True)
    if not body:
        raise Misfit("That is a rule for ties.")
    tied = t.Compare(t.Count(c.groups[ref].but(pick="all")), ">", t.Const(1))
    if ref in walk(body):
        tie_rule(c, "all")
    return finished(c, "in place", (t.If(tied, body),)).but(about=(ref,))


@rule(
    "segment",
    "if (there is (no such $player|none|nobody|no one)|no such $player exist|no $player qualify) $comma <body>",
)
def if_nobody(c: Context, body: t.Block) -> Segment:
    ref = last_group(c, ranked=False)
    nobody = t.Compare(t.Count(c.groups[ref].but(pick="all")), "=", t.Const(0))
    return finished(c, "in place", (t.If(nobody, body),)).but(about=(ref,))


# When a Card or Truth may be used

phrases(
    use_this="use (this [knowledge|truth|ultimate truth]|it) as a virtual action",
    usable="""(you|a $player [$who (know|have discovered) (it|this [truth])]) (may|can) $use_this
        |as a virtual action , you may use this [knowledge]|this [knowledge] (may|can) be used as a virtual action""",
    playable="(this card|this|it) (may|can) [only] be played [only]|you (may|can) [only] play (this card|this|it) [only]|play [this card] only",
)


@rule("segment", "[<opening_guard:guard> $comma] $usable", "$usable $comma <guard>")
def usable(c: Context, guard: t.Condition | None = None) -> Segment:
    if c.genre != "truth":
        raise Misfit("Only a Truth is used.")
    c.usable, c.governed = True, False
    return require(c, guard) if guard else Segment("regardless", ())


@rule("segment", "[<opening_guard:guard> $comma] $usable (to|:) <body>")
def usable_to(c: Context, body: t.Block, guard: t.Condition | None = None) -> Segment:
    usable(c, guard)
    return finished(c, "", body)


@rule("segment", "(when|if) (you do [so]|[it is] used|you use it) $comma <body>")
def when_used(c: Context, body: t.Block) -> Segment:
    if not c.usable or len(c.done) > sum(isinstance(node, t.Deed) for node in walk(body)):
        raise Misfit("That is not about using it.")
    return finished(c, "", body)


@rule("segment", "$playable (<guard>|(while|when) <condition:guard>)", "(requirement|condition) : <condition:guard>")
def require(c: Context, guard: t.Condition) -> Segment:
    if c.genre not in ("card", "truth") or any(isinstance(node, t.Win | t.Roll) for node in walk(guard)):
        raise Misfit("That cannot be a requirement.")
    c.requires += (guard,)
    return Segment("regardless", ())


add("segment", "(this card|this|it) (can not|may not) be played <guard>", lambda c, guard: require(c, t.negated(guard)))
add(
    "segment",
    "cost : <portions>|(this card|this|it) cost <portions> [to (play|use)]",
    lambda c, portions: Segment("regardless", change(c, "spend", portions, lambda key: c.slot_of(c.you(), key))),
)
add("segment", "effect : <segment>")
table("segment", {"no effect|none|nothing|-|n / a": Segment("regardless", ())})

add("segments", "<segment>", lambda c, segment: (segment,))
add("segments", "<segment> (;|:) [and|but] <segments>", lambda c, segment, segments: (segment, *segments))
add("segments", "<segment> [,] [and|but] <afterthought>", lambda c, segment, afterthought: (segment, *afterthought))
add("segments", r"<segment> \( <afterthought> [.] \)", lambda c, segment, afterthought: (segment, *afterthought))


lookahead(
    "aside", "otherwise if else or failing on in ties break breaking with unless nobody no none all each", wanted=True
)


@rule("afterthought", "<aside:_> <peek> <segments>")
def afterthought(c: Context, peek: Any, segments: tuple[Segment, ...]) -> tuple[Segment, ...]:
    """Without a semicolon, only these may start a new segment."""
    first = segments[0]
    is_else = first.how == "otherwise" and peek.stem in ("otherwise", "if", "else", "or", "failing")
    if not (is_else or first.how == "tie" or (first.how == "instead" and peek.stem == "if")):
        raise Misfit("That is part of the same segment.")
    return segments


add("sentence", r"<segments> [.|;]|\( <segments> . \)")
