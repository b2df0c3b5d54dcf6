"""This runs the command line, and leaves its last state and a guest's wrong predictions in its folder."""

import msgspec

from game import paths
from game.cli import main
from game.net import client, headless
from game.net.prediction import Prediction
from game.stream import whole_frame

report, reconcile, mistakes = headless.report, Prediction.reconcile, []


def note_mistake(prediction, *update):
    reconcile(prediction, *update)
    mistakes.append(prediction.mistake)


def leave_state(game, *figures):
    paths.home().mkdir(parents=True, exist_ok=True)
    state = msgspec.msgpack.encode(game and whole_frame(game.state))
    (paths.home() / "state").write_bytes(state)
    (paths.home() / "mistakes").write_bytes(msgspec.json.encode(mistakes))
    return report(game, *figures)


if __name__ == "__main__":
    headless.report, Prediction.reconcile = leave_state, note_mistake
    # On a busy machine a host is slow to start again.
    client.SECONDS_TO_RETURN = 90
    main()
