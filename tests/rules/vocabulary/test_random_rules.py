"""Whatever rules a valid pack holds, play goes on: nothing fails, and rules that set each other off end."""

from itertools import islice

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import inspect

from game import i18n
from game.bots.autoplayer import Autoplayer
from game.campaign import start_game
from game.content import load_registry
from game.content.rules import Rule, RuleSet
from game.packs.rule_checks import rule_mistakes
from game.packs.shapes import type_info
from game.rules.core.rulebook import MOST_IN_A_CHAIN
from game.rules.core.triggers import TRIGGERS
from game.rules.core.words import action, condition, single, target_word, unit_of
from game.rules.vocabulary.sentences import sentences
from game.rules.vocabulary.wording import Setting
from game.setup import Setup
from tests.rules.drawn import changed, drawn_level

CONTENT = load_registry()
FLOOR = """
##########
#1.s.o.b.#
#2^.ss..G#
#..o.^s..#
##########
"""
LEGEND = {"o": ("barrel", "powder"), "^": ("trap", "spring")}
# Each of these entries is given rules, and is one of some kinds of owner.
HOLDERS = {
    ("heroes", "warrior"): ("hero",),
    ("heroes", "mage"): ("hero",),
    ("enemies", "swordsman"): ("monster",),
    ("bosses", "stone_golem"): ("monster",),
    ("statuses", "burning"): ("hero", "monster"),
    ("ground", "fire"): ("hero", "monster"),
    ("barrels", "powder"): ("feature",),
    ("traps", "spring"): ("feature",),
    ("skills", "whirl"): ("skill",),
    ("actions", "shove"): ("action",),
}
NAMES = {"statuses": ["burning", "held", "stunned", "primed"], "ground": ["fire", "ice", "water"]}
NAMES |= {"enemies": ["rat"], "items": ["staff"], "flags": ["a", "a 2, b"]}
NAMES |= {"monsters": ["rat"], "ingredients": ["gin"]}


def value_for(declared, random):
    if declared is None:
        return True
    kind = type_info(single(declared)[1])
    if names := NAMES.get(unit_of(declared)) or getattr(kind, "values", None):
        return random.choice(sorted(names))
    if isinstance(kind, inspect.StrType):
        return "door"
    if isinstance(kind, inspect.BoolType):
        return random.random() < 0.5
    return random.randint(int(kind.ge), min(int(kind.le), 4))


def some_words(words, count, random):
    chosen = random.sample(sorted(words), count)
    options = {name: kind for word in chosen for name, kind in words[word].options.items()}
    table = {word: value_for(words[word].value, random) for word in chosen}
    return table | {name: value_for(kind, random) for name, kind in options.items() if random.random() < 0.5}


def sound_rules(owners, random):
    """Draw rules, and keep a few of those that a pack could hold."""
    triggers = [each.name for each in TRIGGERS if set(each.owners) & set(owners)]
    drawn = (
        Rule(
            when=random.choice(triggers),
            conditions=some_words(condition, int(random.random() < 0.2), random),
            chance=random.choice([None, None, 50]),
            who=some_words(target_word, 1, random),
            do=some_words(action, random.randint(1, 2), random),
        )
        for _ in range(40)
    )
    sound = (rule for rule in drawn if not any(rule_mistakes(CONTENT, RuleSet(rules=(rule,)), owners)))
    return tuple(islice(sound, 6))


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "decisions"), [("action", 240), ("tabletop", 25)])
@settings(max_examples=15, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(random=st.randoms(use_true_random=True))
def test_random_rules_end_and_can_be_told(mode, decisions, random):
    content = CONTENT
    for (family, name), owners in HOLDERS.items():
        rules = sound_rules(owners, random)
        content = changed(family, name, content, rules=rules)
        i18n.set_language(random.choice(sorted(i18n.LANGUAGES)))
        assert not any("{" in text for text in sentences(RuleSet(rules=rules), Setting(content, mode)))
    level = drawn_level(FLOOR, LEGEND)[0]
    game = start_game(
        Setup(mode=mode, seed="rules", heroes=("warrior", "mage")), content, lambda _request: level
    )
    bots = Autoplayer(game)
    for _ in range(decisions):
        for command in () if game.over else bots.decide():
            game.apply(command)
            assert game.dungeon.running_rules == []
            assert game.dungeon.rules_run <= MOST_IN_A_CHAIN
