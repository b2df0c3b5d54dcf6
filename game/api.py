"""The public Python API: play the rules without a window. Every other module of the package is private.

See docs/api.md.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

import msgspec

from game import campaign
from game.adventures.checks import playable
from game.adventures.manifest import AdventureError
from game.adventures.opening import open_adventure
from game.campaign import Descend, DungeonGame, EnterVault, Run, SetupError
from game.campaign.start import check_mode
from game.content import Registry, load_registry
from game.files import write_atomically
from game.host import Host
from game.i18n import _
from game.level.model import Cell
from game.problems import StorageError
from game.rules.action import Dash, Shoot, Steer, Tick, Use, UseSkill
from game.rules.chase import Chase, Step
from game.rules.core.commands import (
    Bet,
    Buy,
    Choose,
    Command,
    Destroy,
    Drink,
    EnterPortal,
    Interact,
    PlayHand,
    SwapItem,
)
from game.rules.core.state import Actor
from game.rules.tabletop import (
    Assist,
    DrawWater,
    EndTurn,
    Lead,
    Pass,
    Perform,
    Raise,
    RollDie,
    Strike,
    TabletopDungeon,
    Undo,
    Unleash,
    Walk,
)
from game.rules.tabletop.actions import Option, options
from game.setup import Setup
from game.storage.saves import SAVE, read_save
from game.tiled import MapError, Problem

__all__ = [
    "Assist",
    "Bet",
    "Buy",
    "Choose",
    "Dash",
    "Descend",
    "Destroy",
    "DrawWater",
    "Drink",
    "EndTurn",
    "EnterPortal",
    "EnterVault",
    "Feature",
    "Figure",
    "Game",
    "Interact",
    "Lead",
    "MapError",
    "Option",
    "Pass",
    "Perform",
    "PlayHand",
    "Raise",
    "RollDie",
    "SaveError",
    "SetupError",
    "Shoot",
    "Steer",
    "Step",
    "Strike",
    "SwapItem",
    "Tick",
    "Undo",
    "Unleash",
    "Use",
    "UseSkill",
    "Walk",
]


class SaveError(Exception):
    """A save cannot be read or written. The message names the file and the cause."""


@dataclass(frozen=True)
class Figure:
    """A hero, a monster or a piece of Chase, as it is now."""

    id: int
    kind: str
    cell: Cell
    health: int


@dataclass(frozen=True)
class Feature:
    """A door, key, chest, switch, trap, barrel, shrine or sign, as it is now."""

    id: int
    role: str
    kind: str | None
    cell: Cell
    state: str


class Game:
    """One game, with the shipped content. It writes nothing unasked. Raises `SetupError` or `MapError`."""

    def __init__(
        self,
        mode: Literal["action", "tabletop", "chase"] = "action",
        *,
        heroes: Sequence[str] = ("warrior",),
        seed: str | int = "",
        difficulty: str = "normal",
        map_file: str | Path | None = None,
        adventure: str | Path | None = None,
    ) -> None:
        try:
            choices = {
                "seed": str(seed) if type(seed) in (int, float) else seed,
                "mode": _word(mode),
                "heroes": list(map(_word, [heroes] if isinstance(heroes, str) else heroes)),
                "difficulty": _word(difficulty),
                "map": os.fsdecode(map_file) if map_file else None,
            }
            check_mode(choices["mode"])
            setup, folder = (
                msgspec.convert(choices, Setup),
                Path(os.fsdecode(adventure)) if adventure else None,
            )
        except (msgspec.ValidationError, TypeError, UnicodeError) as error:
            raise SetupError(str(error)) from None
        with ExitStack() as unpacked:
            begun = _in_adventure(folder, setup, unpacked) if folder else (setup, load_registry())
            self._host = Host.start(*begun)
            self._host.maps.keep()

    @classmethod
    def load(cls, file: str | Path) -> "Game":
        """Open a save of any released format. It carries its own content and maps."""
        game = cls.__new__(cls)
        with _as_save_error(file):
            game._host = Host.restore(read_save(Path(file)))
        return game

    def save(self, file: str | Path) -> None:
        """Write a save, which `load` and the game's Continue can open. A failure spoils no file."""
        with _as_save_error(file):
            write_atomically(Path(file), SAVE.wrap(self._host.snapshot().encoded()))

    def apply(self, command: Command) -> list[dict[str, Any]]:
        """Carry out a command, and give its events as plain data. One that is refused changes nothing."""
        return [msgspec.to_builtins(event) for event in self._host.apply(command)]

    def suggest(self) -> list[Command]:
        """What the careful bot would do next. In Action that is one step, and ends with a `Tick`."""
        return self._host.suggest()

    def offers(self, hero: int) -> list[str]:
        """The ids of the boons that a hero can `Choose` from, if any."""
        state = self._game.state
        heroes = state.party.heroes if isinstance(state, Run) else []
        return [boon for each in heroes if each.id == hero for boon in each.offer]

    def actions(self, hero: int) -> list[Option]:
        """A hero's actions and reactions on a Tabletop floor. One that cannot be used now has no targets."""
        dungeon = self._game.dungeon if isinstance(self._game, DungeonGame) else None
        if not isinstance(dungeon, TabletopDungeon):
            return []
        return [
            option for each in dungeon.party.heroes if each.id == hero for option in options(dungeon, each)
        ]

    @property
    def _game(self) -> campaign.Game:
        return self._host.game

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def won(self) -> bool:
        return self._game.won

    @property
    def turn(self) -> int | None:
        """The id of the hero whose turn it is, on a Tabletop floor."""
        dungeon = self._game.dungeon if isinstance(self._game, DungeonGame) else None
        return dungeon.current.id if isinstance(dungeon, TabletopDungeon) else None

    @property
    def stock(self) -> list[tuple[str, int] | None]:
        """The shop's offers in the order that `Buy` counts them: an id and a price, or None once sold."""
        state = self._game.state
        offers = state.floor.shop.stock if isinstance(state, Run) else []
        return [None if offer.sold else (offer.item or "potion", offer.price) for offer in offers]

    @property
    def floors_cleared(self) -> int:
        return self._game.state.floors_cleared if isinstance(self._game, DungeonGame) else 0

    @property
    def coins(self) -> int:
        state = self._game.state
        return state.party.coins if isinstance(state, Run) else state.player_coins

    @property
    def rows(self) -> list[str]:
        """The terrain from the top, with `#` for solid."""
        state = self._game.state
        return state.floor.level.rows() if isinstance(state, Run) else ["." * state.size[0]] * state.size[1]

    @property
    def features(self) -> list[Feature]:
        state = self._game.state
        features = state.floor.features if isinstance(state, Run) else []
        return [Feature(each.id, each.role, each.kind, each.cell, each.state) for each in features]

    @property
    def heroes(self) -> list[Figure]:
        state = self._game.state
        return _pieces(state)[:1] if isinstance(state, Chase) else list(map(_figure, state.party.heroes))

    @property
    def monsters(self) -> list[Figure]:
        state = self._game.state
        return _pieces(state)[1:] if isinstance(state, Chase) else list(map(_figure, state.floor.monsters))


@contextmanager
def _as_save_error(file: str | Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, StorageError) as error:
        raise SaveError(f"{file}: {getattr(error, 'strerror', None) or error}") from error


def _in_adventure(path: Path, chosen: Setup, unpacked: ExitStack) -> tuple[Setup, Registry]:
    if chosen.map or chosen.mode == "chase":
        raise SetupError(_("An adventure has maps of its own, and is played in Action or Tabletop."))
    try:
        if path.is_file():
            path = open_adventure(path, Path(unpacked.enter_context(TemporaryDirectory()))).folder
        setup, content = playable(path, chosen)
    except AdventureError as error:
        raise MapError([Problem("error", line) for line in error.lines]) from None
    return msgspec.structs.replace(chosen, adventure=setup.adventure, map=setup.map), content


def _word(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _figure(actor: Actor) -> Figure:
    return Figure(actor.id, actor.kind, actor.cell, actor.health)


def _pieces(chase: Chase) -> list[Figure]:
    order = sorted(chase.pieces.items(), key=lambda piece: piece[0] != "player")
    return [Figure(number, kind, cell, 1) for number, (kind, cell) in enumerate(order)]
