#!/usr/bin/env python3
"""This script sets all up, and then plays (`python3 run.py [ARGUMENTS]`), or runs `test` or `bundle`."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
PRIVATE = ROOT / ".uv"


def find_uv() -> str:
    """Return the user's own uv, or else a private copy, which is installed the first time."""
    places = [os.environ.get("PATH", ""), str(PRIVATE / "bin"), str(PRIVATE / "Scripts")]
    # Some systems ship Python without pip and others without venv, so there are two ways.
    ways = [
        [[sys.executable, "-m", "pip", "install", "-q", "--upgrade", "--target", str(PRIVATE), "uv"]],
        [
            [sys.executable, "-m", "venv", "--clear", str(PRIVATE)],
            [str(PRIVATE / ("Scripts" if os.name == "nt" else "bin") / "pip"), "install", "-q", "uv"],
        ],
    ]
    complaint = ""
    while not (uv := shutil.which("uv", path=os.pathsep.join(places))):
        if not ways:
            sys.exit(f"{complaint}Could not install uv. Install it (https://docs.astral.sh/uv) and retry.")
        print("Installing uv into .uv ...", file=sys.stderr)
        for step in ways.pop(0):
            done = subprocess.run(step, capture_output=True, text=True)
            if done.returncode:
                complaint += done.stderr
                break
    return uv


def main(arguments: list[str]) -> int:
    run = [find_uv(), "run", "--project", str(ROOT)]
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        run += ["pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]]
    elif arguments == ["bundle"]:
        os.chdir(ROOT)
        # An environment of its own, so that nothing else that is installed gets into the bundle.
        run += ["--isolated", "--no-dev", "--no-editable", "--group", "bundle", "python", "-m", "bundle"]
    else:
        run += ["--no-dev", "bitter-depths", *arguments]
    # Nothing may stand between a signal and the game, which saves before it ends.
    if os.name != "nt":
        os.execv(run[0], run)
    signal.signal(signal.SIGINT, lambda *_signal: None)
    return subprocess.call(run)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
