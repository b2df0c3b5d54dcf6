"""The engine and the bots know no entry by its id, so that a pack's entries work wherever the game's do."""

import ast
from pathlib import Path
from typing import get_args

import game
from game.content import load_registry
from game.content.presets import load_presets
from game.level.drawing.theme import THEMES
from game.rules.core.story_events import Screen

CONTENT = load_registry()
ROOT = Path(game.__file__).parent
# Old files are upgraded by id, the window's tables of art and colours share names with entries, and the
# adventure that a maker starts from is itself content.
EXEMPT = ("compat/", "ui/", "adventures/starter.py")
# The code has these words for things of its own, and some entry happens to have the same id. Each may stand
# only under these paths.
OWN_WORDS = {
    "item coins": ("",),  # sorts of goods
    "hit": ("",),  # a trigger, a way to use a feature, and a choice in blackjack
    "fire ice": ("rules/", "bots/action/", "packs/reading.py"),  # the elements, and a mixer
    "spirit": ("content/drinks.py", "packs/", "bots/", "cli/content.py", "rules/core/ingredients.py"),
    "secret": ("tiled/", "level/room.py", "level/generate/room_order.py"),  # a property, and a role of rooms
    "iron": ("tiled/properties.py",),  # what the format of maps calls a key that has no name
    "trial": ("api/starting.py",),  # a field of a set-up
    "locked ambush": ("autowalk/",),  # why a march stops
    "plain push": ("bots/autoplayer.py", "bots/tasks.py", "bots/agenda.py"),  # a bot, and a task
    "dart boomerang comet bone mine": ("content/attacks.py",),  # the looks of shots
    "blood frost oil whirl steam": ("rules/vocabulary/values.py",),  # the looks of splashes
    "aim brace dodge": ("rules/core/triggers.py", "rules/vocabulary/"),  # triggers
    "swap": ("rules/action/using.py", "bots/action/chores.py"),  # what the Use key does to an item
    "hold flank": ("content/actors.py", "rules/action/hunting.py"),  # gaits
    "leap": ("content/attacks.py", "rules/core/attacks.py"),  # a form of attack
    "pierce burst charge": ("packs/attack_checks.py",),  # fields of a shot
    "shield": ("content/fields.py", "level/generate/groups.py"),  # a slot, and a part in a group
}


def entry_ids():
    features = CONTENT.features_by_role.values()
    presets = load_presets().effects, load_presets().action_effects
    tables = (CONTENT.statuses, CONTENT.ground, CONTENT.boons, CONTENT.items, *features, *presets)
    ids = {name for table in tables for name in table} | CONTENT.statuses_by_cause.keys()
    # The inn's boards and books are people who are named after the screens that they open.
    return ids - set(get_args(Screen))


def is_own_word(word, path):
    return any(word in words.split() and path.startswith(homes) for words, homes in OWN_WORDS.items())


def test_no_string_in_the_engine_is_the_id_of_an_entry():
    ids, found = entry_ids(), []
    for file in ROOT.rglob("*.py"):
        path, source = file.relative_to(ROOT).as_posix(), file.read_text("utf-8")
        # Only a file with such a word between quotes is worth parsing.
        words = {word for word in ids.intersection(source.split('"')) if not is_own_word(word, path)}
        if words and not path.startswith(EXEMPT):
            constants = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant))
            found += [f"{path}:{node.lineno}: {node.value}" for node in constants if node.value in words]
    assert found == []


def test_every_theme_has_hazards_that_exist_and_harmless_ground():
    assert CONTENT.hazards.keys() == set(THEMES)
    for hazards in CONTENT.hazards.values():
        assert {hazards.patches, hazards.channel} <= CONTENT.harmless_ground
        assert set(hazards.traps) <= CONTENT.traps.keys()
        assert set(hazards.barrels) <= CONTENT.barrels.keys()
