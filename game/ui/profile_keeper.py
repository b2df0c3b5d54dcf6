"""The profile's keeper adds what a run earns to the player's profile, and tells the player of it."""

from msgspec.structs import replace

from game.campaign import DungeonGame
from game.campaign.feats import flags_for_feats
from game.host.memory import MemoryKeeper
from game.host.source import GameSource
from game.i18n import _
from game.rules.chase import Chase
from game.storage.profile import CAMPAIGN, Result, challenge_key, daily_key, mode_key, win_key
from game.ui.app.window import App
from game.ui.unlocks import rewards_of


class ProfileKeeper:
    """A keeper follows one run for its feats, recipes, lasting flags and result. A replay earns nothing."""

    def __init__(self, app: App, source: GameSource, is_replay: bool, title: str) -> None:
        """`title` is that of the adventure, if the game is one."""
        self._app, self._source, self._game, self._is_replay = app, source, source.game, is_replay
        is_played = bool(source.people) and not is_replay
        self._earns_feats = is_played and self._game.setup.is_ranked
        self._memory = MemoryKeeper(app.profile, self._game, title) if is_played else None
        self._tested_for_feats: object = None
        self.new_feats: list[str] = []
        self.best_before = app.profile.best.get(self._ranking)
        """This was the best result of the run's kind when the run began."""

    def update(self, is_editing: bool) -> None:
        """Keep whatever has been earned since the last call. A map that is being edited leaves no memory."""
        if isinstance(self._game, DungeonGame) and not self._is_replay:
            if self._memory and not is_editing:
                self._remember(self._memory)
            if self._earns_feats:
                self._earn_feats(self._game)
            self._note_recipes(self._game)

    def save(self) -> None:
        if warning := self._app.profile.save():
            self._app.notify(warning)

    def _announce(self, news: str) -> None:
        self._app.notify(news)
        self._app.audio.play("feat")

    def _remember(self, keeper: MemoryKeeper) -> None:
        grown = keeper.update()
        for name, is_new in grown.items():
            if is_new and (memory := self._game.content.memories.get(name)) and memory.name:
                self._announce(_(memory.name))
        if grown:
            self.save()

    def _earn_feats(self, game: DungeonGame) -> None:
        content, profile, figures = self._app.content, self._app.profile, game.state.figures
        flags = flags_for_feats(game, self._source.people, profile.memory.get(CAMPAIGN, {}))
        if (figures, flags) == self._tested_for_feats:
            return
        self._tested_for_feats = figures, flags
        for key, feat in content.feats.items():
            if key not in profile.feats and feat.is_earned_by(figures, flags, game.setup.difficulty):
                profile.feats.add(key)
                self.new_feats.append(key)
                self._announce(
                    " · ".join([_("Feat: {name}").format(name=_(feat.name)), *rewards_of(content, key)])
                )
                self.save()

    def _note_recipes(self, game: DungeonGame) -> None:
        """Write the recipes that the party has mixed into the player's book."""
        for recipe in game.state.party.recipes:
            if recipe not in self._app.profile.recipes:
                self._app.profile.recipes.add(recipe)
                self._announce(_("New recipe: {name}").format(name=_(game.content.recipes[recipe].name)))
                self.save()

    @property
    def _ranking(self) -> str:
        """Return the key of the results that the run is compared with. It is empty for a map."""
        setup = self._game.setup
        if setup.challenge:
            return daily_key(setup.seed) if setup.challenge == "daily" else challenge_key(setup.challenge)
        return mode_key(setup.mode, setup.difficulty) if setup.is_ranked else ""

    def record_result(self) -> bool:
        """Keep the result if it is the best of its kind, and say whether it beat an earlier one."""
        if not self._ranking:
            return False
        is_best = self._app.profile.record(self._ranking, self._result())
        has_more_rules = self._record_win()
        self.save()
        return has_more_rules or (is_best and self.best_before is not None)

    def _record_win(self) -> bool:
        """Keep a win for each class that is played here, and say whether one never had so many house rules.

        A run in both modes counts for the one in which more floors were cleared.
        """
        game, profile = self._game, self._app.profile
        if not (self._earns_feats and isinstance(game, DungeonGame) and game.won):
            return False
        figures, setup = game.state.figures, game.setup
        lead = figures.get("action_floors", 0) - figures.get("tabletop_floors", 0)
        mode = "action" if lead > 0 else "tabletop" if lead < 0 else setup.mode
        win = replace(self._result(), house_rules=setup.house_rules, difficulty=setup.difficulty)
        has_more_rules = False
        for hero in self._source.people:
            before = profile.best_win(setup.heroes[hero], mode)
            has_more_rules |= len(win.house_rules) > (len(before.house_rules) if before else 0)
            profile.record(win_key(setup.heroes[hero], mode), win)
        return has_more_rules

    def _result(self) -> Result:
        setup, state = self._game.setup, self._game.state
        if isinstance(state, Chase):
            return Result(seed=setup.seed, won=self._game.won, coins=state.player_coins, turns=state.turn)
        return Result(
            seed=setup.seed,
            heroes=setup.heroes,
            won=self._game.won,
            floors_cleared=state.floors_cleared,
            kills=state.party.kills,
            coins=state.party.coins,
        )
