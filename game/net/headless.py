"""Hosting, and playing as a bot, with no window."""

import gc
import time
from collections.abc import Callable

import msgspec

from game.bots.autoplayer import Autoplayer
from game.campaign import DungeonGame, FloorBegan, Game, Run
from game.net.client import Client
from game.net.guest import Guest
from game.net.server import Server
from game.net.shared_host import SharedHost
from game.rules.core.commands import Command, HeroCommand
from game.rules.core.events import Event
from game.stream import runs_in_real_time

_REST_SECONDS = 0.004


class Report(msgspec.Struct, frozen=True):
    floors_cleared: int
    coins: int
    bytes_received: int
    seconds: float


def report(game: Game | None, bytes_received: int, seconds: float) -> Report:
    state = game.state if game else None
    if isinstance(state, Run):
        return Report(state.floors_cleared, state.party.coins, bytes_received, round(seconds, 2))
    return Report(0, state.player_coins if state else 0, bytes_received, round(seconds, 2))


def each_frame(play: Callable[[float], object], until: Callable[[], object]) -> None:
    """Give `play` the seconds since its last call, over and over."""
    last = time.monotonic()
    while not until():
        now = time.monotonic()
        play(now - last)
        last = now
        time.sleep(_REST_SECONDS)


def has_finished(game: Game, floors: int | None) -> bool:
    return game.over or (
        isinstance(game, DungeonGame) and game.state.floors_cleared >= floors if floors else game.won
    )


def serve(server: Server, host: SharedHost, seconds: float, floors: int | None) -> None:
    """One frame of a host at which nobody sits. With every guest gone, the bots play on."""
    server.poll()
    game = host.game
    if has_finished(game, floors):
        return
    if runs_in_real_time(game):
        list(host.advance(seconds, lambda: None))
    elif isinstance(game, DungeonGame) and game.state.stage == "floor":
        host.play_bots()
    elif not server.connections:
        for command in host.suggest():
            if not isinstance(command, HeroCommand) or command.hero in host.bots:
                game.apply(command)


def free_past_floors(_command: Command, events: list[Event]) -> None:
    """A floor's caches refer to it in a circle. Left to itself, Python would keep several floors of them."""
    if any(isinstance(event, FloorBegan) for event in events):
        gc.collect()


class BotPlayer:
    """The careful bot at a guest's desk."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._autoplayer: tuple[Guest, Autoplayer] | None = None

    def play(self, seconds: float) -> None:
        self._client.poll()
        if (guest := self._client.guest) is None or guest.game.over or self._client.ending:
            return
        if runs_in_real_time(guest.game):
            list(guest.advance(seconds, lambda: self._decide(guest)))
        elif not guest.is_waiting:
            self._decide(guest)

    def _decide(self, guest: Guest) -> None:
        if self._autoplayer is None or self._autoplayer[0] is not guest:
            self._autoplayer = guest, Autoplayer(guest.game)
        people = [place for place, seat in enumerate(self._client.seats) if seat.has_person]
        for command in self._autoplayer[1].decide_for(guest.people, people):
            guest.apply(command)
