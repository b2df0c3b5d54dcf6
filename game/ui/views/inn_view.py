"""This View plays a visit to the inn. Everyone walks at once, by keys, pad or mouse, and nobody fights."""

from functools import partial

import arcade

from game.i18n import _
from game.level.model import neighbours
from game.level.pathfinding import Route
from game.rules.action.using import purpose_of_use
from game.rules.core.commands import EnterPortal, Interact
from game.rules.core.people import people_here
from game.rules.core.state import Feature, Hero, Point, middle
from game.ui.current_run import CurrentRun
from game.ui.describe_house_rules import house_rules_count
from game.ui.dialogs.question_view import QuestionView
from game.ui.hud import bar
from game.ui.hud.log import NEWS, Message
from game.ui.hud.prompts import Prompt, paint_pause_button, paint_prompts
from game.ui.input import KEYS1, Control, Device
from game.ui.names import MODE_NAMES
from game.ui.views.action_view import ActionView
from game.ui.widgets import font
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.focus import Spot

_OF_FIGHTING = (Control.FIRE, Control.ICE, Control.SKILL, Control.POTION, Control.ELIXIR)
_NEXT_RUN_WIDTH = 130
# This is well within reach, since a guest's hero is shown a little ahead of where the host has them.
_TALKING_DISTANCE = 1.0


class InnView(ActionView):
    def __init__(self, run: CurrentRun) -> None:
        super().__init__(run)
        self.aim.uses_mouse = False
        if self.app.input.last_device.is_pad:
            run.log.add(Message(_("Walk up to someone to talk. A mark means news."), NEWS))
        else:
            run.log.add(Message(_("Click or walk up to someone to talk. A mark means news."), NEWS))
        assert run.game.setup.visit
        self._next_mode = run.game.setup.visit.run_mode
        self._stair = self.dungeon.portals[0]
        self._route: Route | None = None
        """After a click, the hero who has the mouse follows this route."""
        self._clicked_person: Feature | None = None
        self._on_stair: set[int] = set()

    # Walking.

    def command_hero(self, hero: Hero) -> None:
        self.controls.steer(hero, self.way_to_walk(hero, self.run.seats.devices_of(hero.id)))
        self.controls.dash(hero)

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        on_stair = {hero.id for hero in self.heroes_at_hand() if hero.cell == self._stair}
        arrived, self._on_stair = on_stair - self._on_stair, on_stair
        if not self.in_play:
            self._route = self._clicked_person = None
        elif arrived:
            self._take_stair(min(arrived))
        elif self._clicked_person:
            self._talk_on_arrival(self._clicked_person)

    def _talk_on_arrival(self, person: Feature) -> None:
        seat = self.run.seats.hero_of(KEYS1)
        if (
            seat is not None
            and self.dungeon.hero(seat).distance_to(middle(person.position)) <= _TALKING_DISTANCE
        ):
            self._route = self._clicked_person = None
            self.send(Interact(seat, person.id))

    def way_to_walk(self, hero: Hero, devices: list[Device]) -> Point:
        """Follow the last click, until the hero arrives or a key or a stick takes over."""
        way = super().way_to_walk(hero, devices)
        if KEYS1 not in devices or self._route is None:
            return way
        cell = self._route.next_from(hero.cell)
        if cell is None and self._clicked_person:
            # From the cell beside someone, the hero steps right up to them.
            cell = self._clicked_person.position
        if any(way) or cell is None:
            self._route = self._clicked_person = None
            return way
        x, y = middle(cell)
        distance = hero.distance_to((x, y)) or 1
        return (x - hero.x) / distance, (y - hero.y) / distance

    def on_click(self, x: float, y: float, button: int) -> None:
        """Walk to the clicked cell, or up to whoever stands there to talk to them."""
        seat = self.run.seats.hero_of(KEYS1)
        if button != arcade.MOUSE_BUTTON_LEFT or seat is None:
            return
        self.waiting = False
        cell = self.level_cell(x, y)
        person = next((each for each in people_here(self.dungeon) if each.position == cell), None)
        beside = list(filter(self.dungeon.can_walk, neighbours(cell)))
        goals = [cell] if self.dungeon.can_walk(cell) else beside
        route = Route(self.dungeon.walkable, goals) if goals else None
        start = self.dungeon.hero(seat).cell
        if route and (start in goals or route.next_from(start)):
            self._route, self._clicked_person = route, person

    def _take_stair(self, hero: int) -> None:
        """Begin the run. With friends it asks first, since they may be in the middle of a talk."""
        go_down = partial(self.send, EnterPortal(hero))
        if self.run.is_shared or len(self.run.people) > 1:
            choices = [(_("Go down"), go_down), (_("Stay"), None)]
            self.app.push(QuestionView(self.app, _("Take everyone down, and begin a run?"), choices))
        else:
            go_down()

    def on_press(self, device: Device, control: Control) -> None:
        seat = self.run.seats.hero_of(device)
        if control is Control.CONFIRM and seat is not None and self._is_at_stair(self.dungeon.hero(seat)):
            self._take_stair(seat)
        elif control is Control.HELP:
            self.app.go.help(self._next_mode)
        elif control is Control.INVENTORY and not self.run.is_shared:
            self.app.go.next_run(self.run.game.setup)
        elif control not in _OF_FIGHTING:
            super().on_press(device, control)

    def _is_at_stair(self, hero: Hero) -> bool:
        return purpose_of_use(self.dungeon, hero) == "portal"

    # Painting.

    def prompts(self) -> list[Prompt]:
        prompts = super().prompts()
        # Friends on a network choose their classes in the lobby.
        if not self.run.is_shared:
            prompts.append(self.prompt(Control.INVENTORY, _("Change the next run")))
        return prompts

    def paint_bar(self, canvas: Canvas) -> None:
        """Paint the messages and the terms of the next run, where a floor has health, the skill and items."""
        panel = Box(0, canvas.height - bar.HEIGHT, canvas.width, bar.HEIGHT)
        self.hud.boxes = {"bar": panel}
        messages = Box(4, panel.y + 2, panel.width - _NEXT_RUN_WIDTH - 12, panel.height - 2)
        bar.paint_messages_alone(canvas, panel, messages, self.run.log)
        for row, (text, colour) in enumerate(self._next_run()):
            top = panel.y + 3 + row * font.LINE_HEIGHT
            canvas.text(text, messages.right + 6, top, colour, max_width=_NEXT_RUN_WIDTH)

    def _next_run(self) -> list[tuple[str, str]]:
        setup = self.run.game.setup
        difficulty = self.dungeon.content.difficulties[setup.difficulty].name
        names = self.run.next_house_rules
        return [
            (_("The next run"), "gold"),
            (_(MODE_NAMES[self._next_mode]), "white"),
            (_(difficulty), "white"),
            (house_rules_count(names), "rose") if names else (_("No house rules"), "steel"),
        ]

    def paint_controls(self, canvas: Canvas) -> None:
        boxes, pointer = self.hud.boxes, self.app.pointer
        self.ui.add(Spot("bar", boxes["bar"], self.app.go.log, focusable=False))
        paint_pause_button(canvas, self.ui, boxes["map"], self.app.go.pause, pointer)
        paint_prompts(canvas, self.ui, self.prompts(), pointer)
        if pointer[0] >= 0 and not self.hud.part_at(*pointer):
            self.paint_tooltip(canvas, *pointer)
