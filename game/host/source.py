"""A game source brings the window its game. This module says what the window needs of one."""

from collections.abc import Callable, Iterator
from pathlib import Path

from game.campaign import Game
from game.host.clock import Clock
from game.rules.core.commands import Refusal
from game.rules.core.events import Event, Refused


class GameSource:
    """A source brings the window a game to show. A `Host` also runs it, and a `Guest` plays from afar."""

    is_shared = False
    """This is true if people at other computers play too, so that no menu stops time."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.people = [hero for hero in range(len(game.setup.heroes)) if hero not in game.setup.bots]
        """The seats of these heroes are meant for people at this desk."""
        self.absent: set[int] = set()
        """A bot stands in for these heroes of people, such as while a pad is unplugged."""
        self.clock = Clock()

    @property
    def pictures(self) -> dict[str, bytes]:
        """Return the PNG files that came with the game, by the names that its registry has for them."""
        return {}

    def is_person(self, hero: int) -> bool:
        return hero in self.people and hero not in self.absent

    def apply(self, command: object) -> list[Event]:
        return [Refused(Refusal.NOT_NOW)]

    @property
    def is_waiting(self) -> bool:
        """Return whether the next command has to wait for the host's answer to the last."""
        return False

    def play_bots(self) -> list[Event]:
        return []

    def advance(self, seconds: float, before_step: Callable[[], object]) -> Iterator[list[Event]]:
        return iter(())

    @property
    def is_saved(self) -> bool:
        """Return whether the run can be continued after leaving it."""
        return False

    def take_warnings(self) -> list[str]:
        return []

    def close(self) -> list[Path]:
        return []
