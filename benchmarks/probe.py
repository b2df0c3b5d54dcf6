"""Some figures need a new process, and `python -m benchmarks.probe NAME [MAP]` prints those."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from time import perf_counter

import arcade

SIZE = 1280, 720


def finish(window: arcade.Window, start: float, rest: Callable[[], object] = tuple) -> None:
    """Seconds since `start`, and the peak memory in megabytes once the `rest` is done too."""
    window.ctx.finish()
    seconds = perf_counter() - start
    rest()
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    print(seconds, int(status["VmHWM"].split()[0]) / 1024, flush=True)
    os._exit(0)


def first_frame(window: arcade.Window, view: arcade.View | None = None) -> None:
    window.on_draw()
    finish(window, 0)


def main(name: str, path: str = "") -> None:
    if name == "bare":
        first_frame(arcade.Window(*SIZE))
    elif name == "menu":
        from game import cli

        arcade.Window.run = first_frame  # type: ignore[method-assign, assignment]
        sys.argv[1:] = []
        cli.main()
    elif name == "stock":
        window, start = arcade.Window(*SIZE, antialiasing=False), perf_counter()
        tilemap = arcade.load_tilemap(path, layer_options={"walls": {"use_spatial_hash": True}})
        window.clear()
        arcade.Scene.from_tilemap(tilemap).draw(pixelated=True)
        finish(window, start)
    else:
        from benchmarks import ours
        from game.setup import Setup
        from game.ui.sprites.preload import preload
        from game.ui.startup.launch import open_window

        app, start = open_window(SIZE), perf_counter()
        ours.begin(app, Setup(seed="open", map=path))
        ours.frame(app)
        finish(app, start, lambda: preload(app.ctx))


if __name__ == "__main__":
    main(*sys.argv[1:])
