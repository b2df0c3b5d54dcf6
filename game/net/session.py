"""A session is what the host's side and a guest's side have in common, for the lobby and the chat."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence

from game.content import Registry
from game.net.messages import Chat, Intentions, Ping, Plan, Welcome
from game.net.seating import Seat
from game.rules.core.events import Event

_TALK_KEPT = 50


class Session(ABC):
    """A session holds the people in one game, as one of their desks knows them."""

    desk: int
    content: Registry
    welcome: Welcome | None = None
    intentions = Intentions()

    def __init__(self) -> None:
        self.talk: deque[Chat | Ping] = deque(maxlen=_TALK_KEPT)
        """This keeps what has been said, until the window takes it."""

    @property
    @abstractmethod
    def seats(self) -> Sequence[Seat]: ...

    @abstractmethod
    def poll(self) -> list[Event]:
        """Handle the messages that have come, and return their events. Call it every frame."""

    @abstractmethod
    def pick(self, place: int, kind: str) -> None: ...

    @abstractmethod
    def rename(self, place: int, name: str) -> None:
        """Give the name of the player in one of this desk's places."""

    @property
    def is_resting(self) -> bool:
        """Return whether this desk's heroes have been left to a bot."""
        return any(seat.is_resting for seat in self.seats if seat.desk == self.desk)

    @abstractmethod
    def rest(self, is_resting: bool) -> None:
        """Leave this desk's heroes to a bot, or take them back."""

    @abstractmethod
    def ready(self, reactions: dict[int, str]) -> None:
        """Ask the host to give these reactions, listed by hero, just before a blow from any desk."""

    @abstractmethod
    def consider(self, plans: dict[int, Plan]) -> None:
        """Show the other desks what this one has in mind for its heroes."""

    @abstractmethod
    def say(self, message: Chat | Ping) -> None: ...

    @abstractmethod
    def close(self) -> None: ...
