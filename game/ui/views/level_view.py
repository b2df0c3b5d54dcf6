"""A floor with its panels. By itself it only shows what happens; each mode's subclass adds the controls."""

from collections.abc import Sequence
from itertools import islice

from game.campaign import FloorBegan
from game.i18n import _
from game.rules.action import ActionDungeon
from game.rules.action.heroes import LEASH
from game.rules.core.events import Alerted, Event
from game.rules.core.state import Hero, Point
from game.rules.tabletop import TabletopDungeon
from game.rules.tabletop.monsters import moves_this_round
from game.ui.current_run import CurrentRun
from game.ui.hud import bar, overlay
from game.ui.hud.glass import Glass
from game.ui.hud.log import message_for
from game.ui.hud.minimap import paint_minimap
from game.ui.hud.pointers import paint_pointers
from game.ui.names import name_of
from game.ui.sound.cues import sound_of
from game.ui.sprites.action_scene import ActionScene
from game.ui.sprites.marks import Mark
from game.ui.sprites.reactions import react
from game.ui.sprites.tabletop_scene import TabletopScene
from game.ui.sprites.turn_animation import TurnAnimation
from game.ui.view import GameView
from game.ui.widgets.canvas import Box, Canvas

_BANNER_SECONDS = 2.6
_MINIMAP = (68, 48)


class LevelView(GameView):
    def __init__(self, current_run: CurrentRun) -> None:
        super().__init__(current_run.app)
        self.current_run, self.dungeon = current_run, current_run.descent.dungeon
        dungeon = self.dungeon
        self.scene = ActionScene(dungeon) if isinstance(dungeon, ActionDungeon) else TabletopScene(dungeon)
        on_turn = dungeon.current.id if isinstance(dungeon, TabletopDungeon) else None
        self.animation = None if on_turn is None else TurnAnimation(self.scene, self._show_now, on_turn)
        self.shown_hero = next(iter(current_run.seats.people), 0)
        self.boxes: dict[str, Box] = {}
        self._glass = Glass(self._health_share())
        self._banner, self._banner_left = ("", ""), 0.0
        self._fit_camera()
        self.scene.camera.follow(self.points_to_follow(), 10)

    @property
    def hero(self) -> Hero:
        """Whose health and inventory the panel shows."""
        return self.dungeon.party.heroes[self.animation.hero if self.animation else self.shown_hero]

    @property
    def busy(self) -> bool:
        return bool(self.animation and self.animation.busy)

    def introduce(self) -> None:
        floor = self.dungeon.floor
        about = "" if self.dungeon.level.source else _(self.dungeon.content.floor(floor.depth).description)
        self._banner, self._banner_left = (overlay.floor_name(self.dungeon), about), _BANNER_SECONDS
        if about:
            self._show_now([FloorBegan(floor.depth, self.dungeon.mode)])

    def show(self, events: Sequence[Event]) -> None:
        if self.animation:
            self.animation.add(events)
        else:
            self._show_now(events)

    def catch_up(self) -> None:
        """Skip to the end of whatever is being shown."""
        if self.animation:
            self.animation.finish()

    def _show_now(self, events: Sequence[Event]) -> None:
        content = self.dungeon.content
        for event in events:
            react(event, self.scene)
            if isinstance(event, Alerted) and event.boss:
                self._banner = name_of(content, event.monster.kind), ""
                self._banner_left = _BANNER_SECONDS / 2
        for sound in dict.fromkeys(filter(None, map(sound_of, events))):
            self.app.audio.play(sound)
        # Only the last few can be read, and one step of a horde may bring hundreds.
        newest = islice(
            filter(None, (message_for(content, event) for event in reversed(events))), bar.MESSAGES
        )
        self.current_run.log.extendleft(reversed(list(newest)))

    def animate(self, seconds: float, hurry: float = 1, behind: float = 0) -> None:
        """Move the picture on. `behind` is the part of a step of Action that has yet to be shown."""
        self.scene.update(seconds)
        if self.animation:
            self.animation.update(seconds, self.app.settings.duration / hurry)
        else:
            self.scene.sync(behind)
        self.scene.camera.follow(self.points_to_follow(), seconds)
        self._glass.update(self._health_share(), seconds)
        self._banner_left -= seconds
        at_boss = any(monster.boss and monster.alert for monster in self.dungeon.floor.monsters)
        self.app.audio.music("boss" if at_boss else self.dungeon.level.theme)

    def points_to_follow(self) -> list[Point]:
        if self.animation:
            return [self.scene.actors[self.animation.focus].point]
        party = self.dungeon.party
        return [self.scene.actors[hero.id].point for hero in party.standing or [self.hero]]

    def draw_world(self) -> None:
        self._fit_camera()
        self.scene.people, self.scene.marks = list(self.current_run.seats.people), self.marks()
        self.scene.draw(self.app.settings, self.app.clock)

    def marks(self) -> list[Mark]:
        """What to lay on the floor."""
        return []

    def paint(self, canvas: Canvas) -> None:
        dungeon, hero, animation = self.dungeon, self.hero, self.animation
        self.boxes = boxes = bar.layout(canvas, with_die=animation is not None)
        bar.paint_bar(canvas, boxes, dungeon, hero, self.scene.actors[hero.id].health, self.current_run.log)
        self._glass.paint(canvas, *boxes["glass"][:2])
        if animation:
            self._paint_die(canvas, boxes["die"], animation)
        if not self.is_covered:
            self._paint_overlay(canvas)

    @property
    def is_covered(self) -> bool:
        """Whether a window lies over the level, through which floating text would show."""
        return False

    def _paint_overlay(self, canvas: Canvas) -> None:
        dungeon, animation = self.dungeon, self.animation
        paint_pointers(canvas, self.scene)
        overlay.paint_title(canvas, dungeon, self._note())
        overlay.paint_party(
            canvas, self.scene, animation.hero if animation else None, self.current_run.game.setup.bots
        )
        overlay.paint_boss(canvas, self.scene)
        if self._banner_left > 0:
            overlay.paint_banner(canvas, *self._banner, self._banner_left)
        frame = self.boxes["map"] = Box(canvas.width - _MINIMAP[0] - 3, 3, *_MINIMAP)
        canvas.panel(*frame, "inset", 200)
        paint_minimap(canvas, frame.inset(3), dungeon, self.hero.cell)

    def _paint_die(self, canvas: Canvas, box: Box, animation: TurnAnimation) -> None:
        if animation.tumbling:
            frame = int(self.scene.clock * 18)
            canvas.image("ui/die_tumble", box.x + 3, box.y + 3 - frame % 3 * 2, frame)
        else:
            canvas.image("ui/die", box.x + 3, box.y + 3, animation.pips - 1)

    def _note(self) -> str:
        if not isinstance(self.dungeon, TabletopDungeon):
            return ""
        note = (
            _("Round {round} · enemies move next") if moves_this_round(self.dungeon) else _("Round {round}")
        )
        return note.format(round=self.dungeon.floor.round)

    def _health_share(self) -> float:
        puppet = self.scene.actors[self.hero.id]
        return puppet.health / puppet.full_health

    def _fit_camera(self) -> None:
        app, shared = self.app, isinstance(self.dungeon, ActionDungeon) and len(self.dungeon.party.heroes) > 1
        self.scene.camera.may_shake = app.settings.shake
        self.scene.camera.fit(
            app.size, bar.HEIGHT * app.ui_canvas.scale, app.settings.zoom, LEASH if shared else None
        )

    def on_leave(self) -> None:
        self.scene.close()
