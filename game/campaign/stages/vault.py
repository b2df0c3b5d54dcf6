"""The vault at a portal is a wager on one game of Chase, which the heroes run as a relay."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, get_args

from game.campaign.events import VaultPaid
from game.campaign.stages.stage import Bot, Stage
from game.content.tuning import Vault
from game.rng import stream
from game.rules import chase
from game.rules.core.commands import Command, Refusal
from game.rules.core.events import Event, Refused

if TYPE_CHECKING:
    from game.campaign.dungeon_game import DungeonGame


class InVault(Stage):
    """The party is playing `Run.vault`, and returns to the portal when that ends."""

    commands = get_args(chase.ChaseCommand)

    prize: int

    def carry_out(self, game: "DungeonGame", command: Command) -> list[Event]:
        assert isinstance(command, chase.ChaseCommand)
        field = chase_of(game)
        events = chase.apply(field, command)
        if field.outcome == "player_wins":
            game.state.party.coins += self.prize
            events.append(VaultPaid(self.prize))
        if field.outcome:
            game.return_to_portal()
        return events

    def may_give(
        self, game: "DungeonGame", command: Command, own: Collection[int], players: Sequence[int]
    ) -> bool:
        return not players or runner(game, players) in own

    def bot_command(self, game: "DungeonGame", bot: Bot) -> Command:
        return bot.step_in_chase(chase_of(game))


def is_offered(game: "DungeonGame") -> bool:
    """Return whether the vault may be entered, which is once a floor, and never in an adventure."""
    return game.state.vault is None and not game.setup.adventure


def terms(game: "DungeonGame", vault: Vault) -> tuple[int, int]:
    """Return the stake and the prize. A party that cannot afford the whole stake bets all that it has."""
    growth = game.content.loot.stake_growth * (game.state.floor.depth - 1)
    stake = min(vault.stake * (100 + growth) // 100, game.state.party.coins)
    return stake, stake * vault.payout // 100 if vault.stake else game.content.loot.vault_coins


def enter(game: "DungeonGame", number: int) -> list[Event]:
    run, vaults = game.state, game.content.loot.vaults
    if not 0 <= number < len(vaults):
        return [Refused(Refusal.NO_SUCH_THING)]
    stake, prize = terms(game, vaults[number])
    run.party.coins -= stake
    run.vault = chase.new_chase(stream(game.setup.seed, "vault", run.floor.depth), vaults[number].size)
    run.stage = InVault(prize)
    return []


def chase_of(game: "DungeonGame") -> chase.Chase:
    """Return the game of Chase in a vault that has been entered."""
    assert game.state.vault
    return game.state.vault


def runner(game: "DungeonGame", players: Sequence[int]) -> int:
    """Return the hero whose leg of the relay it is. Each coin taken and each new floor passes it on."""
    run = game.state
    coins_taken = run.vault.player_coins if run.vault else 0
    return players[(run.floor.depth - 1 + coins_taken) % len(players)]
