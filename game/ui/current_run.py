"""The current run holds its host, and all else that lasts from one floor's View to the next."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.campaign import DungeonGame
from game.campaign.stages import vault
from game.host import Host
from game.host.source import GameSource
from game.i18n import use_translations
from game.rules.core.state import Point
from game.setup import Setup
from game.ui.app.window import App
from game.ui.chronicling import Chronicler
from game.ui.hud.log import Log
from game.ui.names import name_of
from game.ui.profile_keeper import ProfileKeeper
from game.ui.throttle import Throttle
from game.ui.widgets.canvas import Canvas

if TYPE_CHECKING:
    from game.net.messages import Intentions

# This key works only while a map is being edited, so it has no binding to change.
WALLS_KEY = "F3"
_RECORDS_A_SECOND = 10
_LONGEST_FRAME = 2


class CurrentRun:
    def __init__(
        self,
        app: App,
        host: GameSource,
        show: Callable[["CurrentRun"], None],
        is_replay: bool = False,
        title: str = "",
    ) -> None:
        """A guest's set-up does not name its adventure, so the `title` is given for one."""
        self.app, self.host, self.game, self._show = app, host, host.game, show
        self.log = Log()
        self.watch_map: Callable[[float], None] | None = None
        """This is called each frame while the run's map is being edited."""
        self.profile_keeper = ProfileKeeper(app, host, is_replay, title or self.game.setup.adventure or "")
        self.shows_walls = self.is_paused = False
        app.end_game()
        is_kept = host.autosave is not None if isinstance(host, Host) else not is_replay
        self._chronicler = Chronicler(host) if is_kept and not self.game.setup.visit else None
        self._records_throttle = Throttle(_RECORDS_A_SECOND)
        self.seats = app.input.seat(host.people)
        app.use_pictures_of(self.game.content, host.pictures)
        use_translations(self.game.content.translations)
        app.playing = self

    @property
    def editing(self) -> bool:
        return self.watch_map is not None

    @property
    def is_shared(self) -> bool:
        return self.host.is_shared

    @property
    def people(self) -> list[int]:
        """Return the heroes whom people are playing at this moment."""
        return list(filter(self.host.is_person, self.host.people))

    @property
    def seconds_played(self) -> int:
        """Return the run's length without its pauses, or 0 if the chronicle does not keep it."""
        return round(self._chronicler.seconds) if self._chronicler else 0

    def title_of(self, hero: int) -> str:
        """Return what to call a hero when speaking of their player: the player's name, or else the class."""
        return self.player_of(hero) or name_of(self.game.content, self.kind_of(hero))

    # A run that is shared with other computers overrides these.

    def player_of(self, hero: int) -> str:
        """Return the name of whoever plays a hero, if they gave one."""
        return self.game.setup.player_at(hero)

    def kind_of(self, hero: int) -> str:
        return self.game.setup.heroes[hero]

    @property
    def friends(self) -> list[int]:
        """Return the heroes whom people at other desks are playing."""
        return []

    def not_led_by(self, hero: int) -> tuple[int, ...]:
        """Return the heroes who stay when one leads the party, because people at other desks move them."""
        return ()

    @property
    def runner(self) -> int | None:
        """Return the hero whose leg of the vault's relay it is, or None while only one person plays."""
        return vault.runner(self.dungeon_game, self.people) if len(self.people) > 1 else None

    @property
    def intentions(self) -> "Intentions | None":
        """Return what the players at all the desks have in mind, if the run is shared."""
        return None

    def begin_with_guests(self, setup: Setup) -> None:
        """Put another game in this one's place for everyone who is here. Only their host can."""

    @property
    def next_house_rules(self) -> tuple[str, ...]:
        """Return the house rules that are chosen for the run after this game."""
        return tuple(name for name in self.app.choices.house_rules if name in self.game.content.house_rules)

    @property
    def return_to_lobby(self) -> Callable[[], None] | None:
        """Return the action that takes everyone to the lobby of a new run, if this desk can."""
        return None

    @property
    def ask_for_inn(self) -> Callable[[], None] | None:
        """Return the action by which a guest takes everyone to the inn, if the host has no player."""
        return None

    def leave(self) -> None:
        self.app.go.menu()

    def ping(self, point: Point) -> None:
        pass

    def show_players(self) -> None:
        pass

    def paint(self, canvas: Canvas) -> None:
        pass

    # Every run uses these.

    def deal_out_devices(self) -> None:
        """Give each person their own keys or pad. A bot stands in for whoever is left without."""
        self.seats.assume_all_are_held()
        self.app.input.split_keyboard = self.seats.split_keyboard
        self.host.absent = {hero for hero in self.host.people if not self.seats.devices_of(hero)}

    def share_devices(self) -> None:
        """Let people share the devices, as turns allow. No bot stands in, and the keyboard is not split."""
        self.seats.share_keyboard()
        self.app.input.split_keyboard, self.host.absent = False, set()

    @property
    def dungeon_game(self) -> DungeonGame:
        assert isinstance(self.game, DungeonGame)
        return self.game

    def move_on(self) -> None:
        """Show whichever View the game has come to."""
        self._show(self)

    def update(self, seconds: float) -> None:
        if self.watch_map:
            self.watch_map(seconds)
        is_over = self.game.over
        if self._chronicler and not (self.is_paused or is_over):
            # A frame that lasted longer was one in which the computer slept.
            self._chronicler.seconds += min(seconds, _LONGEST_FRAME)
        # Most feats are earned with a kill, and are announced with it.
        kills = self.game.state.party.kills if isinstance(self.game, DungeonGame) else 0
        if self._records_throttle.take_turn(self.app.clock, (is_over, kills, self.app.top)):
            self._keep_records()

    def _keep_records(self) -> None:
        self._pass_warnings_on()
        if self._chronicler and self._chronicler.is_due:
            self._write_chronicle()
        self.profile_keeper.update(self.editing)

    def _write_chronicle(self) -> None:
        players = [self.player_of(hero) for hero in range(len(self.game.setup.heroes))]
        if self._chronicler and (warning := self._chronicler.write(players)):
            self.app.notify(warning)

    def _pass_warnings_on(self) -> None:
        for warning in self.host.take_warnings():
            self.app.notify(warning)

    def close(self) -> list[Path]:
        self.app.input.seat(())
        files = self.host.close()
        self._write_chronicle()
        self.profile_keeper.update(self.editing)
        self._pass_warnings_on()
        self.profile_keeper.save()
        return files
