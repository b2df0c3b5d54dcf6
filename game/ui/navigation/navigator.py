"""The navigator opens the View that another has asked for. It imports the rules only when one needs them."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.content import Registry
from game.i18n import _
from game.level.model import Cell
from game.setup import Setup
from game.ui.app.window import App
from game.ui.dialogs.notice_view import NoticeView
from game.ui.names import PlayMode
from game.ui.routes import HeroOf, Send
from game.ui.views.bestiary_view import BestiaryView
from game.ui.views.books import show_books
from game.ui.views.controls_view import ControlsView
from game.ui.views.feats_view import FeatsView
from game.ui.views.help_view import HelpView
from game.ui.views.house_rules_view import HouseRulesBoardView, HouseRulesView
from game.ui.views.menu_view import MenuView
from game.ui.views.settings_view import SettingsView
from game.ui.widgets.canvas import Line

if TYPE_CHECKING:
    from game.net.session import Session
    from game.rules.core.dungeon import AnyDungeon
    from game.rules.core.state import Hero


class Navigator:
    def __init__(self, app: App) -> None:
        self._app = app

    def menu(self) -> None:
        app = self._app
        app.end_game()
        app.show(MenuView(app))
        app.audio.music("menu")
        if app.problems:
            problems, app.problems = app.problems, []
            app.push(NoticeView(app, _("Some files have problems"), problems))

    def settings(self) -> None:
        self._app.push(SettingsView(self._app))

    def controls(self) -> None:
        self._app.push(ControlsView(self._app))

    def bestiary(self) -> None:
        self._app.push(BestiaryView(self._app))

    def recipes(self) -> None:
        from game.ui.views.recipes_view import RecipesView

        self._app.push(RecipesView(self._app))

    def feats(self) -> None:
        self._app.push(FeatsView(self._app))

    def books(self) -> None:
        show_books(self._app)

    def chronicle(self) -> None:
        from game.ui.views.chronicle_view import ChronicleView

        self._app.push(ChronicleView(self._app))

    def house_rules(self) -> None:
        self._app.push(HouseRulesBoardView(self._app))

    def house_rules_of(self, content: Registry, names: Sequence[str]) -> None:
        self._app.push(HouseRulesView(self._app, content, names))

    def help(self, mode: PlayMode) -> None:
        self._app.push(HelpView(self._app, mode))

    def new_run(self, setup: Setup) -> None:
        self._app.draw_wait_notice()
        from game.ui.navigation.runs import start_run

        start_run(self._app, setup)

    def inn(self, party: Setup) -> None:
        self._app.draw_wait_notice()
        from game.ui.navigation.runs import visit_inn

        visit_inn(self._app, party)

    def next_run(self, visit: Setup) -> None:
        from game.ui.views.next_run_view import NextRunView

        self._app.push(NextRunView(self._app, visit))

    def adventure(self, path: Path, chosen: Setup) -> None:
        self._app.draw_wait_notice()
        from game.ui.navigation.runs import start_adventure

        start_adventure(self._app, path, chosen)

    def host(self, setup: Setup) -> None:
        from game.ui.navigation.lobbies import open_game
        from game.ui.views.host_view import HostView

        self._app.push(HostView(self._app, partial(open_game, self._app, setup)))

    def join(self, code: str = "") -> None:
        from game.ui.navigation.lobbies import join_game
        from game.ui.views.join_view import JoinView

        self._app.push(JoinView(self._app, partial(join_game, self._app), code))

    def lobby(self, session: "Session", chat: Sequence[Line]) -> None:
        from game.ui.navigation.lobbies import reopen_lobby

        reopen_lobby(self._app, session, chat)

    def saved_runs(self, choose: Callable[[Path], None] | None = None) -> None:
        """List the saved runs. The one that is chosen is continued, unless `choose` takes it."""
        from game.ui.navigation.runs import continue_run
        from game.ui.views.saved_runs_view import SavedRunsView

        self._app.push(SavedRunsView(self._app, choose or partial(continue_run, self._app)))

    def replay(self, path: Path, leave: Callable[[], object] | None = None) -> None:
        """Show a replay. Leaving it leads to the start screen, unless `leave` is given."""
        from game.ui.navigation.runs import open_replay

        open_replay(self._app, path, leave)

    def pause(self) -> None:
        from game.ui.navigation.runs import pause

        pause(self._app)

    def map(self, dungeon: "AnyDungeon", around: Cell) -> None:
        from game.ui.views.map_view import MapView

        self._app.push(MapView(self._app, dungeon, around))

    def log(self) -> None:
        from game.ui.current_run import CurrentRun
        from game.ui.views.log_view import LogView

        run = self._app.playing
        assert isinstance(run, CurrentRun)
        self._app.push(LogView(self._app, run.log))

    def inventory(self, dungeon: "AnyDungeon", hero: "Hero", send: Send) -> None:
        from game.ui.views.inventory_view import InventoryView

        self._app.push(InventoryView(self._app, dungeon, hero, send))

    def build(self, dungeon: "AnyDungeon", hero: "Hero") -> None:
        from game.ui.views.build_view import BuildView

        self._app.push(BuildView(self._app, dungeon, hero))

    def boons(self, dungeon: "AnyDungeon", heroes: "list[Hero]", send: Send, hero_of: HeroOf | None) -> None:
        from game.ui.views.boon_view import BoonView

        self._app.push(BoonView(self._app, dungeon, heroes, send, hero_of))

    def conversation(self, dungeon: "AnyDungeon", hero: "Hero", send: Send) -> None:
        from game.ui.views.conversation_view import ConversationView

        self._app.push(ConversationView(self._app, dungeon, hero, send))

    def journal(self, dungeon: "AnyDungeon") -> None:
        from game.ui.views.journal_view import JournalView

        self._app.push(JournalView(self._app, dungeon))

    def shop(self, dungeon: "AnyDungeon", hero: "Hero", send: Send) -> None:
        from game.ui.views.shop_view import ShopView

        self._app.push(ShopView(self._app, dungeon, hero, send))
        self._app.top.ui.guard()

    def bar(self, dungeon: "AnyDungeon", buyer: "Hero", hero: "Hero", send: Send) -> None:
        from game.ui.views.bar_view import BarView

        self._app.push(BarView(self._app, dungeon, buyer, hero, send))

    def improvements(self, dungeon: "AnyDungeon", buyer: "Hero", hero: "Hero", send: Send) -> None:
        from game.ui.views.improvements_view import ImprovementsView

        self._app.push(ImprovementsView(self._app, dungeon, buyer, hero, send))

    def blackjack(self, dungeon: "AnyDungeon", hero: "Hero", send: Send) -> None:
        from game.ui.views.blackjack_view import BlackjackView

        self._app.push(BlackjackView(self._app, dungeon, hero, send))
