import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from game import paths, stopping
from game.cli.output import writing
from game.files import write_atomically
from game.storage import file_format, locations
from tests.loops import loop_while
from tests.storage.test_packs import SPOON, add
from tests.tiled.maps import GROUND, at, things, write


def not_on_windows(reason):
    return pytest.mark.skipif(sys.platform == "win32", reason=reason)


with_links = not_on_windows("making a symbolic link takes a privilege there")
on_windows = pytest.mark.skipif(sys.platform != "win32", reason="other systems allow such a name")

CHASE = "simulate --mode chase --runs 1"
READERS = [
    "map check {}",
    "map render {} -o out.png",
    "replay --verify {}",
    "play --map {}",
    "simulate --mode action --map {}",
]
WRITERS = ["map new --force {}", "map render map.tmj -o {}", CHASE + " --trace {}", CHASE + " --record {}"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """It holds map.tmj, whose portal leads to deeper/map.tmj. Each has its own tiles.png."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "deeper").mkdir()
    for place, next_map in ((tmp_path, "deeper/map.tmj"), (tmp_path / "deeper", "../map.tmj")):
        write(place, GROUND, things(at("start", 0, 0), at("portal", 3, 1, next=next_map)))


@pytest.mark.parametrize("command", READERS + WRITERS)
@pytest.mark.parametrize(
    "name",
    [
        pytest.param("x" * 300, id="long"),
        "folder",
        "tiles.png/a",
        *(pytest.param(name, marks=with_links) for name in ("loop", "loop.tmx/a")),
        *(pytest.param(name, marks=on_windows) for name in ("nul/a", "what?", "a|b")),
    ],
)
def test_an_impossible_path_is_named_in_a_message(cli, command, name):
    suffix = ".png" if "-o {}" in command else ".tmx"
    for loop in {"loop.tmx", f"loop{suffix}"} if "loop" in name else ():
        Path(loop).symlink_to(loop)
    Path(f"folder{suffix}").mkdir()
    done = cli(*command.format(name + suffix).split())
    assert (done.exit_code, done.stdout == "" or "check" in command) == (1, True)
    assert str(Path(name)) in done.output


@on_windows
@pytest.mark.parametrize("command", READERS + WRITERS)
@pytest.mark.parametrize("name", ["con", "NUL", "aux", "com1"])
def test_the_name_of_a_device_is_refused_or_else_is_a_file(cli, command, name):
    """Windows 11 allows these names with an ending."""
    name += ".png" if "-o {}" in command else ".tmx"
    done = cli(*command.format(name).split())
    if name not in (file.name for file in Path().iterdir()):
        assert (done.exit_code, name in done.output) == (1, True)
        assert command in READERS or "for a device" in done.output


@on_windows
def test_an_adventure_that_names_a_device_has_a_problem(cli):
    cli("adventure", "new", "new")
    hall = Path("new/hall.tmx")
    hall.write_text(hall.read_text("utf-8").replace("cellar.tmx", "con.tmx"), "utf-8")
    done = cli("adventure", "check", "new")
    assert (done.exit_code, "con.tmx" in done.output) == (1, True)


@pytest.mark.parametrize("seed", ["con", "NUL", "aux.txt", 'a:b/c?"*'])
def test_any_seed_gives_a_replay_that_can_be_written(seed):
    path = locations.replay_path(locations.new_replay_name(seed, "chase"))
    write_atomically(path, b"kept")
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"kept"]


def test_a_trace_can_be_thrown_away(cli):
    assert cli(*CHASE.split(), "--trace", os.devnull).exit_code == 0


@pytest.mark.parametrize("is_bundle", [False, True])
def test_tiled_is_told_the_whole_path_since_its_own_may_lack_the_game(cli, monkeypatch, is_bundle):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent))
    monkeypatch.setattr(sys, "frozen", is_bundle, raising=False)
    cli("map", "new", "a.tmx", "--style", "maze", "--size", "21x15")
    [play] = json.loads(next(Path().glob("*.tiled-project")).read_bytes())["commands"]
    assert play["command"] == sys.executable
    assert play["arguments"].startswith("play " if is_bundle else "-P -m game play ")


@not_on_windows("a current folder cannot be deleted there")
@pytest.mark.parametrize("command", READERS + WRITERS)
def test_a_current_folder_that_was_deleted_gets_a_message(cli, monkeypatch, command):
    Path("gone").mkdir()
    monkeypatch.chdir("gone")
    Path("../gone").rmdir()
    done = cli(*command.format("a.tmx").split())
    assert (done.exit_code, "No such file" in done.stderr) == (1, True)


@not_on_windows("a whole path has at most 260 characters there")
def test_the_longest_possible_name_can_be_written(cli):
    assert cli("map", "new", "x" * 251 + ".tmx").exit_code == 0


@pytest.mark.parametrize("link", [None, pytest.param(os.symlink, marks=with_links), os.link])
@pytest.mark.parametrize(
    "command",
    [
        "map render map.tmj -o",
        *(f"simulate --mode tabletop --map map.tmj {flag}" for flag in ("--trace", "--record")),
    ],
)
@pytest.mark.parametrize(
    "read", ["tiles.png", "deeper/tiles.png", "home/settings.toml", "home/packs/a/pack.toml"]
)
def test_no_command_replaces_a_file_that_it_reads(cli, home, command, read, link):
    add(home, "a", SPOON)
    (home / "settings.toml").write_text("zoom = 2")
    before = Path(read).read_bytes()
    if link:
        link(read, "link.png")
    done = cli(*command.split(), "link.png" if link else read)
    assert (done.exit_code, "this command reads" in done.stderr, Path(read).read_bytes()) == (2, True, before)


def test_a_replay_and_a_trace_cannot_share_a_file(cli):
    assert cli(*CHASE.split(), "--record", "a", "--trace", "deeper/../a").exit_code == 2


@with_links
def test_a_link_is_written_through_and_the_file_keeps_its_permissions(cli):
    Path("old.png").touch(0o600)
    Path("link.png").symlink_to("old.png")
    cli("map", "render", "map.tmj", "-o", "link.png")
    with Image.open("old.png") as image:
        assert (image.size, Path("link.png").is_symlink()) == ((64, 32), True)
    assert Path("old.png").stat().st_mode & 0o777 == 0o600


@not_on_windows("a process has no limit of file size there")
@pytest.mark.parametrize("command", WRITERS)
def test_a_write_that_fails_midway_leaves_the_old_file(cli, command):
    import resource

    old = Path("old.tmx" if "new" in command else "old.png")
    old.write_text("mine")
    shutil.copytree(paths.MAPS / "tilesets", "tilesets")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (50, before[1]))
    try:
        done = cli(*command.format(old).split())
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert (done.exit_code, old.read_text(), list(Path().glob(".*.tmp"))) == (1, "mine", [])


def test_a_replay_too_big_to_read_back_is_not_written(cli, monkeypatch):
    monkeypatch.setattr(file_format, "MAX_BYTES", 100)
    done = cli(*CHASE.split(), "--record", "big")
    assert (done.exit_code, "too big to open" in done.stderr, Path("big").exists()) == (1, True, False)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_seed_and_folders_that_are_not_utf8_reach_a_replay(cli, home):
    stray = os.fsdecode(b"k\xfcche")
    add(home, stray, SPOON.replace('"staff"', '"tiles.png"'))
    shutil.copy("tiles.png", home / "packs" / stray)
    shutil.copytree("deeper", stray)
    done = cli(
        "simulate", "--mode", "tabletop", "--seed", stray, "--map", f"{stray}/map.tmj", "--record", "r"
    )
    assert (done.exit_code, "skipped" in done.stderr) == (0, False)
    assert cli("replay", "r", "--verify").exit_code == 0


def start(arguments):
    environment = os.environ | {"PYTHONPATH": str(Path(paths.__file__).parents[1])}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "-m", "game", *arguments.split()]
    return subprocess.Popen(command, env=environment, start_new_session=True, **pipes)


@pytest.mark.slow
@not_on_windows("standard output has no path there")
def test_a_trace_can_go_into_a_pipe():
    output, _errors = start(CHASE + " --json --trace /dev/stdout").communicate()
    first, *_turns, report = map(json.loads, output.splitlines())
    assert (first["turn"], report["runs"]) == (0, 1)


@pytest.mark.slow
@not_on_windows("a process cannot be sent these signals there")
@pytest.mark.parametrize(
    ("name", "jobs", "send"), [("SIGINT", 2, "killpg"), ("SIGTERM", 2, "kill"), ("SIGHUP", 1, "kill")]
)
def test_a_stopped_simulation_keeps_the_runs_that_were_finished(name, jobs, send):
    process = start(f"simulate --mode chase --runs 50000 --json --trace trace --jobs {jobs}")
    for _round in loop_while(
        lambda: (
            process.poll() is None
            and not any(draft.stat().st_size > 50_000 for draft in Path().glob(".*.tmp"))
        ),
        most=6000,
    ):
        time.sleep(0.02)
    getattr(os, send)(process.pid, signal.Signals[name])
    # The pipes close only when every worker has gone too.
    output, errors = process.communicate(timeout=60)
    last = json.loads(Path("trace").read_text().splitlines()[-1])
    assert (process.returncode, errors.count("\n")) == (128 + signal.Signals[name], 1), errors
    assert (json.loads(output)["runs"], bool(last["outcome"])) == (last["run"] + 1, True)


def test_a_stop_while_a_run_is_being_written_keeps_that_run(cli, monkeypatch):
    handlers = []
    monkeypatch.setattr(stopping, "_received", [])
    monkeypatch.setattr(stopping, "on_stop_signals", handlers.append)
    stopping.stop_on_signals()

    def stop_and_write(path):
        if path.name == "replay":
            handlers[0](signal.SIGTERM, None)
        return writing(path)

    monkeypatch.setattr(sys.modules["game.cli.simulate"], "writing", stop_and_write)
    result = cli(*CHASE.split(), "--json", "--trace", "trace", "--record", "replay")
    assert json.loads(result.stdout)["runs"] == 1
    assert json.loads(Path("trace").read_text().splitlines()[-1])["outcome"]
    assert cli("replay", "replay", "--verify").exit_code == 0
