"""These functions host a game, or play in one as a bot, with no window."""

import gc
import time
from collections.abc import Callable

import msgspec

from game.bots.autoplayer import Autoplayer
from game.campaign import DungeonGame, FloorBegan, Game, Run
from game.net.client import Client
from game.net.guest import Guest
from game.net.messages import Reason
from game.net.server import Server
from game.net.shared_host import SharedHost
from game.rules.action import STEPS_A_SECOND
from game.rules.core.commands import Command
from game.rules.core.events import Event
from game.stream import StreamError, runs_in_real_time
from game.stream.mirror import faults_as_stream_errors

_REST_SECONDS = 0.004
_WATCHED_COMMANDS_A_SECOND = 3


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


def serve(
    server: Server, host: SharedHost, seconds: float, floors: int | None, goes_deeper: bool = False
) -> None:
    """Run one frame of a host at which nobody sits. Nothing happens in the run while no player is there.

    With `goes_deeper`, a run that has been won goes on.
    """
    server.poll()
    game = host.game
    if (game.over if goes_deeper else has_finished(game, floors)) or not server.is_attended:
        return
    if runs_in_real_time(game):
        list(host.advance(seconds, lambda: None))
    elif isinstance(game, DungeonGame) and game.state.is_on_floor:
        # While every person's hero is down, no turn holds the bots up, so a clock has to.
        people = [hero for hero in game.state.party.heroes if server.seats[hero.id].has_person]
        is_only_watched = people and not any(hero.standing for hero in people)
        if not is_only_watched or host.clock.steps_due(seconds * _WATCHED_COMMANDS_A_SECOND / STEPS_A_SECOND):
            host.play_bots()


def free_past_floors(_command: Command, events: list[Event]) -> None:
    """Collect garbage on each new floor. Old floors hold reference cycles, so several would linger."""
    if any(isinstance(event, FloorBegan) for event in events):
        gc.collect()


class BotPlayer:
    """This plays a guest's heroes with the careful bot."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._autoplayer: tuple[Guest, Autoplayer] | None = None

    def play(self, seconds: float) -> None:
        self._client.poll()
        if (guest := self._client.guest) is None or self._client.ending:
            return
        try:
            with faults_as_stream_errors():
                self._act(guest, seconds)
        except StreamError:
            self._client.close(Reason.UNSOUND)

    def _act(self, guest: Guest, seconds: float) -> None:
        if guest.game.over:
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
