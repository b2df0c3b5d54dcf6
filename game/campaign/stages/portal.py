"""This stage lets the party choose a way and a mode between two floors, or try the vault."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from game.campaign.stages import vault
from game.campaign.stages.stage import Bot, Stage
from game.campaign.ways import way_to_hidden_place
from game.content.tuning import Mode
from game.rules.core.commands import Command, HeroCommand, Refusal
from game.rules.core.events import Event, Refused

if TYPE_CHECKING:
    from game.campaign.dungeon_game import DungeonGame


class Descend(Command, frozen=True):
    """Go on from a portal by a way, and play the next floor in a mode. There is always a way 0."""

    mode: Mode
    way: int = 0


class Vote(HeroCommand, frozen=True):
    """Say how a hero's player would like to go on. The host counts the votes, and gives the `Descend`."""

    mode: Mode
    way: int


class EnterVault(Command, frozen=True):
    """Play this portal's one game of Chase, for the stake of one of the registry's vaults."""

    vault: int = 0


class AtPortal(Stage):
    """The party has taken `Run.portal`, and has yet to go on."""

    votes: tuple[Vote, ...] = ()
    """This holds the latest vote of each hero whose player has given one."""

    commands = (Descend, Vote, EnterVault)

    def carry_out(self, game: "DungeonGame", command: Command) -> list[Event]:
        ways, heroes = game.ways, range(len(game.state.party.heroes))
        match command:
            case Descend(mode, way) if way in range(len(ways)):
                return game.descend(mode, ways[way])
            # A whole adventure is played in one mode.
            case Descend(mode, 0) if mode == game.dungeon.mode or not game.setup.adventure:
                return game.descend(mode)
            case Vote(hero, _, way) if (
                hero in heroes and way in range(len(ways)) and command not in self.votes
            ):
                self.votes = (*(each for each in self.votes if each.hero != hero), command)
                return []
            case EnterVault(number) if vault.is_offered(game):
                return vault.enter(game, number)
        return [Refused(Refusal.NOT_NOW)]

    def yet_to_vote(self, voters: Sequence[int]) -> list[int]:
        return [hero for hero in voters if all(vote.hero != hero for vote in self.votes)]

    def outcome(self, voters: Sequence[int]) -> Descend | None:
        """Return the way and the mode with the most votes so far. A tie goes to the earliest of `voters`."""
        cast = [vote for hero in voters for vote in self.votes if vote.hero == hero]
        if not cast:
            return None
        [(mode, _count)] = Counter(vote.mode for vote in cast).most_common(1)
        [(way, _count)] = Counter(vote.way for vote in cast).most_common(1)
        return Descend(mode, way)

    def may_give(
        self, game: "DungeonGame", command: Command, own: Collection[int], players: Sequence[int]
    ) -> bool:
        return True

    def bot_command(self, game: "DungeonGame", bot: Bot) -> Command:
        wagers = vault.is_offered(game) and not game.won and game.state.party.coins > 0
        return EnterVault() if wagers else Descend(game.dungeon.mode, way_to_hidden_place(game) or 0)
