"""A host and its guests send each other these messages."""

from enum import StrEnum, auto
from typing import Annotated, Literal

import msgspec

from game.campaign import AnyCommand
from game.content import Registry
from game.i18n import N_, _
from game.net.seating import Seat
from game.rules.core.state import MAX_HEROES
from game.setup import RULES_VERSION, Setup

# Raise it for any change to a message, a command, an event or the state, once the last has been released.
PROTOCOL = 1
VERSION = f"Bitter Depths {PROTOCOL}.{RULES_VERSION}\n".encode()
LONGEST_CHAT = 120
LONGEST_SEED = 100

Name = Annotated[str, msgspec.Meta(max_length=200)]
Wishes = Annotated[tuple[Name, ...], msgspec.Meta(max_length=MAX_HEROES)]
Place = Annotated[int, msgspec.Meta(ge=0, lt=MAX_HEROES)]
Count = Annotated[int, msgspec.Meta(ge=0, lt=1 << 48)]
CellIndex = Annotated[int, msgspec.Meta(ge=0, lt=10_000)]
Coordinate = Annotated[float, msgspec.Meta(ge=-1e4, le=1e4)]


class Reason(StrEnum):
    """A reason says why a guest was refused or has been dropped."""

    NOTHING_THERE = auto()
    WRONG_CODE = auto()
    TOO_MANY_TRIES = auto()
    FULL = auto()
    OTHER_VERSION = auto()
    UNSOUND = auto()
    REMOVED = auto()
    LOST = auto()
    ENDED = auto()

    @property
    def text(self) -> str:
        return _(_REASONS[self])


_REASONS = {
    Reason.NOTHING_THERE: N_(
        "Nothing answers at that address. Check the address and the port. "
        "Across the internet, the host needs a forwarded port or a private network."
    ),
    Reason.WRONG_CODE: N_("Wrong code. Ask the host to read it out again."),
    Reason.TOO_MANY_TRIES: N_("Too many wrong codes have been tried. Wait a minute."),
    Reason.FULL: N_("The game is full: every hero has a player."),
    Reason.OTHER_VERSION: N_("The host has another version of Bitter Depths. You both need the same one."),
    Reason.UNSOUND: N_("The host sent something that this game cannot accept."),
    Reason.REMOVED: N_("The host has removed you from the game."),
    Reason.LOST: N_("The connection to the host was lost."),
    Reason.ENDED: N_("The host has ended the game."),
}


class Message(msgspec.Struct, frozen=True, tag=True, array_like=True):
    pass


class Hello(Message, frozen=True):
    token: Annotated[bytes, msgspec.Meta(min_length=16, max_length=16)]
    """The host knows a guest by this token when they come back."""
    heroes: Wishes
    """This names a class for each person at their desk, or "" for any."""
    is_bot: bool = False
    names: Wishes = ()
    """The people have these names, in the same order."""
    last_seed: Name = ""
    """The last run that they joined had a seed that begins so."""
    last_heroes: Wishes = ()
    """They played these classes in that run, and get them back if it is the one that goes on."""


class Pick(Message, frozen=True):
    """A guest in the lobby asks for another class in one of their places."""

    place: Place
    kind: Name


class Rename(Message, frozen=True):
    """A guest in the lobby gives the name of the player in one of their places."""

    place: Place
    name: Name


class Rest(Message, frozen=True):
    """A guest leaves their heroes to a bot, or takes them back."""

    is_resting: bool


class GoToInn(Message, frozen=True):
    """A guest asks a host with no window to take everyone to the inn, now that the run has ended."""


class Order(Message, frozen=True):
    step: Count
    """The guest had taken this many steps of Action. With no command, this only keeps the clocks together."""
    command: AnyCommand | None = None
    game: Count = 0
    """This is the `number` of the game that the command is for. The host drops one for an earlier game."""


class Ready(Message, frozen=True):
    """A guest names the reactions that their heroes are to give before Tabletop's next blow."""

    reactions: dict[Place, Name]


class Plan(msgspec.Struct, frozen=True, array_like=True):
    """A player's cursor in Tabletop is on this cell, with this action chosen."""

    cell: tuple[CellIndex, CellIndex]
    action: Name = ""


class Consider(Message, frozen=True):
    """A guest tells what they have in mind for their heroes."""

    plans: dict[Place, Plan]


class Intentions(Message, frozen=True):
    """The host tells what everyone has in mind and has readied, by hero."""

    plans: dict[Place, Plan] = {}
    reactions: dict[Place, Name] = {}


class Chat(Message, frozen=True):
    text: Annotated[str, msgspec.Meta(max_length=LONGEST_CHAT)]
    speaker: Name = ""
    """This is a class of hero. The host fills it in, here and in a `Ping`."""


class Ping(Message, frozen=True):
    point: tuple[Coordinate, Coordinate]
    speaker: Name = ""


class Farewell(Message, frozen=True):
    reason: Reason = Reason.ENDED


class Seated(Message, frozen=True):
    seats: Annotated[tuple[Seat, ...], msgspec.Meta(max_length=MAX_HEROES)]
    desk: int
    """This is the guest's own desk."""
    in_lobby: bool = False
    """No game is in play. If there was one, it is over."""


class Welcome(Message, frozen=True):
    content: Registry
    pictures: dict[str, bytes]
    """These are the PNG files of the host's packs, by the names that the content has for them."""
    mode: Literal["action", "tabletop", "chase"] | None
    """The lobby shows this mode. A saved run has none, since each of its floors has its own."""
    difficulty: str
    adventure: str = ""
    """This is the title of the adventure that will be played, for the lobby to show."""
    house_rules: tuple[str, ...] = ()
    guests_go_to_inn: bool = False
    """Nobody sits at the host, so any guest may send `GoToInn`."""


class Terms(Message, frozen=True):
    """The host has chosen these for the next run, in place of those of the `Welcome`."""

    mode: Literal["action", "tabletop", "chase"]
    difficulty: str
    house_rules: tuple[str, ...]


class Begun(Message, frozen=True):
    """The game has begun, and the next `Update` holds its whole state."""

    setup: Setup
    number: Count = 0
    """These players have had this many games before it. A visit to the inn is one."""


class Update(Message, frozen=True):
    frame: msgspec.Raw
    """This is a `Frame`, which is encoded once for all the guests."""
    step: int
    """The state holds what the guest ordered before this step of theirs."""
    obeyed: Count
    """This counts their commands whose frames have all been sent, this one included."""


FromGuest = Hello | Pick | Rename | Rest | GoToInn | Order | Ready | Consider | Chat | Ping | Farewell
FromHost = Welcome | Terms | Seated | Begun | Update | Intentions | Chat | Ping | Farewell


def plain(text: str) -> str:
    """Return a text as one line, without characters that move the cursor or reverse the writing."""
    return "".join(filter(str.isprintable, text)).strip()[:LONGEST_CHAT]
