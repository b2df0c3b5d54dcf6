"""Each figure beside its baseline, from one run, as medians of repeats. It needs Linux and a display."""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks import ours
from benchmarks.floors import hall_as_map, pillared_hall
from benchmarks.stock import StockCrowd
from game.content import load_registry
from game.content.tuning import Mode
from game.host.batch import Batch
from game.setup import Setup
from game.ui.launch import open_window
from game.ui.window import App

Figures = dict[str, float]

_WARM_UP, _STEPS = 20, 100
_TARGETS = {
    "step_speedup": "at least 4",
    "step_growth": "at most 12",
    "open_speedup": "at least 20",
    "frame_growth": "at most 1.1",
    "start_ratio": "at most 2",
    "memory_ratio": "at most 0.4",
}


def step_ms(crowd: ours.OurCrowd | StockCrowd) -> float:
    times = []
    for _ in range(_WARM_UP + _STEPS):
        crowd.top_up()
        times.append(ours.timed(crowd.step))
    return 1000 * median(times[_WARM_UP:])


def steps(app: App, repeats: int) -> Figures:
    level = pillared_hall(128)
    crowds = [(500, 500), (100, 500), (1000, 500), (100, 100), (1000, 1000)]
    # Each round times every side, so that a slow spell of the machine does not fall on one of them alone.
    rounds = [
        [
            step_ms(StockCrowd(level, 500, 500)),
            *(step_ms(ours.OurCrowd(app, level, *each)) for each in crowds),
        ]
        for _ in range(repeats)
    ]
    stock, own, few, many, fewest, most = map(median, zip(*rounds, strict=True))
    return {
        "step_speedup": stock / own,
        "step_ms": own,
        "stock_step_ms": stock,
        "step_growth": many / few,
        "step_growth_with_bolts": most / fewest,
    }


def probe(repeats: int, *arguments: object) -> tuple[float, float, float]:
    """The seconds that a new process took, the seconds that it reported, and its peak memory."""
    command = [sys.executable, "-m", "benchmarks.probe", *map(str, arguments)]
    outputs: list[str] = []
    walls = [
        ours.timed(lambda: outputs.append(subprocess.check_output(command, text=True)))
        for _ in range(repeats)
    ]
    seconds, megabytes = zip(*(map(float, output.split()) for output in outputs), strict=True)
    return median(walls), median(seconds), median(megabytes)


def opening(big_map: Path, repeats: int) -> Figures:
    (_, own, memory), (_, stock, stock_memory) = (probe(repeats, side, big_map) for side in ("ours", "stock"))
    menu, bare = (probe(2 * repeats + 1, name)[0] for name in ("menu", "bare"))
    return {
        "open_speedup": stock / own,
        "open_s": own,
        "stock_open_s": stock,
        "memory_ratio": memory / stock_memory,
        "memory_mb": memory,
        "stock_memory_mb": stock_memory,
        "start_ratio": menu / bare,
        "start_s": menu,
        "bare_start_s": bare,
    }


def frames(app: App, big_map: Path, small_map: Path, repeats: int) -> Figures:
    pairs = [
        [median(ours.walking_frames(app, path)) for path in (big_map, small_map)] for _ in range(repeats)
    ]
    big, small = (1000 * median(times) for times in zip(*pairs, strict=True))
    fight = ours.boss_frames(app)
    return {
        "frame_growth": big / small,
        "frame_ms": big,
        "small_frame_ms": small,
        "boss_frame_ms": 1000 * median(fight),
        "boss_p99_ratio": quantiles(fight, n=100)[-1] / median(fight),
        "boss_slowest_ratio": max(fight) / median(fight),
    }


def bot_runs(mode: Mode, runs: int) -> Figures:
    """Of floor 1, with four heroes, on one core."""
    batch = Batch(Setup(seed="speed", mode=mode, heroes=ours.PARTY), load_registry(), "careful", floors=1)
    return {f"{mode}_runs_a_second": runs / ours.timed(lambda: list(batch.play_many(runs, jobs=1)))}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        os.environ["BITTER_DEPTHS_HOME"] = folder
        big_map, small_map = (hall_as_map(side, Path(folder)) for side in (512, 64))
        figures = opening(big_map, options.repeats)
        app = open_window()
        figures |= steps(app, options.repeats) | frames(app, big_map, small_map, options.repeats)
        app.close()
    figures |= bot_runs("tabletop", 40) | bot_runs("action", 5)
    if options.json:
        print(json.dumps({name: round(figure, 3) for name, figure in figures.items()}))
        return
    for name, figure in figures.items():
        print(f"{name:24}{figure:9.2f}  {_TARGETS.get(name, '')}".rstrip())


if __name__ == "__main__":
    main()
