"""This View holds what both modes share: the inventory, the shop, prompts, tips and the pause menu."""

import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

import arcade

from game.campaign import Lost, OnFloor, was_refused
from game.host import Host
from game.i18n import _
from game.level.model import Cell
from game.rules.core.commands import Command, Drink
from game.rules.core.events import Event, ShopEntered
from game.rules.core.state import Hero, Point
from game.rules.core.story_events import Screen, ScreenAsked
from game.rules.tabletop import RollDie
from game.ui.current_run import CurrentRun
from game.ui.describe import pickup_lines
from game.ui.describe_floor import cell_lines
from game.ui.hud import inventory
from game.ui.hud.comparison import paint_item_underfoot
from game.ui.hud.panel_buttons import PanelButtons
from game.ui.hud.prompts import Prompt, paint_prompts
from game.ui.hud.tips import Tips
from game.ui.input import Context, Control, Device
from game.ui.names import name_of
from game.ui.views.level_view import LevelView
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Spot

# The ending waits long enough to show the last hero fall.
_ENDING_SECONDS = 0.9
_LOW_HEALTH = 0.4


class ControlledLevelView(LevelView):
    own_tips: ClassVar[tuple[str, ...]]
    skips_narration: ClassVar[Control] = Control.BACK

    def __init__(self, run: CurrentRun) -> None:
        super().__init__(run)
        self._tips = Tips(
            self.app.profile, self.app.input, self.own_tips, waits_for_a_move=self.context is Context.TABLETOP
        )
        self.shopper: Hero | None = None
        """The shop opens for this hero once their walk there has been shown."""
        self._ending_in = _ENDING_SECONDS
        self._panel_buttons = PanelButtons(
            self, self.hud, self.dungeon, self._click, self.prompt, self._choose_boons
        )
        self._asked_screen: Screen | None = None

    # Each mode implements these methods.

    @abstractmethod
    def prompts(self) -> list[Prompt]:
        """Return what the local players can do now, each with its key and its label."""

    @abstractmethod
    def heroes_at_hand(self) -> list[Hero]:
        """Return the local players' heroes who could act now."""

    def on_resume(self) -> None:
        """React to the floor having been loaded from a saved run."""

    # Commands and their events.

    @property
    def in_play(self) -> bool:
        is_ready = self.app.top is self and self.shopper is None and not self.run.host.is_waiting
        return is_ready and self.run.dungeon_game.state.is_on_floor

    def update_beneath(self, seconds: float) -> None:
        """Advance a shared game by one frame while another View lies over this one."""
        if self.run.dungeon_game.state.is_on_floor:
            self.play_on_unattended(seconds)
        self.animate(min(seconds, 0.1))

    def play_on_unattended(self, seconds: float) -> None:
        if not self.presenter.busy and (events := self.run.host.play_bots()):
            self.receive(events)

    def send(self, command: Command, quietly: bool = False) -> None:
        """Give a command and show its events. With `quietly`, a refusal is not shown."""
        if not isinstance(command, RollDie):
            self._tips.note_move()
        events = self.run.host.apply(command)
        if not (quietly and was_refused(events)):
            self.receive(events)

    def send_at_once(self, command: Command) -> list[Event]:
        """Give a command and skip its animations, for a View that covers this one and so may stop time."""
        self.receive(events := self.run.host.apply(command))
        self.presenter.skip_animations()
        return events

    def receive(self, events: list[Event]) -> None:
        self.presenter.show(events)
        for event in events:
            if isinstance(event, ShopEntered) and event.hero.id in self.run.people:
                self.shopper = self.dungeon.hero(event.hero.id)
            elif isinstance(event, ScreenAsked) and event.hero.id in self.run.people:
                self._asked_screen = event.screen

    def follow_game(self, seconds: float) -> None:
        """Record the monsters met, update the tips, and open the View that the game has come to, if any."""
        for kind in {actor.kind for actor in self.scene.actors.values() if actor.family != "hero"}:
            self.app.profile.meet(kind)
        if not self.hud.is_announcing:
            self._tips.update(seconds, self.dungeon, self.hero, self.heroes_at_hand)
        stage = self.run.dungeon_game.state.stage
        if self.presenter.busy:
            return
        if not isinstance(stage, OnFloor):
            self._ending_in -= seconds
            if not isinstance(stage, Lost) or self._ending_in <= 0:
                self.run.move_on()
        elif self.shopper:
            self.open_shop(self.shopper)
        elif talkers := [
            each.hero for each in self.dungeon.floor.conversations if each.hero in self.run.people
        ]:
            self.open_conversation(self.dungeon.hero(talkers[0]))
        elif self._asked_screen:
            self._open_screen(self._asked_screen)

    def _open_screen(self, screen: Screen) -> None:
        go, self._asked_screen = self.app.go, None
        if screen == "house_rules" and not isinstance(self.run.host, Host):
            self.app.notify(_("The host chooses the house rules."))
        else:
            {"house_rules": go.house_rules, "chronicle": go.chronicle, "recipes": go.recipes}[screen]()

    def open_conversation(self, hero: Hero) -> None:
        self.app.go.conversation(self.dungeon, hero, self.send_at_once)

    def open_shop(self, hero: Hero) -> None:
        self.shopper = None
        self.app.go.shop(self.dungeon, hero, self.send_at_once)

    # Input.

    def press_shared(self, hero: Hero, control: Control) -> None:
        go = self.app.go
        match control:
            case Control.BACK:
                self._skip_or_pause()
            case Control.HELP:
                go.help(self.dungeon.mode)
            case Control.MAP:
                go.map(self.dungeon, hero.cell)
            case Control.JOURNAL:
                go.journal(self.dungeon)
            case Control.LOG:
                go.log()
            case Control.INVENTORY if hero.offer or (self.choosers and not self._can_choose_at_once):
                self._choose_boons()
            case Control.INVENTORY:
                go.inventory(self.dungeon, hero, self.send_at_once)
            case Control.PING:
                x, y = self.app.pointer
                is_pointing = x >= 0 and not self.app.input.last_device.is_pad
                self.run.ping(self.level_point(x, y) if is_pointing else hero.point)
            case Control.POTION:
                self.send(Drink(hero.id, "potion"))
            case Control.ELIXIR:
                self.send(Drink(hero.id, "elixir"))

    def _skip_or_pause(self) -> None:
        if self.shows_narration and self.skips_narration is Control.BACK:
            self.narration.skip()
        else:
            self.app.go.pause()

    @property
    def choosers(self) -> list[Hero]:
        """Return the local players' heroes who have an offer of boons waiting."""
        return [hero for hero in map(self.dungeon.hero, self.run.people) if hero.offer]

    @property
    def _can_choose_at_once(self) -> bool:
        """Return whether all who have an offer hold their own keys or pad, and so can choose at once."""
        return all(self.run.seats.held_for(hero.id) for hero in self.choosers) and len(self.run.people) > 1

    def _choose_boons(self) -> None:
        hero_of = self.run.seats.hero_of if self._can_choose_at_once else None
        self.app.go.boons(self.dungeon, self.choosers, self.send_at_once, hero_of)

    def on_click(self, x: float, y: float, button: int) -> None:
        slot = inventory.slot_of(self.hud.part_at(x, y))
        if button == arcade.MOUSE_BUTTON_RIGHT and slot and slot in self.hero.items:
            inventory.ask_to_destroy(self.app, self.dungeon, self.hero, slot, self.send_at_once)

    def is_on_panels(self, x: float, y: float) -> bool:
        return any(spot.box.holds(x, y) for spot in self.ui.spots)

    def level_point(self, x: float, y: float) -> Point:
        return self.scene.camera.to_level((x, y), self.app.ui_canvas.scale)

    def level_cell(self, x: float, y: float) -> Cell:
        across, down = self.level_point(x, y)
        return math.floor(across), math.floor(down)

    @property
    def can_skip_narration(self) -> bool:
        return self.shows_narration

    def prompt(
        self, control: Control, label: str, device: Device | None = None, near: Sequence[Point] = ()
    ) -> Prompt:
        """Make a prompt. `near` holds its subject and its user, and it stands below both to hide neither."""
        device, anchor = device or self.app.input.device_of(self.players(control)), None
        if near:
            below = near[0][0], max(y for _x, y in near) + 0.6
            anchor = self.scene.camera.to_canvas(below, self.app.ui_canvas.scale)
        key = self.app.input.label(control, device, self.context)
        return Prompt(key, label, partial(self.on_press, device, control), anchor)

    def _drink_prompts(self) -> Iterator[Prompt]:
        """Yield a prompt for each badly hurt hero who has a drink. A one-time tip is not read in a fight."""
        for hero in self.heroes_at_hand():
            if hero.health <= _LOW_HEALTH * self.dungeon.stats(hero).health and (
                hero.potions or hero.elixirs
            ):
                control = Control.POTION if hero.potions else Control.ELIXIR
                label = _("Drink a potion") if hero.potions else _("Drink an elixir")
                if len(self.heroes_at_hand()) > 1:
                    label = f"{name_of(self.dungeon.content, hero.kind)}: {label}"
                yield self.prompt(control, label, self.app.input.device_of([hero.id]))

    def _click(self, control: Control) -> None:
        self.presenter.skip_animations()
        self.press_shared(self.hero, control)

    # Painting.

    def paint(self, canvas: Canvas) -> None:
        # Floating text would show through a window that lies over the level.
        if self.app.in_front is not self:
            self.paint_bar(canvas)
        else:
            super().paint(canvas)

    def paint_controls(self, canvas: Canvas) -> None:
        boxes, pointer = self.hud.boxes, self.app.pointer
        offers = sum(hero.offers_due for hero in self.choosers)
        self._panel_buttons.paint(canvas, self.scene.clock, self.hero, offers)
        if (
            not paint_item_underfoot(canvas, self.dungeon, self.heroes_at_hand())
            and not self.hud.is_announcing
        ):
            self._tips.paint(canvas, self.hero, at_the_side=self.context is Context.TABLETOP)
        prompts = [*self.prompts(), *self._drink_prompts()]
        if self.shows_narration:
            self.ui.add(Spot("narration", boxes["messages"], self.narration.turn_page, focusable=False))
        if self.can_skip_narration:
            prompts.append(self.prompt(self.skips_narration, _("Skip")))
        paint_prompts(canvas, self.ui, prompts, pointer)
        if not self.app.mouse_buttons and pointer[0] >= 0:
            self.paint_tooltip(canvas, *pointer)

    def paint_tooltip(self, canvas: Canvas, x: float, y: float) -> None:
        if part := self.hud.part_at(x, y):
            self._panel_buttons.paint_tooltip(canvas, part, self.hero, x, y)
        else:
            lines = pickup_lines(self.dungeon, self.level_point(x, y), self.hero)
            canvas.tooltip(lines or cell_lines(self.dungeon, self.level_cell(x, y), self.hero), x, y - 10)
