"""The clauses of the step that resolves Bids."""

from typing import Any

from wikibot.effects import tree as t
from wikibot.rules.context import Context, Misfit
from wikibot.rules.grammar.base import add, phrases, rule, table
from wikibot.rules.grammar.declarations import Facts, fact

phrases(
    the_bid="(the|their|that|its) [requested] (bid [amount]|amount [of the bid|bid])|that $much",
    bidder="(the|that) ($player|bidder)",
    winner_="the (winner|winning ($player|bidder))|(each|a) (winner|winning ($player|bidder))",
    the_lot="(that|the) [same] (card|number [in $horde])|it",
    the_card="(the|that|their requested|their chosen) card|it",
    receives="receive|get|gain|win|take",
)

add("currency", "<number_name>|<repealed_name>")
add("step_clause", "for $each [such] bid", fact("each bid"))
add("step_clause", "for $each winning bid", fact("each winning bid"))


def pays(everyone: bool) -> Any:
    return lambda c, currency: (("all pay" if everyone else "winner pays", currency),)


add("step_clause", "(subtract|deduct) $the_bid from ($bidder 's|their|its bidder 's) <currency>", fact("pays"))
add("step_clause", "(subtract|deduct) $each bid from (its bidder 's|$bidder 's) <currency>", pays(True))
add("step_clause", "$each bidder (pay|lose|spend) their bid in <currency>|$each bid is paid in <currency>", pays(True))
add("step_clause", "$each (bidder|$player) (pay|lose|spend) <currency> equal to (each of their|their) bid", pays(True))
add("step_clause", "[only] $winner_ (pay|lose|spend) their bid in <currency>", pays(False))
add("step_clause", "(subtract|deduct) (the winning bid [amount]|$the_bid) from $winner_ 's <currency>", pays(False))
add("step_clause", "(subtract|deduct) the winning bid [amount] from ($bidder 's|their) <currency>", pays(False))
add("step_clause", "for $each (card|number) (in|on|of) $horde", fact("each lot"))

table("outbids", {"higher|greater|larger": True, "lower|smaller|less": False})
phrases(than_others="than (any|every|all) other [$player 's] [bid] [(for|on) $the_lot]")
add("best_bid", "[(for|on) $the_lot] (is|was) <outbids> $than_others")
add("best_bid", "[(for|on) $the_lot] (is|was) the <extreme> [(for|on) $the_lot]")
add("best_bidder", "the $player whose bid <best_bid>|(the|its) <extreme> bidder [(for|on) $the_lot]")
add("best_bidder", "the $player (with|who (placed|made)) the <extreme> bid [(for|on) $the_lot]")
phrases(if_alone="[$comma or if they is the only ($player (to have bid|who bid)|bidder) (on|for) $the_lot]")


def awards(c: Context, **best: bool) -> Facts:
    return ("best", next(iter(best.values()))), ("awards", True)


add("step_clause", "(select|choose|find) <best_bidder>", fact("best"))
add("step_clause", "add $the_card to (their|that $player 's|$winner_ 's) menagerie", fact("awards"))
add("step_clause", "add $the_card to (their|that $player 's) menagerie if their bid <best_bid> $if_alone", awards)
add("step_clause", "(add $the_card to the menagerie of|(give|award) $the_card to) <best_bidder>", awards)
add(
    "step_clause",
    "$each card [(in|on|of) $horde] (go|is (given|awarded|added)) to [the menagerie of] <best_bidder>",
    lambda c, best_bidder: (("each lot", True), *awards(c, best=best_bidder)),
)
add("step_clause", "<best_bidder> (add $the_card to their menagerie|$receives $the_card)", awards)

phrases(
    tied_bidder=(
        "the [tied] ($player|bidder)|whichever [of them|tied ($player|bidder)]|the one [(of|among) them]"
        "|whoever [of them]"
    ),
)
table(
    "tied_winner",
    {
        "$nobody": "nobody",
        "$all_tied|each tied bidder|all [the] tied bidder|each of those $player": "all",
        "a (random|randomly (chosen|selected)) (one of them|tied ($player|bidder))|one of (them|the tied $player) "
        "$comma $random $comma": "random",
    },
)
add(
    "tied_winner",
    "$tied_bidder ([who] (bid|placed their bid)|whose bid was (placed|received|made)) <recency>|the <recency> "
    "[such|tied] (bid|bidder)",
    lambda c, recency: "earliest" if recency else "latest",
)
add("tied_winner", "$tied_bidder (with|[who] have) <rank>")
add(
    "tie_award",
    "<tied_winner> $receives ($the_card|a copy [of $the_card])|$the_card (go to|is (given|awarded) to) <tied_winner>",
)
table(
    "tie_award", {"$the_card is discarded": "nobody", "(choose|pick|select) (the winner|one of them) $random": "random"}
)


add(
    "step_clause",
    "<bids_tied> $comma [then] <tie_award>",
    lambda c, bids_tied, tie_award: (*bids_tied, ("tie", tie_award)),
)
add("step_clause", "tie (is (broken|decided|resolved) in favor of|go to|is won by) <tied_winner>", fact("tie"))
add("step_clause", "tie for the (highest|winning) bid is broken $random", lambda c: (("tie", "random"),))
add("bids_tied", "if the <extreme> bid [(for|on) $the_lot] is (tied|shared)", fact("tied for"))
add("bids_tied", "if there is a tie|(on|in [the] (case|event) of) a tie", lambda c: ())
add(
    "bids_tied",
    """if (there is a tie for|(multiple|several|two or more) $player (have|share|tie for|is tied for))
    [the] <extreme> bid [(for|on) $the_lot]""",
    fact("tied for"),
)


@rule("step_clause", "<prize_winner> <agreeing> <verb>")
def prize(c: Context, verb: t.Block, **_: object) -> Facts:
    if c.groups or c.inputs:
        raise Misfit("A prize is for the winner alone.")
    return (("prize", verb),)


@rule(
    "prize_winner",
    "$winner_ [of (a|each|the) (card|bid)]|a $player who (win|receive) a card [$this_way]",
)
def prize_winner(c: Context) -> None:
    c.subject, c.subject_is_named, c.subject_is_third_person = c.mention(t.YOU), True, True
