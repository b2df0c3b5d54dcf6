"""The API shows what is on a floor as these plain values. They are copies, and do not follow the game."""

from dataclasses import dataclass

from game.level.model import Cell


@dataclass(frozen=True)
class Figure:
    """This is a hero, a monster or a piece of Chase, as it is now."""

    id: int
    kind: str
    cell: Cell
    health: int


@dataclass(frozen=True)
class Feature:
    """This is a door, key, chest, switch, trap, barrel, shrine, sign or person, as it is now."""

    id: int
    role: str
    kind: str | None
    cell: Cell
    state: str


@dataclass(frozen=True)
class Conversation:
    """This is the page that a person is saying, with the choices under it, and the hero who answers."""

    speaker: str
    text: str
    choices: list[str]
    hero: int


@dataclass(frozen=True)
class Quest:
    """This is a quest that has begun. It has a `step` while its `state` is `active`."""

    id: str
    title: str
    state: str
    step: str | None


@dataclass(frozen=True)
class Pickup:
    """A pickup lies on the floor. It is coins, a potion, an elixir, an item or a power-up."""

    id: int
    role: str
    kind: str | None
    cell: Cell
    amount: int


@dataclass(frozen=True)
class Portal:
    """A portal is a way out of the floor. It leads to the map `next`, an ending or a generated floor."""

    cell: Cell
    next: str | None
    ending: str | None
    open: bool
