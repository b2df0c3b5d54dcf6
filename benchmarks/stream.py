"""This benchmark measures a guest's traffic and a replay's size, for four bots in Action."""

from statistics import mean

import msgspec

from game.campaign import DungeonGame
from game.content import load_registry
from game.host import Host
from game.net.feed import TICKS_A_FRAME
from game.net.messages import Update
from game.net.seal import GUEST, HOST, Seal
from game.rules.action import STEPS_A_SECOND, Tick
from game.setup import Setup
from game.storage.replays import REPLAY
from game.stream import Frame, FrameMaker

MINUTES = 20
# WebSocket's, TCP's and IP's headers.
OVERHEAD = 4 + 32 + 20


def main() -> None:
    setup = Setup(seed="stream", heroes=("warrior", "tank", "archer", "mage"), difficulty="easy")
    host, seal = Host.start(setup, load_registry()), Seal(bytes(32), HOST, GUEST)
    game, ticks, sent, at_boss = host.game, 0, [0] * (60 * MINUTES + 1), set()
    assert isinstance(game, DungeonGame)

    def send(frame: Frame) -> None:
        update = msgspec.msgpack.encode(Update(msgspec.Raw(msgspec.msgpack.encode(frame)), ticks, ticks))
        sent[ticks // STEPS_A_SECOND] += sum(len(piece) + OVERHEAD for piece in seal.pieces(update))

    FrameMaker(game, TICKS_A_FRAME, send)
    host.recorder.start_frame_log(game)
    while ticks < MINUTES * 60 * STEPS_A_SECOND and not game.over:
        for command in host.suggest():
            host.apply(command)
            ticks += isinstance(command, Tick)
        # So that the run lasts.
        for hero in game.state.party.heroes:
            hero.temporary_health = hero.temporary_health or 1000
        if any(monster.boss and monster.alert for monster in game.state.floor.monsters):
            at_boss.add(ticks // STEPS_A_SECOND)

    fights = [sent[second] for second in at_boss]
    size = len(REPLAY.wrap(msgspec.msgpack.encode(host.recorder.with_frame_log())))
    print(f"{ticks / STEPS_A_SECOND / 60:.1f} minutes, to depth {game.state.floor.depth}")
    print(f"In {len(fights)} s of boss fights: {mean(fights) / 1000:.1f} kB a second")
    print(f"The busiest second: {max(fights) / 1000:.1f} kB at a boss, and {max(sent) / 1000:.1f} kB of all")
    save = len(msgspec.msgpack.encode(host.snapshot()))
    print(f"Replay: {size / 1e6:.2f} MB. Save, before it is compressed: {save / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
