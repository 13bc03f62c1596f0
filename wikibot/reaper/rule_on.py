"""Recording and withdrawing the Reaper's rulings."""

from wikibot.errors import Refused
from wikibot.game.rulebook import Rulebook, Ruling, Sentence
from wikibot.reaper.game import read_game
from wikibot.reaper.office import Look
from wikibot.rules.rulings import check_hand_name, load_rulings, save_rulings


def sentence_with(id: str, look: Look) -> Sentence:
    """One that is on the page, or that a lapsed ruling was about."""
    known = [*look.game.rulebook.sentences, *(ruling.sentence for ruling in load_rulings(look.config.rulings))]
    found = next((sentence for sentence in known if sentence.id == id.strip("[]").lower()), None)
    if found is None:
        raise Refused(
            f"No sentence has the id “{id}”. It may have been edited since. `wikibot check --ids` lists the ids."
        )
    return found


def rule_on(look: Look, ruling: Ruling) -> Rulebook:
    """Saves the ruling only if the bot can read the sentence with it. Gives the rules as they are then read."""
    if ruling.kind == "by_hand":
        check_hand_name(ruling.text)
    if ruling.kind == "means" and not ruling.text.strip(" ."):
        raise Refused("Say what the sentence means, or use --ignore if it does not affect the turn.")
    rulings = [*_others(look, ruling.sentence), ruling]
    rulebook = read_game(look.config, look.ruleset.text, look.gamestate.text, rulings).rulebook
    if ruling not in rulebook.rulings:
        raise Refused(f"That sentence is no longer on the page: “{ruling.sentence.text}”")
    for unread in rulebook.unread:
        if unread.sentence == ruling.sentence:
            raise Refused(f"The ruling is not recorded, because the sentence would still be unread. {unread.why}")
    save_rulings(look.config.rulings, rulings)
    return rulebook


def withdraw(look: Look, sentence: Sentence) -> None:
    others = _others(look, sentence)
    if others == load_rulings(look.config.rulings):
        raise Refused(f"There is no ruling on “{sentence.text}”")
    save_rulings(look.config.rulings, others)


def _others(look: Look, sentence: Sentence) -> list[Ruling]:
    return [ruling for ruling in load_rulings(look.config.rulings) if ruling.sentence.id != sentence.id]
