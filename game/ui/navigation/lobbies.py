"""This module hosts and joins games in the window, as far as the start of the run."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.adventures.checks import playable
from game.adventures.manifest import AdventureError
from game.adventures.opening import looks_like_adventure
from game.adventures.playing import content_of
from game.campaign import SetupError
from game.files import real_path
from game.host.inn import visit_setup
from game.host.memory import with_memory
from game.host.source import GameSource
from game.i18n import _
from game.net.addresses import Address
from game.net.client import Client
from game.net.messages import Reason
from game.net.server import HostingError, Server
from game.net.session import Session
from game.net.shared_host import SharedHost
from game.problems import StorageError
from game.setup import Setup
from game.storage.last_join import load_last_join
from game.tiled import MapError
from game.ui.app.crash_report import write_crash_report
from game.ui.app.window import App
from game.ui.dialogs.chat_view import ChatView
from game.ui.dialogs.notice_view import NoticeView
from game.ui.hud.talk import Talk
from game.ui.map_reloader import MapReloader
from game.ui.navigation.runs import over_menu
from game.ui.navigation.sessions import ask_before_leaving, end_session, use_hosts_pictures
from game.ui.navigation.shared_run import SharedRun
from game.ui.views.host_view import Hosting
from game.ui.views.lobby_view import LobbyView
from game.ui.widgets.canvas import Canvas, Line
from game.ui.widgets.widgets import Action


def open_game(app: App, setup: Setup, hosting: Hosting) -> None:
    saved = None
    try:
        if hosting.slot:
            saved = SharedHost.resume(hosting.slot)
            setup, content = saved.game.setup, saved.game.content
        else:
            setup = _on_map(setup, hosting.path) if hosting.path else setup
            content = content_of(real_path(setup.adventure))[0] if setup.adventure else app.content
        pictures = saved.pictures if saved else None
        server = Server(
            hosting.address, hosting.code, setup, content, bool(saved), hosting.announce, pictures
        )
    except (StorageError, AdventureError, HostingError) as error:
        if saved:
            saved.close()
        app.push(NoticeView(app, _("The game cannot begin"), str(error).splitlines()))
    else:
        app.pop(app.top)
        HostsLobby(app, server, saved)


def join_game(app: App, addresses: list[Address], code: str) -> None:
    choices = app.choices
    places = [place for place in range(len(choices.heroes)) if place not in choices.bots]
    heroes, names = [choices.heroes[place] for place in places], list(map(choices.player_at, places))
    GuestsLobby(app, Client(addresses, code, heroes, names=names, last=load_last_join()))


def reopen_lobby(app: App, session: Session, chat: Sequence[Line]) -> None:
    """Show the lobby of a session that has had a game already, with all that was said so far."""
    if isinstance(session, Server):
        HostsLobby(app, session, None, chat=chat)
    elif isinstance(session, Client):
        GuestsLobby(app, session, chat)


def _open_chat(app: App, session: Session) -> None:
    if not isinstance(app.top, ChatView):
        app.push(ChatView(app, session))


def _on_map(setup: Setup, path: Path) -> Setup:
    if looks_like_adventure(path):
        return playable(path, setup)[0]
    return replace(setup, map=str(path.absolute()), mode="action" if setup.mode == "chase" else setup.mode)


class Lobby:
    """The window plays a lobby until the game begins, so that the network is polled under any dialog."""

    is_shared = True

    def __init__(self, app: App, session: Session, buttons: dict[str, Action], chat: Sequence[Line]) -> None:
        over_menu(app)
        self.app, self.session, self.talk = app, session, Talk(app, session, chat)
        self._view = LobbyView(
            app, session, self.talk, buttons | {_("Leave"): self._ask_to_leave}, self._is_open
        )
        app.input.open_chat = partial(_open_chat, app, session)
        app.playing = self
        app.set_shared(True)
        app.push(self._view)

    @property
    def _is_open(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        self.session.poll()
        self.talk.listen()

    def paint(self, canvas: Canvas) -> None:
        pass

    def _ask_to_leave(self) -> None:
        ask_before_leaving(self.app, self.session, self.leave)

    def leave(self) -> None:
        self.app.end_game()
        self.app.pop(self._view)

    def close(self) -> list[Path]:
        end_session(self.app, self.session)
        return []

    def _play(self, desk: GameSource) -> "SharedRun":
        self.app.playing = None
        return SharedRun(self.app, desk, self.session, self.talk)


class HostsLobby(Lobby):
    def __init__(
        self,
        app: App,
        server: Server,
        saved: SharedHost | None,
        watch: bool = False,
        chat: Sequence[Line] = (),
    ) -> None:
        self._server, self._saved, self._watch = server, saved, watch
        app.use_pictures_of(server.content, server.welcome.pictures)
        buttons: dict[str, Action] = {_("Start"): self._start}
        self._is_new_run = not (saved or server.setup.map or server.setup.mode == "chase")
        if self._is_new_run:
            buttons[_("The inn")] = self._visit_inn
            # The board of house rules shows and changes the start screen's choice.
            app.choices = replace(app.choices, house_rules=server.setup.house_rules)
        super().__init__(app, server, buttons, chat)

    @property
    def _is_open(self) -> bool:
        return self._saved is None

    def update(self, seconds: float) -> None:
        if self._is_new_run:
            self._server.choose_house_rules(self.app.choices.house_rules)
        super().update(seconds)

    def close(self) -> list[Path]:
        return super().close() + (self._saved.close() if self._saved else [])

    def _start(self) -> None:
        setup = self._server.setup
        self._begin(setup if self._watch else with_memory(setup, self.app.profile))

    def _visit_inn(self) -> None:
        self._begin(visit_setup(self._server.setup, self.app.profile, self._server.content))

    def _begin(self, setup: Setup) -> None:
        server = self._server
        try:
            host = self._saved or SharedHost.start(setup, server.content)
        except (MapError, SetupError) as error:
            lines = [each.message for each in error.problems] if isinstance(error, MapError) else [str(error)]
            self.app.push(NoticeView(self.app, _("The game cannot begin"), lines))
            return
        if not (self._saved or setup.visit):
            host.keep_files(not self._watch)
        server.begin(host)
        run = self._play(host)
        if self._watch:
            MapReloader(run)
        run.move_on()


class GuestsLobby(Lobby):
    def __init__(self, app: App, client: Client, chat: Sequence[Line] = ()) -> None:
        self._client = client
        super().__init__(app, client, {}, chat)
        app.on_fault = self._leave_unsound_game

    def update(self, seconds: float) -> None:
        super().update(seconds)
        use_hosts_pictures(self._client)
        if ending := self._client.ending:
            self.leave()
            self.app.push(NoticeView(self.app, _("Join a game"), [ending.text]))
        elif self._client.guest:
            self._play(self._client.guest).move_on()

    def _leave_unsound_game(self, error: Exception) -> None:
        """Go to the menu after any fault of a guest's, since every screen shows what the host has sent."""
        app = self.app
        # The fault may be this game's own, so its trace is kept.
        with suppress(OSError):
            write_crash_report(error)
        with suppress(Exception):
            app.end_game()
        end_session(app, self._client)
        app.go.menu()
        app.push(NoticeView(app, _("Join a game"), [Reason.UNSOUND.text]))
