"""Every game offers the same methods to the window, the bots, the replays and the tests."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from game.campaign.run import Run
from game.content import Registry
from game.rules import chase
from game.rules.chase import Chase, ChaseCommand
from game.rules.core.commands import Command, Refusal
from game.rules.core.events import Event, Refused
from game.setup import Setup

Observer = Callable[[Command, list[Event]], None]


def was_refused(events: list[Event]) -> bool:
    return bool(events) and isinstance(events[0], Refused)


class Game(ABC):
    """A game takes commands through `apply`, and returns events."""

    state: Run | Chase

    def __init__(self, setup: Setup, content: Registry) -> None:
        self.setup = setup
        self.content = content
        self.observers: list[Observer] = []
        """Each of these is called with every command that was accepted, and its events."""
        self.unfinished: Command | None = None
        """This is the command that raised an exception. The state may then be half changed."""

    def apply(self, command: Command) -> list[Event]:
        """Carry out a command and return what happened, or one `Refused` if nothing did."""
        self.unfinished = command
        events = self._carry_out(command)
        self.unfinished = None
        if not was_refused(events):
            for observer in self.observers:
                observer(command, events)
        return events

    @property
    @abstractmethod
    def over(self) -> bool:
        """Return whether every further command will be refused."""

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @abstractmethod
    def _carry_out(self, command: Command) -> list[Event]: ...


class ChaseGame(Game):
    """This plays Chase by itself."""

    state: Chase

    def __init__(self, setup: Setup, content: Registry, state: Chase) -> None:
        super().__init__(setup, content)
        self.state = state

    @property
    def over(self) -> bool:
        return self.state.outcome is not None

    @property
    def won(self) -> bool:
        return self.state.outcome == "player_wins"

    def _carry_out(self, command: Command) -> list[Event]:
        if isinstance(command, ChaseCommand):
            return chase.apply(self.state, command)
        return [Refused(Refusal.NOT_NOW)]
