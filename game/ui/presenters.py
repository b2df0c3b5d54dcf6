"""A presenter shows a floor of one mode, whether it is being played or replayed."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

from game.content.tuning import Mode
from game.i18n import _
from game.rules.action import ActionDungeon
from game.rules.action.heroes import LEASH
from game.rules.core.events import Event
from game.rules.core.state import Hero, Point
from game.rules.tabletop import TabletopDungeon
from game.rules.tabletop.monsters import moves_this_round
from game.ui.events import Output
from game.ui.events.turn_animation import TurnAnimation
from game.ui.hud import action_bar, bar, overlay
from game.ui.hud.labels import paint_terms_at_hand
from game.ui.hud.log import Log
from game.ui.hud.pointers import paint_pointers
from game.ui.sound.player import Audio
from game.ui.sprites.action_scene import ActionScene
from game.ui.sprites.level_scene import LevelScene
from game.ui.sprites.tabletop_scene import TabletopScene
from game.ui.widgets.canvas import Box, Canvas


class Presenter:
    """`LevelView` leaves to this class all that differs by mode, such as when each event is shown."""

    scene: LevelScene
    output: Output
    has_die = False

    @property
    @abstractmethod
    def hero(self) -> Hero:
        """Return the hero whose health and inventory the panel shows."""

    @property
    def busy(self) -> bool:
        """Return whether some events have yet to be shown."""
        return False

    @abstractmethod
    def show(self, events: Sequence[Event]) -> None: ...

    @abstractmethod
    def skip_animations(self) -> None:
        """Skip to the present state."""

    def before_step(self) -> None:
        """Prepare for a step of the rules."""

    @abstractmethod
    def update(self, seconds: float, duration: float, behind: float) -> None:
        """Advance the animations. `duration` stretches them, and `behind` is the unshown part of a step."""

    @abstractmethod
    def points_to_follow(self, people: Sequence[int]) -> list[Point]: ...

    def span_to_hold(self, people: Sequence[int]) -> tuple[int, int] | None:
        """Return how many cells across and down the camera must have room for."""
        return None

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """Paint what the mode adds over the level."""

    def paint_on_bar(self, canvas: Canvas, boxes: dict[str, Box]) -> None:
        """Paint what the mode adds to the bottom panel."""


class ActionPresenter(Presenter):
    """Action shows everything as it happens."""

    scene: ActionScene

    def __init__(self, dungeon: ActionDungeon, log: Log, audio: Audio, hero: int) -> None:
        self.scene, self._party, self._hero = ActionScene(dungeon), dungeon.party, hero
        self.output = Output(self.scene, log, audio, hero)

    @property
    def hero(self) -> Hero:
        return self._party.heroes[self._hero]

    def show(self, events: Sequence[Event]) -> None:
        self.output.show(events)

    def skip_animations(self) -> None:
        self.scene.sync()

    def before_step(self) -> None:
        self.scene.before_step()

    def update(self, seconds: float, duration: float, behind: float) -> None:
        self.scene.sync(behind)

    def points_to_follow(self, people: Sequence[int]) -> list[Point]:
        """Return the places of the people's heroes, or of the bots' while no person stands."""
        standing = [hero.id for hero in self._party.standing]
        followed = [hero for hero in standing if hero in people] or standing or [self._hero]
        return [self.scene.actors[hero].point for hero in followed]

    def span_to_hold(self, people: Sequence[int]) -> tuple[int, int] | None:
        return LEASH if len(people or self._party.heroes) > 1 else None

    def paint(self, canvas: Canvas) -> None:
        dungeon = self.scene.dungeon
        bosses = [mob for mob in dungeon.floor.monsters if mob.boss and mob.alert]
        escorts = [mob for boss in bosses if boss.phase for mob in dungeon.sheltering(boss)]
        paint_pointers(canvas, self.scene, bosses + escorts)
        paint_terms_at_hand(canvas, self.scene)


class TabletopPresenter(Presenter):
    """Tabletop shows one event after another, so its screen runs behind the state."""

    scene: TabletopScene
    has_die = True

    def __init__(self, dungeon: TabletopDungeon, log: Log, audio: Audio, hero: int) -> None:
        self.scene, self._dungeon, self._followed = TabletopScene(dungeon), dungeon, hero
        self.output = Output(self.scene, log, audio, dungeon.current.id)
        # A game may be continued or joined after the roll.
        self.output.turn.pips = dungeon.floor.turn.pips
        self._turns = TurnAnimation(self.output)

    @property
    def hero(self) -> Hero:
        return self._dungeon.hero(self.output.turn.hero)

    @property
    def busy(self) -> bool:
        return self._turns.busy

    def show(self, events: Sequence[Event]) -> None:
        self._turns.add(events)

    def skip_animations(self) -> None:
        self._turns.finish()

    def update(self, seconds: float, duration: float, behind: float) -> None:
        self._turns.update(seconds, duration)

    def points_to_follow(self, people: Sequence[int]) -> list[Point]:
        """Return the place of one hero. It is a bot's only if a fight may come, or no person stands."""
        dungeon, focus = self._dungeon, self.output.turn.hero_in_focus
        led = self._followed in people and dungeon.hero(self._followed).standing
        if focus in people or not led:
            self._followed = focus
        any_alert = any(piece.alert for piece in dungeon.floor.monsters)
        return [self.scene.actors[focus if any_alert else self._followed].point]

    def paint(self, canvas: Canvas) -> None:
        dungeon, scene = self._dungeon, self.scene
        foes = [each for each in scene.actors.values() if each.family != "hero" and each.dying is None]
        paint_pointers(canvas, scene, foes, action_bar.HEIGHT)
        enemies_move = dungeon.floor.monsters and moves_this_round(dungeon)
        note = _("Round {round} · enemies move next") if enemies_move else _("Round {round}")
        overlay.paint_subtitle(canvas, note.format(round=dungeon.floor.round))

    def paint_on_bar(self, canvas: Canvas, boxes: dict[str, Box]) -> None:
        pips = None if self.output.turn.die_is_rolling else self.output.turn.pips
        bar.paint_die(canvas, boxes["die"], pips, self.scene.clock)


PRESENTERS: dict[Mode, Callable[..., Presenter]] = {"action": ActionPresenter, "tabletop": TabletopPresenter}
