"""What playing a floor is like in either mode: the inventory, the shop, prompts, tips and the pause menu."""

from functools import partial

import arcade

from game.campaign import was_refused
from game.i18n import _
from game.rules.core.commands import Command, Drink
from game.rules.core.events import Event, ShopEntered
from game.rules.core.inventory import item_underfoot
from game.rules.core.state import Hero
from game.ui.current_run import CurrentRun
from game.ui.describe import effect_lines, item_lines
from game.ui.hud import bar, comparison, inventory, overlay
from game.ui.hud.tips import Tips
from game.ui.input import Control, Device
from game.ui.names import name_of
from game.ui.views.help_view import HelpView
from game.ui.views.inventory_view import InventoryView, ask_to_destroy
from game.ui.views.level_view import LevelView
from game.ui.views.map_view import MapView
from game.ui.views.pause_view import PauseView
from game.ui.views.shop_view import ShopView
from game.ui.widgets.canvas import Box, Canvas, Line
from game.ui.widgets.focus import Spot

# Long enough to see the last hero fall.
_LAST_BREATH = 0.9


class ControlledLevelView(LevelView):
    def __init__(self, current_run: CurrentRun) -> None:
        super().__init__(current_run)
        self._tips = Tips(self.app.profile, self.app.input.label)
        self._shopper: Hero | None = None
        self._ending_in = _LAST_BREATH

    @property
    def in_play(self) -> bool:
        return (
            self.current_run.descent.state.stage == "floor" and self.app.top is self and self._shopper is None
        )

    @property
    def is_covered(self) -> bool:
        return self.app.top is not self

    def is_person(self, hero: Hero) -> bool:
        return hero.id in self.current_run.seats.people

    def send(self, command: Command, quietly: bool = False) -> list[Event]:
        """Give a command and show what comes of it. A quiet one that is refused says nothing."""
        events = self.current_run.game.apply(command)
        if not (quietly and was_refused(events)):
            self.show(events)
        for event in events:
            if isinstance(event, ShopEntered) and self.is_person(hero := self.dungeon.hero(event.hero.id)):
                self._shopper = hero
        return events

    def send_at_once(self, command: Command) -> list[Event]:
        """For the views that lie over this one, under which no time passes."""
        events = self.send(command)
        self.catch_up()
        self.scene.sync()
        return events

    def carry_on(self, seconds: float) -> None:
        """Each frame: note who has been met, and open whatever screen the game has come to."""
        for puppet in self.scene.actors.values():
            if puppet.family != "hero":
                self.app.profile.meet(puppet.kind)
        self._tips.update(seconds, self.dungeon, self.hero)
        stage = self.current_run.descent.state.stage
        if self.busy:
            return
        if stage != "floor":
            self._ending_in -= seconds
            if stage != "lost" or self._ending_in <= 0:
                self.current_run.move_on()
        elif self._shopper:
            shopper, self._shopper = self._shopper, None
            self.open_shop(shopper)

    def open_shop(self, hero: Hero) -> None:
        self.app.push(ShopView(self.app, self.dungeon, hero, self.send_at_once))

    def pause(self) -> None:
        self.app.push(PauseView(self.current_run))

    def press_shared(self, hero: Hero, control: Control) -> None:
        app = self.app
        match control:
            case Control.BACK:
                self.pause()
            case Control.HELP:
                app.push(HelpView(app, self.dungeon.mode))
            case Control.MAP:
                app.push(MapView(app, self.dungeon, hero.cell))
            case Control.INVENTORY:
                app.push(InventoryView(app, self.dungeon, hero, self.send_at_once))
            case Control.POTION:
                self.send(Drink(hero.id, "potion"))
            case Control.ELIXIR:
                self.send(Drink(hero.id, "elixir"))

    def prompts(self) -> list[overlay.Prompt]:
        return []

    def prompt(self, control: Control, label: str, device: Device | None = None) -> overlay.Prompt:
        device = device or self.app.input.last_device
        return overlay.Prompt(
            self.app.input.label(control, device, self.context),
            label,
            partial(self.on_press, device, control),
        )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.is_covered:
            return
        self.ui.add(Spot("bar", self.boxes["bar"], focusable=False))
        device = self.app.input.last_device
        buttons = {
            "potion": Control.POTION,
            "elixir": Control.ELIXIR,
            "map": Control.MAP,
            "portrait": Control.INVENTORY,
        }
        for part, control in buttons.items():
            self.ui.add(Spot(part, self.boxes[part], partial(self._click, control), focusable=False))
        for part, control in (("skill", Control.SKILL), ("die", Control.ROLL)):
            if part in self.boxes:
                self.ui.add(
                    Spot(part, self.boxes[part], partial(self.on_press, device, control), focusable=False)
                )
                bar.paint_key_under(
                    canvas, self.boxes[part], self.app.input.label(control, context=self.context)
                )
        menu = Box(self.boxes["map"].x - 17, 3, 15, 15)
        canvas.panel(*menu, "button_focus" if menu.holds(*self.app.pointer) else "button", 200)
        canvas.text("II", menu.centre[0], menu.y + 3, align="centre")
        self.ui.add(Spot("pause", menu, self.pause, focusable=False))
        overlay.paint_prompts(canvas, self.ui, self.prompts(), self.app.pointer)
        if not self._paint_item_underfoot(canvas) and (tip := self._tips.text):
            overlay.paint_tip(canvas, tip)
        self._paint_tooltip(canvas)

    def _click(self, control: Control) -> None:
        self.catch_up()
        self.press_shared(self.hero, control)

    def on_click(self, x: float, y: float, button: int) -> None:
        slot = inventory.slot_of(self._part_at(x, y))
        if button == arcade.MOUSE_BUTTON_RIGHT and slot and slot in self.hero.items:
            ask_to_destroy(self.app, self.dungeon, self.hero, slot, self.send_at_once)

    def _part_at(self, x: float, y: float) -> str:
        return next((part for part, box in reversed(self.boxes.items()) if box.holds(x, y)), "")

    def _paint_tooltip(self, canvas: Canvas) -> None:
        x, y = self.app.pointer
        if part := self._part_at(x, y):
            canvas.tooltip(bar.tooltip_for(part, self.dungeon, self.hero), x, self.boxes[part].y)
        elif not self.app.mouse_buttons and (
            lines := self.lines_about(self.scene.camera.to_level((x, y), canvas.scale))
        ):
            canvas.tooltip(lines, x, y - 10)

    def lines_about(self, point: tuple[float, float]) -> list[Line]:
        """What the tooltip says of a place in the level."""
        dungeon, content = self.dungeon, self.dungeon.content
        for pickup in dungeon.floor.pickups:
            if pickup.kind and pickup.distance_to(point) < 0.6 and dungeon.floor.has_seen(pickup.cell):
                if pickup.goods == "item":
                    return item_lines(content, pickup.kind, dungeon.scale)
                effects = effect_lines(content.powerups[pickup.kind].effects, dungeon.scale)
                return [name_of(content, pickup.kind), *((line, "ice") for line in effects)]
        return []

    def _paint_item_underfoot(self, canvas: Canvas) -> bool:
        content, heroes = self.dungeon.content, [self.hero] if self.animation else self.dungeon.party.standing
        for hero in filter(self.is_person, () if self.busy else heroes):
            if pickup := item_underfoot(self.dungeon, hero):
                item = content.items[pickup.kind]
                if not item.suits(hero.kind):
                    overlay.paint_tip(
                        canvas, _("{item} is for another class.").format(item=name_of(content, pickup.kind))
                    )
                elif held := hero.items.get(item.slot):
                    pair = comparison.Comparison(content, held, pickup.kind, self.dungeon.scale)
                    top = canvas.height - bar.HEIGHT - pair.height - 8
                    box = Box((canvas.width - comparison.WIDTH) // 2 - 15, top, comparison.WIDTH, pair.height)
                    canvas.panel(*box.inset(-4), "plain", 235)
                    pair.paint(canvas, box)
                return True
        return False
