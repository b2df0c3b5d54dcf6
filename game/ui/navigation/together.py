"""Hosting and joining in the window: from the lobby to a run that goes on whatever View is on top."""

from pathlib import Path

from msgspec.structs import replace

from game.campaign import Descent, SetupError
from game.files import real_path
from game.host.desk import Desk
from game.i18n import _
from game.net.addresses import Address
from game.net.client import Client
from game.net.company import Company
from game.net.messages import Ping, Reason
from game.net.server import HostingError, Server
from game.net.shared_host import SharedHost
from game.rules.core.events import Event
from game.rules.core.state import Point
from game.setup import Setup
from game.storage.adventures.manifest import AdventureError
from game.storage.adventures.opening import looks_like_adventure
from game.storage.adventures.playing import content_of
from game.storage.file_format import StorageError
from game.storage.places import has_save
from game.tiled import MapError
from game.ui import art
from game.ui.current_run import CurrentRun
from game.ui.dialogs.notice_view import NoticeView
from game.ui.dialogs.question_view import QuestionView
from game.ui.hud.talk import Talk
from game.ui.map_reloader import MapReloader
from game.ui.names import name_of
from game.ui.navigation import adventures
from game.ui.navigation.runs import over_menu, show_stage
from game.ui.views.chase_view import ChaseView
from game.ui.views.controlled_level_view import ControlledLevelView
from game.ui.views.host_view import Hosting
from game.ui.views.lobby_view import LobbyView, ask_for_chat
from game.ui.views.portal_view import PortalView
from game.ui.views.tabletop_view import TabletopView
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.widgets import Action
from game.ui.window import App


def open_game(app: App, setup: Setup, hosting: Hosting) -> None:
    saved = None
    try:
        if hosting.resume:
            saved = SharedHost.resume(app.content)
            setup, content = saved.game.setup, saved.game.content
        else:
            setup = _on_map(setup, hosting.path) if hosting.path else setup
            content = content_of(real_path(setup.adventure))[0] if setup.adventure else app.content
        server = Server(hosting.address, hosting.code, setup, content, hosting.resume, hosting.announce)
    except (StorageError, AdventureError, HostingError) as error:
        if saved:
            saved.close()
        app.push(NoticeView(app, _("The game cannot begin"), str(error).splitlines()))
    else:
        app.pop(app.top)
        HostsLobby(app, server, saved)


def join_game(app: App, address: Address, code: str) -> None:
    heroes = [kind for place, kind in enumerate(app.choices.heroes) if place not in app.choices.bots]
    GuestsLobby(app, Client(address, code, heroes))


def _on_map(setup: Setup, path: Path) -> Setup:
    if looks_like_adventure(path):
        return adventures.setup_for(path, setup)
    return replace(setup, map=str(path.absolute()), mode="action" if setup.mode == "chase" else setup.mode)


