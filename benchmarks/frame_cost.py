"""This benchmark times a frame of Action on the main thread, without the card, beside stock Arcade.

`python -m benchmarks.frame_cost` prints JSON. It needs a process of its own, because Mesa's no-op driver
stands in for a fast card. Each swap waits for the next refresh of a simulated screen.
"""

import json
import math
import os
import time
from collections.abc import Callable
from statistics import mean, quantiles
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING
from unittest.mock import patch

from benchmarks.floors import arena
from game.level.model import Level
from game.setup import Setup
from game.ui.startup.launch import open_window

if TYPE_CHECKING:
    from game.ui.app.window import App

_FIGHT = Setup(
    seed="frames", heroes=("warrior", "tank", "archer", "mage"), bots=(0, 1, 2, 3), difficulty="easy"
)
_WARM_UP, _FRAMES, _FRAMES_A_TURN = 60, 900, 30
_SECONDS_A_RUN = 4


def wait_for_refresh(hertz: int) -> None:
    now = time.monotonic()
    time.sleep(math.ceil(now * hertz) / hertz - now)


def costs(app: "App", name: str, level: Level | None = None) -> dict[str, float]:
    """Play the same fight on both sides in short turns, so that a slow spell falls on both."""
    from benchmarks import ours
    from benchmarks.stock_fight import StockFight
    from game.ui.hud.tips import TIPS
    from game.ui.navigation.runs import show_run

    # With shaking on, a heavy hit stops time, and the two fights would part.
    app.settings.shake = False
    # The baseline has no tips, and a player sees each only once.
    app.profile.hints.update(TIPS)
    host, other_host = (ours.tough_host(app, _FIGHT, level).keep_files() for _side in range(2))
    show_run(app, host)
    stock = StockFight(app, other_host)

    def our_frame() -> None:
        app.top.on_update(ours.FRAME)
        app.on_update(ours.FRAME)
        app.on_draw()
        app.flip()

    def stock_frame() -> None:
        stock.update(ours.FRAME)
        stock.draw()
        app.flip()

    times: dict[Callable[[], None], list[float]] = {our_frame: [], stock_frame: []}
    for _turn in range((_WARM_UP + _FRAMES) // _FRAMES_A_TURN):
        for frame, milliseconds in times.items():
            for _frame in range(_FRAMES_A_TURN):
                milliseconds.append(1000 * ours.timed(frame, time.thread_time))
                wait_for_refresh(60)
    assert host.game.state.party == other_host.game.state.party  # type: ignore[union-attr]
    other_host.close()
    own, other = (each[_WARM_UP:] for each in times.values())
    own_p99, other_p99 = (quantiles(each, n=100)[-1] for each in (own, other))
    return {
        f"{name}_cost_ratio": mean(own) / mean(other),
        f"{name}_cost_ms": mean(own),
        f"stock_{name}_cost_ms": mean(other),
        f"{name}_cost_p99_ratio": own_p99 / other_p99,
        f"{name}_cost_p99_ms": own_p99,
        f"stock_{name}_cost_p99_ms": other_p99,
    }


def run_loop(app: "App", hertz: int) -> tuple[float, float]:
    """Run the game's own loop for a while, and return its frames a second and its share of a core."""
    import pyglet

    swaps, flip = [], app.flip

    def flip_and_wait() -> None:
        flip()
        wait_for_refresh(hertz)
        swaps.append(True)

    pyglet.clock.tick()
    pyglet.clock.schedule_once(lambda _seconds: pyglet.app.exit(), _SECONDS_A_RUN)
    began = time.process_time()
    with patch.object(app, "flip", flip_and_wait):
        app.run()
    return len(swaps) / _SECONDS_A_RUN, (time.process_time() - began) / _SECONDS_A_RUN


def rates(app: "App") -> dict[str, float]:
    from benchmarks import ours
    from game.ui.navigation.runs import show_run, start_run

    def settled_share() -> float:
        run_loop(app, 60)
        return 100 * run_loop(app, 60)[1]

    # A new window may be told that it has no focus, which pauses a fight. This loop takes that news first.
    run_loop(app, 60)
    app.on_activate()
    show_run(app, ours.tough_host(app, _FIGHT, None).keep_files())
    fight = app.top
    figures = {f"frames_a_second_at_{hertz}": run_loop(app, hertz)[0] for hertz in (60, 144)}
    assert app.top is fight, "The fight was interrupted, so these rates are those of another screen."
    start_run(app, Setup(seed="still", mode="tabletop"))
    figures["still_board_percent"] = settled_share()
    app.on_deactivate()
    figures["unfocused_percent"] = settled_share()
    app.on_activate()
    app.go.menu()
    figures["still_menu_percent"] = settled_share()
    return figures


def main() -> None:
    with TemporaryDirectory() as folder:
        # With its own thread, the no-op driver crashes on the partial writes that `LightLayer` makes.
        os.environ |= {"GALLIUM_NOOP": "1", "GALLIUM_THREAD": "0", "BITTER_DEPTHS_HOME": folder}
        app = open_window((1280, 720))
        # Whatever imports Arcade waits until here, so that the game's options for pyglet come first.
        from game.ui.sprites.preload import preload

        preload(app.ctx)
        figures = costs(app, "boss", arena("bitter_queen", 5)) | costs(app, "floor") | rates(app)
        app.close()
    print(json.dumps({name: round(figure, 3) for name, figure in figures.items()}))


if __name__ == "__main__":
    main()
