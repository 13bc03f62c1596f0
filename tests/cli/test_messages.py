import json

from tests.support.games import ruleset_text

REPORT = "Sands of the Hourglass January 5 2024"


def by_hand(wikibot, table, name, **amendment):
    table.person.write(table.ruleset, ruleset_text(**amendment))
    [unread] = json.loads(wikibot("check", "--json", exits=3))["unread"]
    wikibot("ruling", unread["id"], "--by-hand", name)


def test_the_blog_post_is_html_in_which_names_stay_text(wikibot, table):
    assert "holds no turn" in wikibot("blog", exits=1)
    table.edit(table.gamestate, "| Fang ||", "| <nowiki><script></nowiki> ||")
    wikibot("run", "--date", "2024-01-05")
    post = wikibot("blog")
    assert f"<h2>{REPORT}</h2>" in post and "<h2>Horde January 5 2024</h2>" in post
    assert "<li>&lt;script&gt; gained 10 Mana.</li>" in post and "<script>" not in post


def test_each_player_is_told_only_of_their_own_orders(wikibot, table):
    table.send()
    wikibot("order", "Ember", "possess Library")
    wikibot("run", "--date", "2024-01-05")
    assert (
        wikibot("tell", "dusk")
        == "To Dusk, about the turn of 2024-01-05:\n  Order 1, “bid Drain”, succeeded. Bone won Card 1, Drain.\n\n"
    )
    assert "“possess Library”, failed. You may only" in wikibot("tell")


def test_a_step_by_hand_takes_orders_and_its_result_at_its_place(wikibot, table):
    by_hand(
        wikibot, table, "Harvest", steps=["Reap what was sown.", "Double the Mana of each Necromancer in the Dungeon."]
    )
    wikibot("order", "Crow", "harvest: the {{wheat}}")
    assert "Crow: harvest: the {{wheat}}" in wikibot("hand")
    assert "not recorded" in wikibot("hand", "Harvest", "Crow reaps.", exits=1)
    assert "Crow gains 1 Mana. Ash loses 2 Power." in wikibot(
        "hand", "harvest", "crow gains 1 Mana. Ash loses 2 Power."
    )
    assert "already in" in wikibot("order", "Bone", "Harvest: barley", exits=1)
    wikibot("run", "--date", "2024-01-05")
    assert (table.cell("Crow", "Mana"), table.cell("Ash", "Power")) == ("42", "48")
    assert "Owed" not in table.person.read(REPORT) and "wheat" not in table.person.read(REPORT)

    wikibot("run", "--date", "2024-01-06")
    assert table.cell("Crow", "Mana") == "84"
    assert "== Owed by the Grim Reaper ==\n* Harvest: “Reap what was sown.”" in table.person.read(
        REPORT.replace(" 5 ", " 6 ")
    )
    assert "wheat" in wikibot("hand", "--date", "2024-01-05")


def test_what_comes_before_a_sentence_done_by_hand_is_still_played(wikibot, table):
    by_hand(wikibot, table, "Poems", edits=[("nobody gets it.", "nobody gets it. Good poems earn Mana.")])
    wikibot("order", "Ash", "bid 1 on 1")
    wikibot("run", "--date", "2024-01-05")
    assert table.cell("Ash", "Menagerie") == "Drain"


def test_a_card_done_by_hand(wikibot, table):
    by_hand(wikibot, table, "Poems", cards=["Poem || 0 || 0 || Gain 1 Power. The best rhyme earns Prestige."])
    table.set("Ash", "Menagerie", "Poem")
    wikibot("order", "Ash", "play Poem: doom and gloom")
    assert "doom and gloom" in wikibot("hand", "Poems", "Ash gains 3 Prestige")
    wikibot("run", "--date", "2024-01-05")
    assert [table.cell("Ash", column) for column in ("Power", "Prestige", "Menagerie")] == ["51", "3", "-"]
