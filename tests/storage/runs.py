import msgspec

from game.bots.autoplayer import Autoplayer
from game.content import load_registry
from game.host import Host
from game.setup import Setup
from game.storage.replays import REPLAY

CONTENT = load_registry()


def begin(mode="tabletop", seed="test", content=CONTENT, bot="careful", **choices):
    return Host.start(
        Setup(seed=seed, mode=mode, heroes=("warrior", "mage"), **choices), content, bot
    ).keep_files()


def play(game, decisions):
    """Let the careful bot play on, and give the commands."""
    autoplayer, commands = Autoplayer(game), []
    for _ in range(decisions):
        for command in [] if game.over else autoplayer.decide():
            game.apply(command)
            commands.append(command)
    return commands


def write_replay(replay, path):
    path.write_bytes(REPLAY.wrap(msgspec.msgpack.encode(replay)))
