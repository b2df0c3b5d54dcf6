"""Tabletop's controls ask these things of the View that owns them."""

from collections.abc import Sequence
from typing import Protocol

from game.rules.core.commands import Command
from game.rules.core.events import Event
from game.rules.core.state import Hero, Point
from game.ui.hud.prompts import Prompt
from game.ui.input import Control


class OwningView(Protocol):
    def send(self, command: Command, quietly: bool = False) -> None: ...

    def receive(self, events: list[Event]) -> None: ...

    def open_shop(self, hero: Hero) -> None: ...

    def press_shared(self, hero: Hero, control: Control) -> None: ...

    def prompt(self, control: Control, label: str, *, near: Sequence[Point] = ()) -> Prompt: ...
