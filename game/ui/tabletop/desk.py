"""A desk holds what this computer's players have in hand: a cursor, a march or a move that they try."""

from collections.abc import Callable

from game.autowalk import March
from game.rules.core.state import Hero
from game.rules.tabletop import TabletopDungeon
from game.ui.current_run import CurrentRun
from game.ui.presenters import Presenter
from game.ui.tabletop.cursor import Cursor
from game.ui.tabletop.overview import Overview
from game.ui.tabletop.reactions import Readied
from game.ui.tabletop.waiting import Rehearsal


class Desk:
    def __init__(
        self, run: CurrentRun, dungeon: TabletopDungeon, presenter: Presenter, is_in_play: Callable[[], bool]
    ) -> None:
        self.run, self.dungeon, self._presenter, self._is_in_play = run, dungeon, presenter, is_in_play
        self.readied = Readied(dungeon)
        self.overview = Overview(dungeon)
        self.march: March | None = None
        self.rehearsal: Rehearsal | None = None
        self.by_keys = False
        """The cursor was last moved by keys or a pad, so the camera has to keep it in the picture."""
        self._cursor: Cursor | None = None
        self._followed = dungeon.floor.turn, dungeon.floor.order

    @property
    def cursor(self) -> Cursor:
        """Return the cursor. After each command it is made again, on the likeliest of the new choices."""
        if self._cursor is None:
            staying = self.run.not_led_by(self.dungeon.current.id)
            self._cursor = Cursor(self.dungeon, self.readied, self.players, staying)
        return self._cursor

    @property
    def players(self) -> list[int]:
        """Return the heroes whom people play, at any desk."""
        return [*self.run.people, *self.run.friends]

    @property
    def hero(self) -> Hero:
        """Return the hero on the panel. In a shared game that is always one of this desk's."""
        on_turn, people = self._presenter.hero, self.run.people
        if on_turn.id in people or not (people and self.run.is_shared):
            return on_turn
        return min(map(self.dungeon.hero, people), key=lambda hero: (not hero.standing, hero.id < on_turn.id))

    @property
    def is_idle(self) -> bool:
        """Return whether the floor is in play and the screen has caught up with it."""
        return self._is_in_play() and not self._presenter.busy

    @property
    def is_watching(self) -> bool:
        """Return whether a friend at another desk is choosing a move."""
        return self.is_idle and self.dungeon.current.id in self.run.friends

    @property
    def awaits_person(self) -> bool:
        """Return whether someone at this desk is choosing a move."""
        return self.is_idle and self.march is None and self.dungeon.current.id in self.run.people

    @property
    def own_cursor(self) -> Cursor | None:
        """Return the cursor that this desk moves now, whether for its turn or to try its next."""
        if self.rehearsal and self.is_watching:
            return self.rehearsal.cursor
        return self.cursor if self.awaits_person else None

    @property
    def shown_choice(self) -> tuple[TabletopDungeon, Cursor] | None:
        """Return the cursor that the board shows now, with the floor or the copy of it that it is on."""
        if self.rehearsal and self.is_watching:
            return self.rehearsal.trial, self.rehearsal.cursor
        return (self.dungeon, self.cursor) if self.awaits_person or self.is_watching else None

    def skip_animations(self) -> None:
        self._presenter.skip_animations()
        self.overview.refresh()

    def follow_turn(self) -> None:
        """Catch up with a change that came over the network with no event, such as a walk of no steps."""
        if self._followed != (self.dungeon.floor.turn, self.dungeon.floor.order):
            self.follow_floor()

    def follow_floor(self) -> None:
        """Forget whatever a command has made out of date."""
        self._followed = self.dungeon.floor.turn, self.dungeon.floor.order
        self._cursor, self.overview.is_stale = None, True
        self.readied.forget_spent()
        if rehearsal := self.rehearsal:
            rehearsal.follow_floor()
            if self.dungeon.current.id in self.run.people or not self.dungeon.hero(rehearsal.hero).standing:
                self.rehearsal = None