class Lobby:
    """What the window is playing until the game begins, so that the network is heard under any dialog."""

    def __init__(self, app: App, company: Company, buttons: dict[str, Action]) -> None:
        over_menu(app)
        self.app, self.company, self.talk = app, company, Talk(app, company)
        self._view = LobbyView(app, company, self.talk, buttons | {_("Leave"): self.leave}, self._is_open)
        app.playing = self
        app.push(self._view)

    @property
    def _is_open(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        self.company.poll()
        self.talk.listen()

    def paint(self, canvas: Canvas) -> None:
        pass

    def leave(self) -> None:
        self.app.end_game()
        self.app.pop(self._view)

    def close(self) -> list[Path]:
        self.company.close()
        return []

    def _play(self, desk: Desk) -> "SharedRun":
        self.app.playing = None
        return SharedRun(self.app, desk, self.company, self.talk)


class HostsLobby(Lobby):
    def __init__(self, app: App, server: Server, saved: SharedHost | None, watch: bool = False) -> None:
        self._server, self._saved, self._watch = server, saved, watch
        app.use_pictures_of(server.content, server.setup.adventure)
        super().__init__(app, server, {_("Start"): self._ask_to_start})

    @property
    def _is_open(self) -> bool:
        return self._saved is None

    def close(self) -> list[Path]:
        return super().close() + (self._saved.close() if self._saved else [])

    def _ask_to_start(self) -> None:
        if self._saved or self._watch or self._server.setup.mode == "chase" or not has_save():
            self._start()
        else:
            question = _("There is a saved run. A new one takes its place.")
            self.app.push(
                QuestionView(self.app, question, [(_("Start anew"), self._start), (_("Cancel"), None)])
            )

    def _start(self) -> None:
        server = self._server
        try:
            host = self._saved or SharedHost.start(server.setup, server.content).keep_files(not self._watch)
        except (MapError, SetupError) as error:
            lines = [each.message for each in error.problems] if isinstance(error, MapError) else [str(error)]
            self.app.push(NoticeView(self.app, _("The game cannot begin"), lines))
            return
        server.begin(host)
        run = self._play(host)
        if self._watch:
            MapReloader(run)
        run.move_on()


class GuestsLobby(Lobby):
    def __init__(self, app: App, client: Client) -> None:
        self._client = client
        super().__init__(app, client, {})

    def update(self, seconds: float) -> None:
        super().update(seconds)
        _use_hosts_pictures(self._client)
        if ending := self._client.ending:
            self.leave()
            self.app.push(NoticeView(self.app, _("Join a game"), [ending.text]))
        elif self._client.guest:
            self._play(self._client.guest).move_on()


class SharedRun(CurrentRun):
    """Others move the game on too. This brings their events to the Views, and follows each new stage."""

    def __init__(self, app: App, desk: Desk, company: Company, talk: Talk) -> None:
        super().__init__(app, desk, show_stage)
        self._company, self._talk = company, talk
        self._client = company if isinstance(company, Client) else None
        self._shown: tuple[object, str] = None, ""
        if self._client:
            _use_hosts_pictures(self._client)

    @property
    def friends(self) -> list[int]:
        seats, desk = self._company.seats, self._company.desk
        return [
            place for place, seat in enumerate(seats) if seat.desk not in (None, desk) and not seat.is_away
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        bottom = self.app.views[0]
        self._company.ready(bottom.readied.choices if isinstance(bottom, TabletopView) else {})
        events = self._company.poll()
        self._talk.listen()
        app, client = self.app, self._client
        if client and client.ending and not (self.game.over and client.ending is Reason.ENDED):
            app.go.menu()
            app.push(NoticeView(app, _("Join a game"), [client.ending.text]))
        elif client and client.guest and client.guest is not self.host:
            app.playing = None
            SharedRun(app, client.guest, client, self._talk).move_on()
        else:
            self._follow(events, seconds)

    def move_on(self) -> None:
        """A View asks for this after its command, which may have yet to be obeyed, or have been refused."""
        is_shown = self._scene == self._shown and isinstance(self.app.top, PortalView | ChaseView)
        if self._scene[0] is not self._shown[0] or not (is_shown or self.host.is_waiting):
            self._shown = self._scene
            super().move_on()

    def chat(self) -> None:
        ask_for_chat(self.app, self._company)

    def ping(self, point: Point) -> None:
        self._company.say(Ping(point))

    def show_players(self) -> None:
        def ping_and_return() -> None:
            self.ping(self.descent.dungeon.hero(self.host.people[0]).point)
            self.app.pop(self.app.views[1])

        buttons: dict[str, Action] = {_("Ping my hero"): ping_and_return} if self.host.people else {}
        buttons[_("Back")] = lambda: self.app.pop(self.app.top)
        self.app.push(LobbyView(self.app, self._company, self._talk, buttons, is_open=False))

    def paint(self, canvas: Canvas) -> None:
        app = self.app
        if isinstance(app.top, ControlledLevelView):
            self._talk.paint_pings(canvas, app.top.scene.camera)
        if not isinstance(app.top, LobbyView):
            self._talk.paint_lines(canvas)
        if self._client and not (self._client.is_connected or self._client.ending):
            note = _("The connection has dropped. Trying again…")
            canvas.text(note, canvas.width // 2, 40, "rose", "centre", outline=True)
        elif isinstance(app.top, TabletopView) and app.top.hero.id in self.friends:
            note = _("Waiting for: {hero}").format(hero=name_of(self.game.content, app.top.hero.kind))
            canvas.text(note, canvas.width // 2, 40, "lemon", "centre", outline=True)

    def close(self) -> list[Path]:
        self._company.close()
        return super().close()

    @property
    def _scene(self) -> tuple[object, str]:
        game = self.game
        return (game.dungeon, game.state.stage) if isinstance(game, Descent) else (game.state, "")

    def _follow(self, events: list[Event], seconds: float) -> None:
        (subject, stage), (shown, shown_stage), views = self._scene, self._shown, self.app.views
        if subject is not shown or (stage == "vault" and shown_stage != "vault"):
            self.move_on()
        elif isinstance(bottom := views[0], ChaseView):
            bottom.react(events)
        elif isinstance(bottom, ControlledLevelView):
            if events:
                bottom.receive(events)
            if len(views) > 1 and shown_stage == "floor" and stage != "floor":
                self.app.pop(views[1])
            elif len(views) > 1:
                bottom.update_beneath(seconds)


def _use_hosts_pictures(client: Client) -> None:
    for name, picture in client.pictures.items():
        art.register(name, picture)
