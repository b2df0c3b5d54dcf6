"""Rules are written in words, which are conditions, targets and actions. Each word is one function.

A word's name is its function's name. Its annotations say the rest, to the checks and the tooltips too:

    def status(moment: Moment[Any], target: Actor, value: Status, *, beats: Beats = 2) -> None

`Moment[Blow]` would tie the word to the triggers that have a blow. An action passes over any target that is
not of its `target`'s class. `value` is what is written after the name, and a word with none is written
`= true`. The parameters after the star are options, which are written beside the word.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from inspect import signature
from types import NoneType
from typing import TYPE_CHECKING, Any, Literal, TypeVar, get_args, get_origin

from game.content.rules import Step
from game.rules.core.state import Placed

if TYPE_CHECKING:
    # A dungeon needs its heroes' ranks, and so these tables, before a moment can be defined.
    from game.rules.core.moment import Moment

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
    "wounds",
    "sets_flags",
    "takes_flags",
    "costs_coins",
    "starts_fight",
    "opens_doors",
    "follows",
    "stays",
    "leaves",
    "travels",
    "ends_story",
]
# No rank raises a figure past this.
LARGEST_FIGURE = 1000


@dataclass(frozen=True)
class Word:
    name: str
    run: Callable[..., Any]
    phrase: Phrase
    """An action with no phrase is left out of tooltips."""
    variants: Mapping[str, Phrase]
    """This gives the phrase to use when an option is given. `false` is for a condition's opposite."""
    at: tuple[str, ...]
    """If any triggers are named, the word works only at those."""
    nature: tuple[Nature, ...]
    applies: Callable[..., object] | None
    """This takes an action's own arguments, and says whether it would do anything."""
    ranks_up_to: int
    """A boon's rank raises the action's value to this at most. It is 0 if the value does not grow."""
    growing_options: tuple[str, ...]
    """These options grow with the value."""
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

    def holds(self, moment: "Moment[Any]") -> bool:
        return bool(self.run(moment)) == (self.word.value is not None or self.value)

    def applies(self, moment: "Moment[Any]", target: Placed) -> bool:
        """Say whether an action would do anything to a target."""
        word, value = self.word, () if self.word.value is None else (self.value,)
        return isinstance(target, word.target) and (
            word.applies is None or bool(word.applies(moment, target, *value, **self.options))
        )


class WordTable(dict[str, Word]):
    """This table holds the words of one kind, by name. Calling it gives the decorator that adds one."""

    def __call__(
        self,
        phrase: Phrase = "",
        *,
        at: tuple[str, ...] = (),
        nature: tuple[Nature, ...] = (),
        applies: Callable[..., object] | None = None,
        ranks_up_to: int = 0,
        growing_options: tuple[str, ...] = (),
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
                ranks_up_to,
                growing_options,
                detail=object if detail is Any else detail,
                target=types.get("target", Placed),
                value=types.get("value"),
                options=options,
                defaults={name: parameters[name].default for name in options},
            )
            return run

        return add

    def options_for(self, table: Iterable[str]) -> dict[str, Any]:
        """Return the annotation of each option that the words in a written table take."""
        return {name: kind for key in table if key in self for name, kind in self[key].options.items()}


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


condition, target_word, action = WordTable(), WordTable(), WordTable()


def natures_in(step: Step) -> Iterator[tuple[Nature, Any]]:
    """Yield each nature of each of a written step's actions, with the value that the action is given."""
    for name, value in step.do.items():
        if name in action:
            yield from ((nature, value) for nature in action[name].nature)


def values_of_nature(steps: Iterable[Step], nature: Nature) -> list[Any]:
    """Return the value that some written steps give to each of their actions that has a nature."""
    return [value for step in steps for each, value in natures_in(step) if each == nature]


def options_of_type(steps: Iterable[Step], declared: Any) -> list[Any]:
    """Return the value that some written steps give to each option that is annotated with a type."""
    return [
        step.do[name]
        for step in steps
        for name, annotation in action.options_for(step.do).items()
        if annotation == declared and name in step.do
    ]
