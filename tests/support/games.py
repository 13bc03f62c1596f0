"""Pages for tests: the fixtures' rules, and six players who each start alike."""

import re
from pathlib import Path

FIXTURES = Path(__file__).parents[2] / "fixtures"
NAMES = ["Ash", "Bone", "Crow", "Dusk", "Ember", "Fang"]
START = {
    "Power": 5,
    "Prestige": 0,
    "Mana": 20,
    "Dimension": "Material Plane",
    "Location": "Library",
    "Cohort": "0S, 0Z, 0G",
    "Discovered Truths": "-",
    "Menagerie": "-",
}
HORDE = ["Drain", "Skeleton", "Skeleton"]


def edited(text, edits):
    for old, new in edits:
        assert old in text, f"not on the page: {old}"
        text = text.replace(old, new)
    return text


def ruleset_text(wording="virtual", edits=(), cards=(), locations=(), truths=(), steps=(), without=()):
    """`cards`, `locations` and `truths` are more table rows, `steps` more bullets, `without` rules to repeal."""
    text = edited((FIXTURES / f"{wording}.wiki").read_text(encoding="utf-8"), edits)
    for rows, before in (cards, "Dimension Door"), (locations, "Cellar"), (truths, "Planar Portal"):
        text = text.replace(f"|-\n| {before} ||", "".join(f"|-\n| {row}\n" for row in rows) + f"|-\n| {before} ||")
    text = text.replace("\n== The Dark Arts ==", "".join(f"* {step}\n" for step in steps) + "\n== The Dark Arts ==")
    for title in without:
        text = re.sub(rf"(?ms)^(=+) {title} \1$.*?(?=^== |^</div>)", "", text)
    return text


def gamestate_text(players=None, horde=HORDE, names=NAMES, columns=None):
    """`players` gives the cells that differ from the start, and `columns` more columns."""
    start = START | (columns or {})
    rows = [[name, *(start | (players or {}).get(name, {})).values()] for name in names]
    table = "".join("|-\n| " + " || ".join(map(str, row)) + "\n" for row in rows)
    lots = "".join(f"# {card}\n" for card in horde)
    header = " !! ".join(["Necromancer", *start])
    return (
        f'Keep your row up to date.\n\n{{| class="wikitable"\n! {header}\n{table}|}}\n\n== Horde ==\n{lots}\n== '
        f"Notes ==\nNone.\n"
    )
