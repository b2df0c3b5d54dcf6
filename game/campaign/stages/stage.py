"""Every stage of a run derives from `Stage`, which lists what it has to provide."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, ClassVar, Protocol

import msgspec

from game.rules.chase import Chase
from game.rules.core.commands import Command
from game.rules.core.events import Event

if TYPE_CHECKING:
    from game.campaign.dungeon_game import DungeonGame


class Bot(Protocol):
    """A stage may ask the bots for these skills, which live in `game.bots`."""

    def step_in_chase(self, chase: Chase, /) -> Command: ...


class Stage(msgspec.Struct, tag=True):
    """A stage is the part of a run that the party has come to. Its fields are saved and sent to guests.

    A stage moves the run on by putting another in `game.state.stage`.
    """

    commands: ClassVar[tuple[type[Command], ...]] = ()
    """The game refuses any command that is not listed here, so `carry_out` never sees it."""
    is_final: ClassVar[bool] = False

    def carry_out(self, game: "DungeonGame", command: Command) -> list[Event]:
        """Carry out one of `commands`, and return what happened, or one `Refused` if nothing did."""
        raise NotImplementedError

    def after_command(self, game: "DungeonGame") -> list[Event]:
        """React to any accepted command, including those that every stage allows, such as choosing a boon."""
        return []

    def may_give(
        self, game: "DungeonGame", command: Command, own: Collection[int], players: Sequence[int]
    ) -> bool:
        """Return whether the desk that has the heroes `own` may give one of `commands`.

        `players` are the heroes of everyone who is present. A `HeroCommand` is not asked about, because it
        belongs to whoever plays its hero.
        """
        return False

    def bot_command(self, game: "DungeonGame", bot: Bot) -> Command | None:
        """Return what a party of bots does next, if the stage decides that."""
        return None
