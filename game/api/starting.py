"""These functions turn the arguments of `Game` into a running game."""

import os
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from game.adventures.checks import playable
from game.adventures.manifest import AdventureError
from game.adventures.opening import open_adventure
from game.api import drawing as drawings
from game.api.packs import load_pack
from game.campaign import SetupError
from game.campaign.start import check_mode
from game.campaign.trials import find_trial
from game.content import Registry, load_registry
from game.host import Host
from game.i18n import _
from game.setup import Setup
from game.storage.run_maps import RunMaps
from game.tiled import MapError, Problem


def checked_setup(
    mode: str,
    heroes: Sequence[str],
    seed: str | int,
    difficulty: str,
    house_rules: Sequence[str],
    map_file: str | Path | None,
    flags: str,
    trial: str,
) -> Setup:
    """Return the set-up that a program asks for. Raises `SetupError`."""
    with _as_setup_error():
        choices = {
            "seed": str(seed) if type(seed) in (int, float) else seed,
            "mode": _word(mode),
            "heroes": _words(heroes),
            "house_rules": _words(house_rules),
            "difficulty": _word(difficulty),
            "map": os.fsdecode(map_file) if map_file else None,
            "flags": flags,
            "trial": trial,
        }
        check_mode(choices["mode"])
        return msgspec.convert(choices, Setup)


def start(
    setup: Setup,
    adventure: str | Path | None,
    drawing: str | None,
    legend: drawings.Legend | None,
    pack: str | Path | None,
) -> Host:
    """Begin a game that holds its maps and its pack, so that it reads no file afterwards."""
    if drawing is not None and (setup.map or adventure or setup.mode == "chase"):
        raise SetupError("A drawing is played in Action or Tabletop, in place of a map or an adventure.")
    if legend is not None and drawing is None:
        raise SetupError("A legend needs a drawing.")
    with _as_setup_error():
        folder = Path(os.fsdecode(adventure)) if adventure else None
    with ExitStack() as unpacked:
        setup, content = _in_adventure(folder, setup, unpacked) if folder else (setup, load_registry())
        loaded = load_pack(content, pack) if pack else None
        content = loaded.content if loaded else content
        setup = msgspec.structs.replace(setup, trial=find_trial(setup.trial, content))
        if drawing is None and not pack:
            host = Host.start(setup, content)
            host.maps.keep()
            return host
        maps = RunMaps(setup, content)
        setup, assets = maps.setup, maps.keep()
    if loaded:
        assets.rooms.extend(loaded.rooms)
        assets.pictures.update(loaded.pictures)
        for line in loaded.warnings:
            warnings.warn(line, stacklevel=3)
    if drawing is not None:
        assets.add_map(drawings.NAME, drawings.read_drawing(drawing, legend or {}, content))
        setup = msgspec.structs.replace(setup, map=drawings.NAME)
    return Host.start(setup, content, assets=assets)


@contextmanager
def _as_setup_error() -> Iterator[None]:
    try:
        yield
    except (msgspec.ValidationError, TypeError, UnicodeError) as error:
        raise SetupError(str(error)) from None


def _in_adventure(path: Path, chosen: Setup, unpacked: ExitStack) -> tuple[Setup, Registry]:
    if chosen.map or chosen.mode == "chase":
        raise SetupError(_("An adventure has maps of its own, and is played in Action or Tabletop."))
    try:
        if path.is_file():
            path = open_adventure(path, Path(unpacked.enter_context(TemporaryDirectory()))).folder
        setup, content = playable(path, chosen)
    except AdventureError as error:
        raise MapError([Problem("error", line) for line in error.lines]) from None
    return msgspec.structs.replace(chosen, adventure=setup.adventure, map=setup.map), content


def _words(values: Sequence[str]) -> list[object]:
    return list(map(_word, [values] if isinstance(values, str) else values))


def _word(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value
