"""This View shows a floor with its panels. Each mode's subclass adds the controls."""

from game.flags import written_flags
from game.i18n import _
from game.rules.core.flags import flags_here
from game.rules.core.state import Hero, Point
from game.ui.current_run import WALLS_KEY, CurrentRun
from game.ui.hud import bar
from game.ui.hud.conversation import paint_for_readers
from game.ui.hud.hud import Hud
from game.ui.hud.narration import Narration
from game.ui.input import Device
from game.ui.presenters import PRESENTERS
from game.ui.sound.cues import cue_for
from game.ui.view import GameView
from game.ui.widgets.canvas import Canvas


class LevelView(GameView):
    def __init__(self, run: CurrentRun) -> None:
        super().__init__(run.app)
        self.run, self.dungeon = run, run.dungeon_game.dungeon
        first_hero = next(iter(run.people or run.host.people), 0)
        self.presenter = PRESENTERS[self.dungeon.mode](self.dungeon, run.log, run.app.audio, first_hero)
        self.scene = self.presenter.scene
        self.hud = Hud(self.scene, run.log, self.presenter.output.banner, self.hero, self.presenter.has_die)
        self.narration = Narration()
        self._move_camera(seconds=10)
        self._has_moved_camera = False

    @property
    def hero(self) -> Hero:
        return self.presenter.hero

    @property
    def shows_narration(self) -> bool:
        return self.narration.has_pages and not self.hud.is_announcing

    @property
    def is_moving(self) -> bool:
        return self.presenter.busy and (self.app.top is self or self.run.is_shared)

    def draw_world(self) -> None:
        # Under a dialog nothing moves the camera, but the window may still be resized.
        if not self._has_moved_camera:
            self._move_camera(seconds=0)
        self._has_moved_camera = False
        if self.scene.shows_walls != self.run.shows_walls:
            self.scene.shows_walls = self.run.shows_walls
            self.scene.sync()
        self.scene.draw(self.app.settings, self.app.clock)

    def paint(self, canvas: Canvas) -> None:
        self.paint_bar(canvas)
        self.presenter.paint(canvas)
        self.hud.paint_cards(canvas, self.app.input, self.presenter.hero if self.presenter.has_die else None)
        self.hud.paint_overlay(canvas, self.hero)
        self.paint_controls(canvas)
        # These come last, so that they find a place that is clear of the buttons.
        if self.shows_narration:
            self.narration.paint(canvas, self.hud.boxes["messages"])
        if talks := [each for each in self.dungeon.floor.conversations if each.hero not in self.run.people]:
            nearest = min(talks, key=lambda each: self.hero.distance_to(self.dungeon.hero(each.hero).point))
            paint_for_readers(canvas, self.dungeon, nearest)

    def paint_controls(self, canvas: Canvas) -> None:
        """Paint whatever the player acts with. A floor that is only watched has nothing."""

    def paint_bar(self, canvas: Canvas) -> None:
        self.hud.paint_bar(canvas, self.hero)
        self.presenter.paint_on_bar(canvas, self.hud.boxes)

    def animate(self, seconds: float, hurry: float = 1) -> None:
        """Advance the scene, the panels and the camera, and choose the music."""
        self.scene.update(seconds)
        self.presenter.update(seconds, self.app.settings.duration / hurry, self.run.host.clock.behind)
        self.hud.update(seconds, self.hero)
        if not self.hud.is_announcing:
            self.narration.update(seconds)
        self._move_camera(seconds)
        self._has_moved_camera = True
        self.app.audio.music(*cue_for(self.dungeon))

    def points_to_follow(self) -> list[Point]:
        return self.presenter.points_to_follow(self.scene.people)

    def on_raw_press(self, device: Device, name: str) -> bool:
        if is_ours := self.run.editing and name == WALLS_KEY:
            self.run.shows_walls = not self.run.shows_walls
            if self.run.shows_walls:
                flags = written_flags(flags_here(self.dungeon))
                self.app.notify(_("Flags: {flags}").format(flags=flags) if flags else _("No flag is set."))
        return is_ours

    def on_leave(self) -> None:
        self.scene.close()

    def _move_camera(self, seconds: float) -> None:
        self.scene.people, self.scene.friends = self.run.people, self.run.friends
        self.scene.camera.may_shake = self.app.settings.shake
        self.aim_camera(seconds)

    def aim_camera(self, seconds: float) -> None:
        app, camera, people = self.app, self.scene.camera, self.scene.people
        covered = bar.HEIGHT * app.ui_canvas.scale
        camera.fit(app.size, covered, app.settings.zoom, self.presenter.span_to_hold(people))
        camera.follow(camera.centre_for(self.points_to_follow(), self.scene.dungeon.level), seconds)
