"""The stage between two floors, in which the party chooses the next one's mode, or tries the vault."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from game.campaign.stages import vault
from game.campaign.stages.stage import Bot, Stage
from game.content.tuning import Mode
from game.rules.core.commands import Command, Refusal
from game.rules.core.events import Event, Refused

if TYPE_CHECKING:
    from game.campaign.dungeon_game import DungeonGame


class Descend(Command, frozen=True):
    """Go on from a portal, and play the next floor in a mode."""

    mode: Mode


class EnterVault(Command, frozen=True):
    """Play this portal's one game of Chase, for the stake of one of the registry's vaults."""

    vault: int = 0


class AtPortal(Stage):
    """The party has taken `Run.portal`, and any player may decide for it."""

    commands = (Descend, EnterVault)

    def carry_out(self, game: "DungeonGame", command: Command) -> list[Event]:
        match command:
            # A whole adventure is played in one mode.
            case Descend(mode) if mode == game.dungeon.mode or not game.setup.adventure:
                return game.descend(mode)
            case EnterVault(number) if vault.is_offered(game):
                return vault.enter(game, number)
        return [Refused(Refusal.NOT_NOW)]

    def may_give(
        self, game: "DungeonGame", command: Command, own: Collection[int], players: Sequence[int]
    ) -> bool:
        return True

    def bot_command(self, game: "DungeonGame", bot: Bot) -> Command:
        wagers = vault.is_offered(game) and not game.won and game.state.party.coins > 0
        return EnterVault() if wagers else Descend(game.dungeon.mode)
