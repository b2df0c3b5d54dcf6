"""This program prints each figure beside its baseline, from one run, as medians of repeats.

It needs Linux and a display.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import thread_time
from unittest.mock import patch

from benchmarks import ours
from benchmarks.floors import hall_as_map, meadow, pillared_hall
from benchmarks.setters import pose_with_setters
from benchmarks.stock_crowd import DirectPymunkCrowd, PymunkCrowd, SimpleCrowd, StockCrowd
from benchmarks.stories import story_check
from game.content import load_registry
from game.content.tuning import Mode
from game.host.batch import Batch
from game.setup import Setup
from game.ui.app.window import App
from game.ui.sprites.poses import PoseList
from game.ui.sprites.preload import preload
from game.ui.startup.launch import open_window

Figures = dict[str, float]

_WARM_UP, _STEPS, _STEPS_A_TURN = 20, 100, 5
# This boss's frames have the most to do. The number is its depth.
_BUSIEST_BOSS = "bitter_queen", 5
_TARGETS = {
    "floor_cost_ratio": "under 1",
    "boss_cost_ratio": "under 1",
    "step_speedup": "at least 1",
    "step_growth": "at most 12",
    "step_growth_with_bolts": "at most 11",
    "open_speedup": "at least 20",
    "memory_ratio": "at most 0.4",
    "start_ratio": "at most 1.4",
    "frame_growth": "at most 1.1",
    "boss_slowest_ratio": "at most 2.5",
    "ground_growth": "at most 1.3",
}


def step_ms(*crowds: ours.OurCrowd | StockCrowd) -> list[float]:
    """The mean CPU time of each one's step. They take short turns, so that a slow spell falls on all."""
    times: list[list[float]] = [[] for _crowd in crowds]
    for _turn in range((_WARM_UP + _STEPS) // _STEPS_A_TURN):
        for crowd, own in zip(crowds, times, strict=True):
            own += [ours.timed(crowd.step, thread_time) for _ in range(_STEPS_A_TURN)]
    return [1000 * sum(own[_WARM_UP:]) / _STEPS for own in times]


def steps(app: App, repeats: int) -> Figures:
    level = pillared_hall(128)

    def one_round() -> list[float]:
        stock = [crowd(level, 500, 500) for crowd in (SimpleCrowd, PymunkCrowd, DirectPymunkCrowd)]
        times = step_ms(*stock, ours.OurCrowd(app, level, 500, 500))
        others = [
            (500, 500, True),
            (100, 500, False),
            (1000, 500, False),
            (100, 100, False),
            (1000, 1000, False),
        ]
        return times + [step_ms(ours.OurCrowd(app, level, *each))[0] for each in others]

    rounds = [one_round() for _ in range(repeats)]
    simple, pymunk, direct, own, framed, few, many, fewest, most = map(median, zip(*rounds, strict=True))
    return {
        "step_speedup": min(simple, pymunk, direct) / own,
        "step_speedup_within_arcade": min(simple, pymunk) / own,
        "step_ms": own,
        "stock_step_ms": min(simple, pymunk, direct),
        "simple_step_ms": simple,
        "pymunk_step_ms": pymunk,
        "direct_pymunk_step_ms": direct,
        "recorded_step_ms": framed,
        "step_growth": many / few,
        "step_growth_with_bolts": most / fewest,
    }


def setters(app: App, repeats: int) -> Figures:
    """Compare the crowd's step when `PoseList` uses Arcade's public setters with the step as it is."""
    level = pillared_hall(128)

    def one_ratio() -> float:
        crowd, times = ours.OurCrowd(app, level, 500, 500), [0.0, 0.0]
        for _turn in range(_STEPS // _STEPS_A_TURN):
            for side, pose in enumerate((PoseList.pose, pose_with_setters)):
                with patch.object(PoseList, "pose", pose):
                    times[side] += sum(ours.timed(crowd.step, thread_time) for _ in range(_STEPS_A_TURN))
        return times[1] / times[0]

    return {"setters_step_ratio": median(one_ratio() for _ in range(repeats))}


def frame_costs(repeats: int) -> Figures:
    command = [sys.executable, "-m", "benchmarks.frame_cost"]
    runs = [json.loads(subprocess.check_output(command)) for _ in range(repeats)]
    return {name: median(run[name] for run in runs) for name in runs[0]}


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
    # The two take turns, so that a slow spell of the machine falls on both.
    starts = [(probe(1, "menu")[0], probe(1, "bare")[0]) for _ in range(2 * repeats + 1)]
    menu, bare = map(median, zip(*starts, strict=True))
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
    fight = ours.boss_frames(app, *_BUSIEST_BOSS)
    return {
        "frame_growth": big / small,
        "frame_ms": big,
        "small_frame_ms": small,
        "boss_frame_ms": 1000 * median(fight),
        "boss_p99_ratio": quantiles(fight, n=100)[-1] / median(fight),
        "boss_slowest_ratio": max(fight) / median(fight),
    }


def big_maps(app: App, huge_map: Path, repeats: int) -> Figures:
    meadows = meadow(512), meadow(64)
    pairs = [[ours.burn(app, each, thread_time) for each in meadows] for _ in range(2 * repeats + 1)]
    return {
        "ground_growth": median(big / small for big, small in pairs),
        "save_ms": 1000 * median(ours.saves(app, huge_map)),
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
        huge_map, big_map, small_map = (hall_as_map(side, Path(folder)) for side in (1024, 512, 64))
        figures = frame_costs(options.repeats) | opening(big_map, options.repeats)
        app = open_window()
        preload(app.ctx)
        figures |= steps(app, options.repeats) | frames(app, big_map, small_map, options.repeats)
        figures |= setters(app, options.repeats) | big_maps(app, huge_map, options.repeats)
        app.close()
    figures |= bot_runs("tabletop", 10) | bot_runs("action", 2) | story_check()
    if options.json:
        print(json.dumps({name: round(figure, 3) for name, figure in figures.items()}))
        return
    for name, figure in figures.items():
        print(f"{name:28}{figure:9.2f}  {_TARGETS.get(name, '')}".rstrip())


if __name__ == "__main__":
    main()
