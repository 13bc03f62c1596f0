import json

import pytest

from tests.support.games import ruleset_text


def test_a_receipt_says_the_order_back_and_ids_count_per_player(wikibot):
    assert wikibot("order", "ash", "bid 2 on 2") == "Order 1 for Ash: Bid 2 Power on #2, Skeleton.\n"
    assert wikibot("order", "Bone", "bid", "1", "on", "1").startswith("Order 1 for Bone")
    assert (
        wikibot("order", "Ash", "bid 3 on 2")
        == "Order 2 for Ash: Bid 3 Power on #2, Skeleton; replaces your order 1.\n"
    )
    wikibot("cancel", "Ash", 2)
    assert json.loads(wikibot("orders", "Ash", "--json")) == [
        {"id": 1, "text": "bid 2 on 2", "status": "pending", "reason": None},
        {"id": 2, "text": "bid 3 on 2", "status": "cancelled", "reason": None},
    ]


@pytest.mark.parametrize(
    ("order", "why"),
    [
        ("bid 51 on 1", "more than your Power (50)"),
        ("play Drain on Bone", "no Drain"),
        ("travel to Dungeon", "same Area"),
    ],
)
def test_a_condition_on_asking_warns_or_refuses_by_the_wording(wikibot, table, order, why):
    assert why in wikibot("order", "Ash", order).partition("Warning:")[2]
    table.person.write(table.ruleset, ruleset_text("requests"))
    assert why in wikibot("order", "Ash", order, exits=1)
    assert len(json.loads(wikibot("orders", "Ash", "--json"))) == 1


def test_a_cost_only_ever_warns(wikibot, table):
    table.person.write(table.ruleset, ruleset_text("requests"))
    table.set("Ash", "Mana", 0)
    assert "Warning: As things stand it would fail. It costs 1 Mana" in wikibot("order", "Ash", "possess Cellar")


def test_strangers_and_idle_players_are_refused(wikibot, table):
    table.edit(table.gamestate, "| Fang ||", "| Fang (idle) ||")
    assert "Did you mean Ember?" in wikibot("order", "Embre", "bid 1 on 1", exits=1)
    assert "Fang is Idle" in wikibot("order", "Fang", "bid 1 on 1", exits=1)
    assert "Fang is Idle" in wikibot("order", "Ash", "play Drain on Fang", exits=1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_pasted_orders_get_a_result_a_line(wikibot, table, encoding):
    pasted = table.home / "orders.txt"
    pasted.write_bytes("Ash: “bid 1 on 1”\r\n\r\nBone bids 2\r\ncrow : play Drain: Ash\r\n".encode(encoding))
    said = wikibot("paste", pasted, exits=1).splitlines()
    assert said[0] == "Line 1: Order 1 for Ash: Bid 1 Power on #1, Drain."
    assert said[1].startswith("Line 3: REFUSED.")
    assert said[2] == "Line 4: Order 1 for Crow: Play Drain on Ash."
    assert said[-1].startswith("2 recorded, 1 refused.")


def test_orders_come_from_standard_input_and_escape_codes_stay_text(wikibot):
    assert "no orders" in wikibot("paste", typed="\n", exits=1)
    said = wikibot("paste", typed="Ash: travel to \x1b[2JTower\n", exits=1)
    assert "\\x1b[2J" in said and "\x1b" not in said


def test_the_reaper_fails_a_stuck_order_and_the_turn_runs(wikibot, table):
    table.person.write(table.ruleset, ruleset_text(cards=["Poem || 0 || 0 || Recite a poem."]))
    table.set("Ash", "Menagerie", "Poem")
    assert "Warning: The bot cannot read" in wikibot("order", "Ash", "play Poem")
    assert "Recite a poem" in wikibot("run", exits=3)
    wikibot("fail", "Ash", 1, "No poems.")
    wikibot("run")
    assert "failed     play Poem  (The Grim Reaper ruled: No poems.)" in wikibot("orders", "Ash")


def test_a_mistyped_name_is_not_taken_for_someone_without_orders(wikibot):
    wikibot("order", "Ember", "bid 1 on 1")
    assert "Did you mean Ember?" in wikibot("orders", "Embre")
