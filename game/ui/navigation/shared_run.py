"""A shared run is played over a network. It goes on whatever View is on top."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.campaign import ChaseGame, DungeonGame, InVault, NextMapFailed, OnFloor, SetupError, Stage
from game.host.inn import has_inn, run_setup
from game.host.memory import with_memory
from game.host.source import GameSource
from game.i18n import _
from game.net.addresses import format_addresses
from game.net.client import Client
from game.net.messages import GoToInn, Intentions, Ping, Reason
from game.net.rights import people_elsewhere, runner_of
from game.net.seating import Seat
from game.net.server import Server
from game.net.session import Session
from game.net.shared_host import SharedHost
from game.rules.core.events import Event
from game.rules.core.state import Point
from game.setup import Setup
from game.storage.last_join import load_last_join, save_last_join
from game.tiled import MapError
from game.ui.app.window import App
from game.ui.current_run import CurrentRun
from game.ui.dialogs.notice_view import NoticeView
from game.ui.dialogs.question_view import QuestionView
from game.ui.hud.talk import Talk
from game.ui.navigation.busy_turns import BusyTurns
from game.ui.navigation.runs import show_stage
from game.ui.navigation.sessions import ask_before_leaving, end_session, use_hosts_pictures
from game.ui.unlocks import with_new_seed
from game.ui.views.chase_view import ChaseView
from game.ui.views.controlled_level_view import ControlledLevelView
from game.ui.views.lobby_view import LobbyView
from game.ui.views.tabletop_view import TabletopView
from game.ui.views.tale_view import TaleView
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.widgets import Action


class SharedRun(CurrentRun):
    """Others move the game on too. This brings their events to the Views, and follows each new stage."""

    def __init__(self, app: App, desk: GameSource, session: Session, talk: Talk) -> None:
        super().__init__(app, desk, show_stage, title=session.welcome.adventure if session.welcome else "")
        self._session, self._talk = session, talk
        self._client = session if isinstance(session, Client) else None
        self._last_seats = session.seats
        self._shown: tuple[object, type[Stage]] = None, OnFloor
        self._busy_turns = BusyTurns(self)
        if self._client:
            use_hosts_pictures(self._client)
            self._note_join(self._client)
        self._resting_view: QuestionView | None = None

    def _note_join(self, client: Client) -> None:
        """Remember the host and this desk's heroes. A visit to the inn must not replace a run's record."""
        record = replace(load_last_join(), address=format_addresses(client.addresses))
        if not self.game.setup.visit:
            heroes = tuple(seat.kind for seat in client.seats if seat.desk == client.desk)
            record = replace(record, seed=self.game.setup.seed, heroes=heroes)
        save_last_join(record)

    @property
    def _seats(self) -> Sequence[Seat]:
        """Return this game's seats. The session's may already be another's, while a guest reads an ending."""
        if not self._client or self._client.guest is self.host:
            self._last_seats = self._session.seats
        return self._last_seats

    def player_of(self, hero: int) -> str:
        return self._seats[hero].name

    def kind_of(self, hero: int) -> str:
        return self._seats[hero].kind

    @property
    def friends(self) -> list[int]:
        seats, desk = self._seats, self._session.desk
        return [place for place, seat in enumerate(seats) if seat.is_played and seat.desk != desk]

    def not_led_by(self, hero: int) -> tuple[int, ...]:
        seats = self._seats
        return people_elsewhere(seats, seats[hero].desk)

    @property
    def runner(self) -> int | None:
        return runner_of(self.game, self._seats)

    @property
    def intentions(self) -> Intentions:
        return self._session.intentions

    @property
    def next_house_rules(self) -> tuple[str, ...]:
        if self._client and self._client.welcome:
            return self._client.welcome.house_rules
        return super().next_house_rules

    @property
    def return_to_lobby(self) -> Callable[[], None] | None:
        server, setup = self._session, self.game.setup
        is_campaign = (setup.visit or not setup.map) and has_inn(self.game.content)
        return partial(self._open_lobby, server) if isinstance(server, Server) and is_campaign else None

    def _open_lobby(self, server: Server) -> None:
        setup = replace(run_setup(self.game.setup), house_rules=server.setup.house_rules)
        self._close_game()
        server.return_to_lobby(with_new_seed(setup, self.app.content, self.app.profile.feats))
        self.app.go.lobby(server, self._talk.lines)

    @property
    def ask_for_inn(self) -> Callable[[], None] | None:
        client = self._client
        may_ask = client and client.welcome and client.welcome.guests_go_to_inn
        return partial(client.send, GoToInn()) if client and may_ask else None

    def leave(self) -> None:
        ask_before_leaving(self.app, self._session, self.app.go.menu)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        bottom = self.app.views[0]
        self._session.ready(bottom.desk.readied.choices if isinstance(bottom, TabletopView) else {})
        self._session.consider(bottom.waiting.plans if isinstance(bottom, TabletopView) else {})
        events = self._session.poll()
        if isinstance(bottom, ControlledLevelView) and any(
            hero.id not in bottom.scene.actors for hero in bottom.dungeon.party.heroes
        ):
            # A latecomer needs a sprite before anything is drawn.
            bottom.scene.sync()
        self._talk.listen()
        client = self._client
        if isinstance(server := self._session, Server) and self.game.setup.visit:
            server.choose_house_rules(self.app.choices.house_rules)
        # The last screen of a run stays when the host leaves.
        is_ended = client and client.ending and not (self.game.over and client.ending is Reason.ENDED)
        if client and (is_ended or client.guest is not self.host):
            self._follow_host_elsewhere(client)
        else:
            self._follow(events, seconds)
            self._show_resting()

    def _follow_host_elsewhere(self, client: Client) -> None:
        """Go where the host has gone: to the lobby, to another game, or away.

        A guest may first read an ending to its last page, unless a run has begun that needs them.
        """
        app, guest = self.app, client.guest
        is_needed = guest and not client.ending and not guest.game.setup.visit
        if any(isinstance(view, TaleView) for view in app.views) and not is_needed:
            return
        if client.ending:
            app.go.menu()
            if client.ending is Reason.LOST:
                app.go.join(client.code)
            app.push(NoticeView(app, _("Join a game"), [client.ending.text]))
        elif guest:
            self._close_game()
            SharedRun(app, guest, client, self._talk).move_on()
        else:
            self._close_game()
            app.go.lobby(client, self._talk.lines)

    def _show_resting(self) -> None:
        """Keep a dialog open while a bot plays this desk's heroes, so that one press takes them back."""
        app, view = self.app, self._resting_view
        if not self._session.is_resting or self.game.over:
            if view:
                app.pop(view)
            self._resting_view = None
        elif view not in app.views and self._scene == self._shown:
            choices = [(_("I am back"), partial(self._session.rest, False))]
            self._resting_view = QuestionView(app, _("A bot is playing for you."), choices)
            app.push(self._resting_view)

    def move_on(self) -> None:
        """Show the stage, unless the View's last command is still unanswered or was refused."""
        is_shown = self._scene == self._shown and not isinstance(self.app.top, ControlledLevelView)
        if self._scene[0] is not self._shown[0] or not (is_shown or self.host.is_waiting):
            self._shown = self._scene
            super().move_on()

    def begin_with_guests(self, setup: Setup) -> None:
        app, server = self.app, self._session
        assert isinstance(server, Server)
        self._close_game()
        setup = with_memory(server.seating.applied_to(setup), app.profile)
        try:
            host = SharedHost.start(setup, server.content)
        except (MapError, SetupError) as error:
            end_session(app, server)
            app.go.menu()
            app.push(NoticeView(app, _("The game cannot begin"), str(error).splitlines()))
            return
        server.begin(host if setup.visit else host.keep_files())
        SharedRun(app, host, server, self._talk).move_on()

    def _close_game(self) -> None:
        """Write out this game and all that it earned, and leave the session open for the next."""
        super().update(0)
        super().close()
        self.app.playing = None

    def ping(self, point: Point) -> None:
        self._session.say(Ping(point))

    def show_players(self) -> None:
        def ping_and_return() -> None:
            self.ping(self.dungeon_game.dungeon.hero(self.host.people[0]).point)
            self.app.pop(self.app.views[1])

        buttons: dict[str, Action] = {_("Ping my hero"): ping_and_return} if self.host.people else {}
        buttons[_("Back")] = lambda: self.app.pop(self.app.top)
        self.app.push(LobbyView(self.app, self._session, self._talk, buttons, is_open=False))

    def paint(self, canvas: Canvas) -> None:
        app = self.app
        if isinstance(level := app.in_front, ControlledLevelView):
            self._talk.paint_pings(canvas, level.scene.camera)
        if not isinstance(app.in_front, LobbyView):
            self._talk.paint_lines(canvas)
        if self._client and not (self._client.is_connected or self._client.ending):
            note = _("The connection has dropped. Trying again…")
            canvas.text(note, canvas.width // 2, 40, "rose", "centre", outline=True)
        elif self.friends and (awaited := self._awaited) is not None:
            hero = self.title_of(awaited)
            if awaited in self.friends and not (
                isinstance(app.top, TabletopView) and app.top.desk.is_watching
            ):
                note = _("Waiting for: {hero}").format(hero=hero)
                canvas.text(note, canvas.width // 2, 40, "lemon", "centre", outline=True)
            elif isinstance(self.game, ChaseGame):
                note = _("{hero}, your turn").format(hero=hero)
                canvas.text(note, canvas.width // 2, 40, "lime", "centre", outline=True)

    def close(self) -> list[Path]:
        end_session(self.app, self._session)
        return super().close()

    @property
    def _awaited(self) -> int | None:
        """Return the hero whose move it is, where only one can move. The vault names its own runner."""
        if isinstance(top := self.app.top, ChaseView) and isinstance(self.game, ChaseGame):
            return None if self.game.over else self.runner
        return top.presenter.hero.id if isinstance(top, TabletopView) else None

    @property
    def _scene(self) -> tuple[object, type[Stage]]:
        """Return the floor or the game of Chase that is in play, and the kind of stage."""
        game = self.game
        return (
            (game.dungeon, type(game.state.stage)) if isinstance(game, DungeonGame) else (game.state, OnFloor)
        )

    def _follow(self, events: list[Event], seconds: float) -> None:
        (subject, stage), (shown, shown_stage), views = self._scene, self._shown, self.app.views
        # The Views of a floor and of Chase show their last events, and then move on by themselves.
        is_finishing = isinstance(views[0], ChaseView) or (shown_stage is OnFloor and stage is not InVault)
        if subject is not shown or (stage is not shown_stage and not is_finishing):
            self.move_on()
            for failure in (event for event in events if isinstance(event, NextMapFailed)):
                self.app.push(NoticeView(self.app, _("The map cannot be played"), failure.problems))
        elif isinstance(bottom := views[0], ChaseView):
            bottom.react(events)
        elif isinstance(bottom, ControlledLevelView):
            if events:
                bottom.receive(events)
            if len(views) > 1 and shown_stage is OnFloor and stage is not OnFloor:
                self.app.pop(views[1])
            elif len(views) > 1 and (self._client or self.friends):
                # A host whose guests have all gone is paused by a menu, as a lone player is.
                bottom.update_beneath(seconds)
            self._busy_turns.update(bottom, seconds)
