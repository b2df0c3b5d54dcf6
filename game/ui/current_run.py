"""The current run holds its host, and all else that lasts from one floor's View to the next."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.campaign import DungeonGame
from game.campaign.feats import flags_for_feats
from game.campaign.stages import vault
from game.host import Host
from game.host.memory import MemoryKeeper
from game.host.source import GameSource
from game.i18n import _, use_translations
from game.rules.chase import Chase
from game.rules.core.state import Point
from game.setup import Setup
from game.storage.profile import CAMPAIGN, Result, challenge_key, daily_key, mode_key, win_key
from game.ui.app.window import App
from game.ui.chronicling import Chronicler
from game.ui.hud.log import Log
from game.ui.names import name_of
from game.ui.unlocks import rewards_of
from game.ui.widgets.canvas import Canvas

if TYPE_CHECKING:
    from game.net.messages import Intentions

# This key works only while a map is being edited, so it has no binding to change.
WALLS_KEY = "F3"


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
        self._earns_feats = bool(host.people) and not (is_replay or self.game.setup.map)
        self._memory = (
            MemoryKeeper(app.profile, self.game, title or self.game.setup.adventure or "")
            if host.people and not is_replay
            else None
        )
        self.new_feats: list[str] = []
        self._tested_for_feats: object = None
        self.best_before = app.profile.best.get(self._ranking)
        """This was the best result of the run's kind when the run began."""
        self.shows_walls = self.is_paused = False
        app.end_game()
        is_kept = host.autosave is not None if isinstance(host, Host) else not is_replay
        self._chronicler = Chronicler(host) if is_kept and not self.game.setup.visit else None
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

    def chat(self) -> None:
        pass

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
        self._pass_warnings_on()
        self._earn_feats()
        self._keep_chronicle(seconds)
        self._note_recipes()
        self._remember()

    def _remember(self) -> None:
        """Keep the run's lasting flags in the profile, and tell the news of those that are new to it."""
        if not self._memory or self.editing:
            return
        grown = self._memory.update()
        for name, is_new in grown.items():
            if is_new and (memory := self.game.content.memories.get(name)) and memory.name:
                self.app.notify(_(memory.name))
                self.app.audio.play("feat")
        if grown:
            self._save_profile()

    def _keep_chronicle(self, seconds: float) -> None:
        if chronicler := self._chronicler:
            chronicler.seconds += 0 if self.is_paused or self.game.over else seconds
            if chronicler.is_due:
                self._write_chronicle()

    def _write_chronicle(self) -> None:
        players = [self.player_of(hero) for hero in range(len(self.game.setup.heroes))]
        if self._chronicler and (warning := self._chronicler.write(players)):
            self.app.notify(warning)

    def _note_recipes(self) -> None:
        """Write the recipes that the party has mixed into the player's book."""
        app, game = self.app, self.game
        if not isinstance(game, DungeonGame):
            return
        for recipe in game.state.party.recipes:
            if recipe not in app.profile.recipes:
                app.profile.recipes.add(recipe)
                app.notify(_("New recipe: {name}").format(name=_(game.content.recipes[recipe].name)))
                app.audio.play("feat")
                self._save_profile()

    def _earn_feats(self) -> None:
        app, game = self.app, self.game
        if not (self._earns_feats and isinstance(game, DungeonGame)):
            return
        # A run with a typed seed has no memory, but what was done before it still counts.
        flags = flags_for_feats(game, self.host.people) | app.profile.memory.get(CAMPAIGN, {})
        figures = game.state.figures
        if (figures, flags) == self._tested_for_feats:
            return
        self._tested_for_feats = figures, flags
        for key, feat in app.content.feats.items():
            if key not in app.profile.feats and feat.is_earned_by(figures, flags, game.setup.difficulty):
                app.profile.feats.add(key)
                self.new_feats.append(key)
                app.notify(
                    " · ".join([_("Feat: {name}").format(name=_(feat.name)), *rewards_of(app.content, key)])
                )
                app.audio.play("feat")
                self._save_profile()

    def _pass_warnings_on(self) -> None:
        for warning in self.host.take_warnings():
            self.app.notify(warning)

    @property
    def _ranking(self) -> str:
        """Return the key of the results that the run is compared with. It is empty for a map."""
        setup = self.game.setup
        if setup.challenge:
            return daily_key(setup.seed) if setup.challenge == "daily" else challenge_key(setup.challenge)
        return "" if setup.map else mode_key(setup.mode, setup.difficulty)

    def record_result(self) -> bool:
        """Keep the result if it is the best of its kind, and say whether it beat an earlier one."""
        if not self._ranking:
            return False
        is_best = self.app.profile.record(self._ranking, self._result())
        has_more_rules = self._record_win()
        self._save_profile()
        return has_more_rules or (is_best and self.best_before is not None)

    def _record_win(self) -> bool:
        """Keep a win for each class that is played here, and say whether one never had so many house rules.

        A run in both modes counts for the one in which more floors were cleared.
        """
        game, profile = self.game, self.app.profile
        if not (self._earns_feats and isinstance(game, DungeonGame) and game.won):
            return False
        figures, setup = game.state.figures, game.setup
        lead = figures.get("action_floors", 0) - figures.get("tabletop_floors", 0)
        mode = "action" if lead > 0 else "tabletop" if lead < 0 else setup.mode
        win = replace(self._result(), house_rules=setup.house_rules, difficulty=setup.difficulty)
        has_more_rules = False
        for hero in self.host.people:
            before = profile.best_win(setup.heroes[hero], mode)
            has_more_rules |= len(win.house_rules) > (len(before.house_rules) if before else 0)
            profile.record(win_key(setup.heroes[hero], mode), win)
        return has_more_rules

    def close(self) -> list[Path]:
        self.app.input.seat(())
        files = self.host.close()
        self._write_chronicle()
        self._remember()
        self._pass_warnings_on()
        self._save_profile()
        return files

    def _save_profile(self) -> None:
        if warning := self.app.profile.save():
            self.app.notify(warning)

    def _result(self) -> Result:
        setup, state = self.game.setup, self.game.state
        if isinstance(state, Chase):
            return Result(seed=setup.seed, won=self.game.won, coins=state.player_coins, turns=state.turn)
        return Result(
            seed=setup.seed,
            heroes=setup.heroes,
            won=self.game.won,
            floors_cleared=state.floors_cleared,
            kills=state.party.kills,
            coins=state.party.coins,
        )
