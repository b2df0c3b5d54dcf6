"""The soak run leaves its long run for these short games, one after another."""

import time
from contextlib import closing
from pathlib import Path

import arcade
from msgspec.structs import replace

from benchmarks.soak_driver import FRAME, back, confirm, play_floor, run_of, tick, tick_until
from game.adventures.checks import playable
from game.adventures.playing import content_of
from game.campaign import DungeonGame, Ended
from game.campaign.levels import boss_of
from game.content.tuning import Mode
from game.content.ways import Way
from game.host import Host
from game.level.model import DIRECTIONS, Cell
from game.net.addresses import LOOPBACK, Address
from game.net.client import Client
from game.net.headless import serve
from game.net.server import Server
from game.net.shared_host import SharedHost
from game.rules.action import FULL, Shoot, Steer
from game.rules.core.people import people_here
from game.rules.core.state import middle
from game.setup import Setup
from game.ui.app.window import App
from game.ui.navigation.lobbies import GuestsLobby
from game.ui.navigation.runs import show_run, start_run, visit_inn
from game.ui.views.conversation_view import ConversationView
from game.ui.views.inn_view import InnView
from game.ui.views.tale_view import TaleView

_FRAMES_AS_A_GUEST = 200
_FRAMES_TO_LEAVE = 30


def reload_a_map(app: App, setup: Setup, path: Path) -> None:
    start_run(app, replace(setup, map=str(path)), watch=True)
    for _ in range(3):
        before = run_of(app).dungeon_game.dungeon
        path.write_text(path.read_text("utf-8") + "\n", "utf-8")
        for number in range(10):
            tick(app, number)
        assert run_of(app).dungeon_game.dungeon is not before


def begin_an_adventure(app: App, setup: Setup, folder: Path) -> None:
    """Play an adventure's first map. It keeps no files, so the saved run stays."""
    show_run(app, Host.start(playable(folder, setup)[0], content_of(folder)[0]))
    play_floor(app)


def play_as_a_guest(app: App, setup: Setup) -> None:
    """The window joins a host in this process, over loopback, and its hero runs about and shoots."""
    with closing(Server(Address(LOOPBACK, 0), "soak", setup, app.content)) as server:
        server.begin(host := SharedHost.start(server.setup, app.content))
        GuestsLobby(app, client := Client(server.addresses, server.code))
        while not (client.guest or client.ending):
            server.poll()
            tick(app, 1)
            time.sleep(0.01)
        assert client.guest, client.ending
        assert isinstance(host.game, DungeonGame)
        guest, cells = client.guest, set()
        hero = host.game.dungeon.hero(guest.people[0])
        for number in range(_FRAMES_AS_A_GUEST):
            hero.temporary_health = 10**6
            cells.add(hero.cell)
            x, y = (FULL * part for part in DIRECTIONS[number // 10 % len(DIRECTIONS)])
            for command in (Steer(hero.id, x, y), Shoot(hero.id, "fire", x, y)):
                guest.apply(command)
            serve(server, host, FRAME, None)
            tick(app, number)
            time.sleep(0.005)
        assert client.is_connected
        assert len(cells) > 1
        app.go.menu()


def play_the_hidden_place(app: App, setup: Setup, mode: Mode) -> None:
    """Play the hidden place and read its ending. The long run cannot go there, since it would end."""
    host, places = Host.start(setup, app.content), app.content.places
    name = max(places, key=lambda each: places[each].depth)
    depth = places[name].depth
    assert isinstance(host.game, DungeonGame)
    host.game.state.floor.depth = depth - 1
    host.game.descend(mode, Way(depth, name, boss_of(places[name], setup.seed, depth)))
    show_run(app, host)
    play_floor(app)
    assert isinstance(host.game.state.stage, Ended)
    while isinstance(app.top, TaleView):
        confirm(app)
    tick(app)


def talk_at_the_inn(app: App) -> None:
    """Talk to everyone at the inn, and then take its stair, which begins a run."""
    visit_inn(app, Setup(seed="soak"))
    inn = app.top
    assert isinstance(inn, InnView)
    for person in people_here(inn.dungeon):
        _click_on(inn, person.position)
        # A book that has been read before opens with no conversation.
        tick_until(app, lambda: app.top is not inn)
        for _page in range(2):
            if isinstance(app.top, ConversationView):
                confirm(app)
        # A conversation may open another screen, some frames after its end.
        for number in range(_FRAMES_TO_LEAVE):
            tick(app, number)
            if app.top is not inn:
                back(app)
    _click_on(inn, inn.dungeon.portals[0])
    tick_until(app, lambda: app.top is not inn)
    assert not run_of(app).game.setup.visit
    tick(app)


def _click_on(inn: InnView, cell: Cell) -> None:
    tick(inn.app)
    x, y = inn.scene.camera.to_canvas(middle(cell), inn.app.ui_canvas.scale)
    inn.on_click(x, y, arcade.MOUSE_BUTTON_LEFT)
