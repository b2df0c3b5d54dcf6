"""The HUD paints the panels that both modes have, and keeps their state from frame to frame."""

from functools import partial

from msgspec.structs import replace

from game.content.ways import Way
from game.i18n import _
from game.rules.core.floor_rules import way_taken
from game.rules.core.state import Hero
from game.ui.describe_ways import terms_of
from game.ui.hud import bar, overlay
from game.ui.hud.banner import FLOOR_SECONDS, Banner
from game.ui.hud.glass import Glass
from game.ui.hud.labels import paint_labels
from game.ui.hud.log import NEWS, Log, Message
from game.ui.hud.minimap import paint_minimap
from game.ui.hud.party import paint_party
from game.ui.input import Input
from game.ui.sprites.level_scene import LevelScene
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.repainting import SlowPart

_MINIMAP = (76, 56)
# Notes go under the minimap, so even an empty one is as high as the pause button.
_NO_MINIMAP = (0, 15)
# Even finding out whether a panel has changed takes time, so only a few of its figures show at once.
_PANELS_A_SECOND = 5
_ANIMATIONS_A_SECOND = 15


class Hud:
    def __init__(self, scene: LevelScene, log: Log, banner: Banner, hero: Hero, has_die: bool) -> None:
        self._scene, self._dungeon, self._log, self._has_die = scene, scene.dungeon, log, has_die
        self.boxes: dict[str, Box] = {}
        """Each part of the HUD was last painted in this box."""
        self._glass = Glass(self._health_share(hero))
        self._banner = banner
        self._bar, self._cards, self._corner, self._minimap = (
            SlowPart(_PANELS_A_SECOND) for _part in range(4)
        )
        self._drink, self._boss = (SlowPart(_ANIMATIONS_A_SECOND) for _part in range(2))
        self._title_end = 0
        self._objective: Box | None = None

    def introduce_floor(self) -> None:
        dungeon = self._dungeon
        about = "" if dungeon.level.source else _(dungeon.place.description)
        self._banner.announce(overlay.floor_name(dungeon), about, FLOOR_SECONDS)
        if about:
            # The last floor's blows would read as new ones. The history keeps them.
            self._log.lines.clear()
            self._log.add(Message(about, NEWS))
        # The first floor has an errand, though no way leads to it.
        way = way_taken(dungeon.party, dungeon.floor) or Way(dungeon.floor.depth, "", "")
        for term in terms_of(dungeon.content, replace(way, errand=dungeon.level.errand), dungeon.scale):
            self._log.add(Message(f"{term.heading}. {term.about} {term.pay}".strip(), NEWS))

    def update(self, seconds: float, hero: Hero) -> None:
        self._glass.update(self._health_share(hero), seconds)
        self._banner.update(seconds)

    def paint_bar(self, canvas: Canvas, hero: Hero) -> None:
        self.boxes = boxes = bar.layout(canvas, self._has_die, bool(self._dungeon.party.keys))
        health, clock = self._scene.actors[hero.id].health, self._scene.clock
        paint = partial(bar.paint_bar, canvas, boxes, self._dungeon, hero, health, self._log)
        goods = self._dungeon.party.coins, hero.potions, hero.elixirs, *hero.items.values()
        self._bar.paint(
            canvas,
            clock,
            paint,
            (hero.id, health, hero.temporary_health, hero.charge, goods, *self._log.lines),
        )
        self._drink.paint(canvas, clock, partial(self._glass.paint, canvas, *boxes["glass"][:2]))

    def paint_cards(self, canvas: Canvas, hub: Input, on_turn: Hero | None) -> None:
        paint = partial(paint_party, canvas, self._scene, hub, on_turn)
        heroes = self._dungeon.party.heroes
        healths = [(self._scene.actors[hero.id].health, hero.temporary_health) for hero in heroes]
        self._cards.paint(canvas, self._scene.clock, paint, (on_turn and on_turn.id, healths))

    def paint_overlay(self, canvas: Canvas, hero: Hero) -> None:
        canvas.pieces = partial(self._pieces, canvas.scale)
        canvas.toasts_go = "top" if self._has_die else "side"
        # The inn is one room, and a minimap would only hide its stair.
        width, height = _NO_MINIMAP if self._dungeon.party.visit else _MINIMAP
        frame = self.boxes["map"] = Box(canvas.width - width - 3, 3, width, height)
        canvas.taken += [self.boxes["bar"], frame]
        paint_labels(canvas, self._scene)
        phases = [each.phase for each in self._dungeon.floor.monsters if each.boss and each.alert]
        goal = phases, self._scene.scenery.portal_open
        self._corner.paint(canvas, self._scene.clock, partial(self._paint_corner, canvas), goal)
        if self._objective:
            self.boxes["objective"] = self._objective
        paint_boss = partial(overlay.paint_boss, canvas, self._scene, self._title_end)
        self._boss.paint(canvas, self._scene.clock, paint_boss, phases)
        self._banner.paint(canvas)
        if width:
            canvas.panel(*frame, "inset", 200)
            paint = partial(paint_minimap, canvas, frame.inset(3), self._dungeon, hero.cell)
            self._minimap.paint(canvas, self._scene.clock, paint)

    def _paint_corner(self, canvas: Canvas) -> None:
        self._title_end = overlay.paint_title(canvas, self._dungeon)
        overlay.paint_goal(canvas, self._scene)
        quest, errand = (
            overlay.paint_objective(canvas, self._dungeon),
            overlay.paint_errand(canvas, self._dungeon),
        )
        # A click on either line opens the journal.
        self._objective = (
            quest._replace(height=errand.bottom - quest.y) if quest and errand else quest or errand
        )

    def _pieces(self, ui_scale: int) -> list[Box]:
        """Return the actors' boxes. Action's enemies are left out: a notice would never stop dodging them."""
        return [
            overlay.box_of(actor, self._scene.camera, ui_scale)
            for actor in self._scene.actors.values()
            if (self._has_die or actor.family != "enemy") and actor.is_shown
        ]

    @property
    def is_announcing(self) -> bool:
        return self._banner.is_showing

    def part_at(self, x: float, y: float) -> str:
        return next((part for part, box in reversed(self.boxes.items()) if box.holds(x, y)), "")

    def _health_share(self, hero: Hero) -> float:
        actor = self._scene.actors[hero.id]
        return actor.health / actor.full_health
