"""The vault at a portal: a wager on one game of Chase, which the heroes run as a relay."""

from game.campaign.events import VaultPaid
from game.campaign.game import play_chase
from game.campaign.run import Run
from game.content.registry import Registry
from game.content.tuning import Vault
from game.rng import stream
from game.rules.chase import Chase, ChaseEnded, new_chase
from game.rules.core.commands import Command, Refusal
from game.rules.core.events import Event, Refused


def terms(content: Registry, run: Run, vault: Vault) -> tuple[int, int]:
    """The stake, which is all that the purse holds if that is less, and what a win pays."""
    stake = min(vault.stake, run.party.coins)
    return stake, stake * vault.payout // 100 if vault.stake else content.loot.vault_coins


def enter(content: Registry, run: Run, seed: str, number: int) -> list[Event]:
    if not 0 <= number < len(content.loot.vaults):
        return [Refused(Refusal.NO_SUCH_THING)]
    vault = content.loot.vaults[number]
    stake, run.vault_prize = terms(content, run, vault)
    run.party.coins -= stake
    run.vault = new_chase(stream(seed, "vault", run.floor.depth), vault.size)
    return []


def play(content: Registry, run: Run, chase: Chase, command: Command) -> list[Event]:
    events = play_chase(chase, command)
    if ChaseEnded("player_wins") in events:
        prize = prize_of(content, run)
        run.party.coins += prize
        events.append(VaultPaid(prize))
    return events


def prize_of(content: Registry, run: Run) -> int:
    return content.loot.vault_coins if run.vault_prize is None else run.vault_prize


def runner(run: Run, seats: list[int]) -> int:
    """Who of some heroes runs. Each coin taken hands over, and each floor begins with the next."""
    return seats[(run.floor.depth - 1 + (run.vault.player_coins if run.vault else 0)) % len(seats)]
