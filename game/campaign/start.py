"""A game starts from its set-up, or from a saved state."""

from collections.abc import Collection

from game.campaign.dungeon_game import DungeonGame
from game.campaign.game import ChaseGame, Game
from game.campaign.levels import LevelSource, make_level
from game.campaign.run import Run
from game.campaign.trials import trials_of
from game.content import Registry
from game.i18n import _
from game.problems import unknown
from game.rng import stream
from game.rules.chase import Chase, new_chase
from game.rules.core.state import MAX_HEROES
from game.setup import RULES_VERSION, Setup

MODES = ("action", "tabletop", "chase")


class SetupError(ValueError):
    """The set-up describes a game that cannot be played. The message is for the player."""


def start_game(setup: Setup, content: Registry, levels: LevelSource | None = None) -> Game:
    """Begin a game. Raises `SetupError`, or `MapError` if the set-up's map cannot be played."""
    check_setup(setup, content)
    if setup.mode == "chase":
        return ChaseGame(setup, content, _new_chase(setup))
    return DungeonGame.begin(setup, content, setup.mode, levels or make_level)


def resume_game(
    setup: Setup, content: Registry, state: Run | Chase, levels: LevelSource | None = None
) -> Game:
    if isinstance(state, Chase):
        return ChaseGame(setup, content, state)
    return DungeonGame(setup, content, state, levels or make_level)


def check_setup(setup: Setup, content: Registry) -> None:
    if setup.rules > RULES_VERSION:
        raise SetupError(_("This game was played with a newer version of Bitter Depths."))
    check_mode(setup.mode)
    if setup.trial and (setup.map or setup.mode == "chase"):
        raise SetupError(_("An entry is tried on a generated floor, in Action or Tabletop."))
    if setup.mode == "chase":
        if setup.house_rules:
            raise SetupError(_("House rules are for Action and Tabletop."))
        _new_chase(setup)
        return
    for hero in setup.heroes:
        _check_name(hero, content.heroes, _("There is no hero {name}."))
    if not 1 <= len(setup.heroes) <= MAX_HEROES:
        raise SetupError(_("A party has one to four heroes."))
    if len(set(setup.heroes)) < len(setup.heroes):
        raise SetupError(_("Each hero in a party must be of a different class."))
    _check_name(setup.difficulty, content.difficulties, _("There is no difficulty {name}."))
    if setup.kit:
        _check_name(setup.kit, content.kits, _("There is no kit {name}."))
    for rule in setup.house_rules:
        _check_name(rule, content.house_rules, _("There is no house rule {name}."))
    if setup.trial:
        _check_name(
            setup.trial,
            trials_of(content),
            _("There is no errand, encounter, place, reward or curse {name}."),
        )


def check_mode(mode: object) -> None:
    _check_name(str(mode), MODES, _("There is no mode {name}."))


def _check_name(name: str, names: Collection[str], complaint: str) -> None:
    if name not in names:
        raise SetupError(unknown(complaint, name, names))


def _new_chase(setup: Setup) -> Chase:
    try:
        return new_chase(stream(setup.seed, "chase"), setup.field)
    except ValueError as error:
        raise SetupError(str(error)) from error
