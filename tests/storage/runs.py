from game.bots.autoplay import Pilot
from game.content import load_registry
from game.setup import Setup
from game.storage.session import Session

CONTENT = load_registry()


def begin(mode="tabletop", seed="test", content=CONTENT, **choices):
    return Session.start(Setup(seed=seed, mode=mode, heroes=("warrior", "mage"), **choices), content)


def play(game, decisions):
    """Let the careful bot play on, and give the commands."""
    pilot, commands = Pilot(game), []
    for _ in range(decisions):
        for command in [] if game.over else pilot.decide():
            game.apply(command)
            commands.append(command)
    return commands
