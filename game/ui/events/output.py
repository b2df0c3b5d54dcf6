"""Each event's function is listed in a table here, and acts on an `Output`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from game.rules.core.events import Event, Who
from game.rules.core.state import MAX_HEROES, Point
from game.ui.hud.banner import Banner
from game.ui.hud.feedback import Feedback
from game.ui.hud.log import Log, Message
from game.ui.names import name_of
from game.ui.sound.cues import pan_for
from game.ui.sound.player import Audio
from game.ui.sprites.level_scene import LevelScene

_Event = TypeVar("_Event", bound=Event)
Show = Callable[[_Event, "Output"], None]
Swing = Callable[[_Event], tuple[Who, Who] | None]


class Presentation(NamedTuple):
    show: Show[Any]
    pause: float
    swing: Swing[Any] | None


TREATMENTS: dict[type[Event], Presentation] = {}


def shows(
    kind: type[_Event], pause: float = 0, swing: Swing[_Event] | None = None
) -> Callable[[Show[_Event]], Show[_Event]]:
    """Register the function that shows a kind of event.

    The options matter only in Tabletop, which shows one event at a time. It waits `pause` seconds after the
    event. If `swing` returns an attacker and a target, it animates the attack before the event.
    """

    def register(show: Show[_Event]) -> Show[_Event]:
        assert kind not in TREATMENTS, f"{kind.__name__} is shown by two functions"
        TREATMENTS[kind] = Presentation(show, pause, swing)
        return show

    return register


def is_hero(actor: Who) -> bool:
    return actor.id < MAX_HEROES


class Sound(NamedTuple):
    name: str
    at: Point | None
    """This is None for a sound that comes from no place on the floor."""
    volume: float


@dataclass
class ShownTurn:
    """Tabletop's screen runs behind the state, so it keeps its own record of the turn."""

    hero: int
    hero_in_focus: int
    pips: int = 0
    die_is_rolling: bool = False


class Output:
    """An event's function draws, plays and writes through this."""

    def __init__(self, scene: LevelScene, log: Log, audio: Audio, hero: int) -> None:
        self.scene, self.effects, self.texts, self.camera = scene, scene.effects, scene.texts, scene.camera
        self.dungeon, self.content = scene.dungeon, scene.dungeon.content
        self.in_action = scene.dungeon.mode == "action"
        self.banner, self.turn = Banner(), ShownTurn(hero, hero)
        self.feedback: Feedback | None = None
        """This is set only while people play Action, and not in a replay."""
        self.pause = 0.0
        """Tabletop waits this many seconds after the last event. An event's function may change it."""
        self._log, self._audio = log, audio
        log.is_turn_based = not self.in_action
        self._messages: list[Message] = []
        self._sounds: dict[str, Sound] = {}

    def show(self, events: Sequence[Event]) -> None:
        """Show events that happen at the same moment. A sound that several of them make is played once."""
        self._messages, self._sounds = [], {}
        for event in events:
            self.pause = 0
            if treatment := TREATMENTS.get(type(event)):
                self.pause = treatment.pause
                treatment.show(event, self)
        for sound in self._sounds.values():
            left, _top, right, _bottom = self.camera.view
            self._audio.play(sound.name, sound.volume, pan_for(sound.at[0], left, right) if sound.at else 0)
        self._log.add_all(self._messages)

    def play(self, name: str | None, at: Point | None = None, volume: float = 1) -> None:
        if name:
            self._sounds.setdefault(name, Sound(name, at, volume))

    def log(
        self,
        text: str,
        colour: str,
        routine: bool = False,
        is_detail: bool = False,
        **fields: Who | str | int,
    ) -> None:
        """Add a line to the log, and fill in its fields. An actor is written as its name.

        Names are never declined, so a sentence must be worded to take them in the nominative.
        """
        words = {key: self.name(each.kind) if isinstance(each, Who) else each for key, each in fields.items()}
        self._messages.append(Message(text.format_map(words) if words else text, colour, routine, is_detail))

    def log_heading(self, text: str) -> None:
        """Add a heading to the whole log, which the panel leaves out."""
        self._log.add_heading(text)

    def is_someone_else(self, actor: Who) -> bool:
        """Say whether an actor is not played at this computer, while some hero is."""
        return bool(self.scene.people) and actor.id not in self.scene.people

    def shows_number(self, actor: Who) -> bool:
        """Say whether an actor's damage or gain gets a number. In Action only one's own hero's does."""
        return not self.in_action or (is_hero(actor) and not self.is_someone_else(actor))

    def name(self, kind: str) -> str:
        return name_of(self.content, kind)
