"""The lists of conditions, targets and actions that rules are written in. Each word is one function.

A word's name is its function's name. Its annotations say the rest, to the checks and the tooltips too:

    def status(moment: Moment[Any], target: Actor, value: Status, *, beats: Beats = 2) -> None

`Moment[Blow]` would tie the word to the triggers that have a blow. An action passes over any target that is
not of its `target`'s class. `value` is what is written after the name, and a word with none is written
`= true`. The parameters after the star are options, which are written beside the word.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from inspect import signature
from types import NoneType
from typing import Any, Generic, Literal, TypeVar, get_args, get_origin

from game.level.model import Cell
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.nearby import cells_within
from game.rules.core.rounding import percent_of
from game.rules.core.state import Placed, Point

Detail_co = TypeVar("Detail_co", covariant=True)
Function = TypeVar("Function", bound=Callable[..., object])
# A phrase for tooltips. A pair is the singular and the plural, which the word's value chooses between.
Phrase = str | tuple[str, str]
# What the engine, the bots and the checks may ask of a word, so that they need not know its name.
Nature = Literal[
    "hurts",
    "heals",
    "shoots_lane",
    "spills",
    "calls_minions",
    "calls_enemies",
    "marks_cells",
    "shelters",
    "protects",
]


def spot(point: Point) -> Placed:
    """Return a bare place, which a rule can aim at as it does at an actor."""
    return Placed(id=-1, x=point[0], y=point[1])


@dataclass(slots=True)
class Moment(Generic[Detail_co]):
    """A moment holds all that a rule can know about the occasion on which it runs."""

    dungeon: AnyDungeon
    owner: Placed
    """The rule is this actor's. A feature's rule belongs to whoever set it off, or else to its place."""
    target: Placed
    """This is the other party, such as the foe who was hit. Where there is none, it is the owner."""
    place: Placed
    detail: Detail_co
    """The trigger adds this detail, such as the blow or the roll."""
    cause: str = ""
    """This status, ground or feature lends the rule, as in `trap/spikes`. An actor's own have none."""
    last_statuses: Mapping[str, int] | None = None
    """The target died with these statuses, if its death is the occasion."""
    strength: int = 100
    """The rule's figures are scaled to this percentage."""
    _areas: dict[tuple[Point, float], list[Cell]] = field(default_factory=dict)

    def scaled(self, figure: int) -> int:
        return percent_of(figure, self.strength)

    def cells_around(self, centre: Placed, radius: float) -> list[Cell]:
        """Return an area, which stays the same for the whole rule even if the rule breaks a barrel in it."""
        if not radius:
            return [centre.cell]
        if (centre.point, radius) not in self._areas:
            self._areas[centre.point, radius] = cells_within(self.dungeon, centre.point, radius)
        return self._areas[centre.point, radius]


@dataclass(frozen=True)
class Word:
    name: str
    run: Callable[..., Any]
    phrase: Phrase
    """An action with no phrase is left out of tooltips."""
    variants: Mapping[str, Phrase]
    """The phrase to use when an option is given, by the option. `false` is for a condition's opposite."""
    at: tuple[str, ...]
    """If any triggers are named, the word works only at those."""
    nature: tuple[Nature, ...]
    applies: Callable[..., object] | None
    """This takes an action's own arguments, and says whether it would do anything."""
    detail: type
    target: type
    value: Any
    options: Mapping[str, Any]
    defaults: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Call:
    """A call is a word with the value and the options that a rule gives it."""

    word: Word
    value: Any
    options: Mapping[str, Any]

    def run(self, *subjects: object) -> Any:
        if self.word.value is None:
            return self.word.run(*subjects, **self.options)
        return self.word.run(*subjects, self.value, **self.options)

    def holds(self, moment: Moment[Any]) -> bool:
        return bool(self.run(moment)) == (self.word.value is not None or self.value)

    def applies(self, moment: Moment[Any], target: Placed) -> bool:
        """Say whether an action would do anything to a target."""
        word, value = self.word, () if self.word.value is None else (self.value,)
        return isinstance(target, word.target) and (
            word.applies is None or bool(word.applies(moment, target, *value, **self.options))
        )


class Words(dict[str, Word]):
    """This table holds the words of one kind, by name. Calling it gives the decorator that adds one."""

    def __call__(
        self,
        phrase: Phrase = "",
        *,
        at: tuple[str, ...] = (),
        nature: tuple[Nature, ...] = (),
        applies: Callable[..., object] | None = None,
        **variants: Phrase,
    ) -> Callable[[Function], Function]:
        def add(run: Function) -> Function:
            parameters = signature(run).parameters
            types = {name: parameter.annotation for name, parameter in parameters.items()}
            options = {
                name: types[name] for name, each in parameters.items() if each.kind is each.KEYWORD_ONLY
            }
            [detail] = get_args(types["moment"])
            # A trailing underscore keeps a word such as `set` from hiding one of Python's names.
            name = run.__name__.rstrip("_")
            self[name] = Word(
                name,
                run,
                phrase,
                variants,
                at,
                nature,
                applies,
                detail=object if detail is Any else detail,
                target=types.get("target", Placed),
                value=types.get("value"),
                options=options,
                defaults={name: parameters[name].default for name in options},
            )
            return run

        return add


def single(declared: Any) -> tuple[bool, Any]:
    """Return whether an annotation asks for a list, and the annotation of one value."""
    if NoneType in get_args(declared):
        declared = get_args(declared)[0]
    return (True, get_args(declared)[0]) if get_origin(declared) is list else (False, declared)


def unit_of(declared: Any) -> str:
    """Return the unit that `game.rules.vocabulary.values` gives to a kind of value, if it gives one."""
    notes = getattr(single(declared)[1], "__metadata__", ())
    return next((note for note in notes if isinstance(note, str)), "")


def as_declared(value: Any, declared: Any) -> Any:
    """Return a value as its word expects it: where a list is wanted, a single name is a list of one."""
    return [value] if single(declared)[0] and not isinstance(value, list) else value


condition, target_word, action = Words(), Words(), Words()
