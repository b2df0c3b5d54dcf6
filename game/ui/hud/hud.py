"""The panels that both modes have, and what they remember from frame to frame."""

from collections.abc import Sequence

from game.campaign import FloorBegan
from game.i18n import _
from game.rules.core.events import Alerted, Event, PhaseBegan, Triggered
from game.rules.core.state import Hero
from game.ui.hud import bar, overlay
from game.ui.hud.floor_news import news_of
from game.ui.hud.glass import Glass
from game.ui.hud.labels import paint_labels
from game.ui.hud.log import Log
from game.ui.hud.minimap import paint_minimap
from game.ui.names import name_of
from game.ui.sprites.level_scene import LevelScene
from game.ui.widgets.canvas import Box, Canvas

_BANNER_SECONDS = 2.6
_LETTERS_A_SECOND = 14
_MINIMAP = (68, 48)


class Hud:
    def __init__(self, scene: LevelScene, log: Log, hero: Hero, has_die: bool) -> None:
        self._scene, self._dungeon, self._log, self._has_die = scene, scene.dungeon, log, has_die
        self.boxes: dict[str, Box] = {}
        """Where each part was last painted."""
        self._glass = Glass(self._health_share(hero))
        self._banner, self._banner_left = ("", ""), 0.0
        self._caption, self._caption_left = "", 0.0

    def introduce_floor(self) -> None:
        dungeon, depth = self._dungeon, self._dungeon.floor.depth
        about = "" if dungeon.level.source else _(dungeon.content.floor(depth).description)
        self._banner, self._banner_left = (overlay.floor_name(dungeon), about), _BANNER_SECONDS
        if about:
            self.report([FloorBegan(depth, dungeon.mode)])

    def report(self, events: Sequence[Event]) -> None:
        content = self._dungeon.content
        self._log.report(content, events)
        for event in events:
            if message := news_of(self._dungeon, event):
                self._log.add(message)
            if isinstance(event, Alerted) and event.boss:
                self._banner = (
                    name_of(content, event.monster.kind),
                    _(content.monster(event.monster.kind).description),
                )
                self._banner_left = _BANNER_SECONDS * 0.7
            elif isinstance(event, Triggered) and event.text:
                self._caption = _(event.text)
                self._caption_left = _BANNER_SECONDS + len(self._caption) / _LETTERS_A_SECOND
            elif isinstance(event, PhaseBegan) and not self._has_die:
                # The fight goes on, and a banner would hide it. The boss's bar names the phase.
                self._banner_left = 0
            elif isinstance(event, PhaseBegan):
                phase = content.phases(event.boss.kind)[event.phase - 1]
                advice = _("Slay the escort to break the shield.") if "sheltered" in phase.effects else ""
                self._banner, self._banner_left = (_(phase.name), advice), _BANNER_SECONDS * 0.7

    def update(self, seconds: float, hero: Hero) -> None:
        self._glass.update(self._health_share(hero), seconds)
        self._banner_left -= seconds
        self._caption_left -= seconds * (self._banner_left <= 0)

    def paint_bar(self, canvas: Canvas, hero: Hero) -> None:
        self.boxes = boxes = bar.layout(canvas, self._has_die, bool(self._dungeon.party.keys))
        bar.paint_bar(canvas, boxes, self._dungeon, hero, self._scene.actors[hero.id].health, self._log)
        self._glass.paint(canvas, *boxes["glass"][:2])

    def paint_overlay(self, canvas: Canvas, hero: Hero) -> None:
        paint_labels(canvas, self._scene)
        overlay.paint_title(canvas, self._dungeon)
        overlay.paint_goal(canvas, self._scene)
        overlay.paint_boss(canvas, self._scene)
        if self._banner_left > 0:
            overlay.paint_banner(canvas, *self._banner, self._banner_left)
        elif self._caption_left > 0:
            overlay.paint_caption(canvas, self._caption)
        frame = self.boxes["map"] = Box(canvas.width - _MINIMAP[0] - 3, 3, *_MINIMAP)
        canvas.panel(*frame, "inset", 200)
        paint_minimap(canvas, frame.inset(3), self._dungeon, hero.cell)

    @property
    def is_announcing(self) -> bool:
        return self._banner_left > 0 or self._caption_left > 0

    def part_at(self, x: float, y: float) -> str:
        return next((part for part, box in reversed(self.boxes.items()) if box.holds(x, y)), "")

    def _health_share(self, hero: Hero) -> float:
        actor = self._scene.actors[hero.id]
        return actor.health / actor.full_health
