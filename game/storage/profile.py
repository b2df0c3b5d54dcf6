"""The profile keeps what outlasts a run: monsters met, hints shown, feats, recipes, memory, results.

All of them only ever grow, so saving merges with the file, and two running copies lose nothing to each other.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

import msgspec

from game import paths
from game.content.memories import RUNS, WINS
from game.files import file_lock, previous_of, read_at_most, set_aside, write_atomically
from game.i18n import _
from game.problems import reason_of
from game.setup import LastRun

# Format 1 has no feats, and format 2 no recipes and no memory. An older release leaves a newer file alone,
# so it cannot drop them.
FORMAT = 3
_MAX_BYTES = 16 << 20
_LOCK_SECONDS = 2
# The memory of the game's own dungeon is kept under this key, beside that of each adventure.
CAMPAIGN = "campaign"
# Flags are written as text on their way into a run, and a count there has at most six digits.
_GREATEST_COUNT = 999_999


class Result(msgspec.Struct, frozen=True, kw_only=True):
    seed: str = ""
    heroes: tuple[str, ...] = ()
    won: bool = False
    floors_cleared: int = 0
    kills: int = 0
    coins: int = 0
    turns: int = 0
    """Only a game of Chase counts its turns."""
    house_rules: tuple[str, ...] = ()
    """Only a class's best win has these, and a difficulty."""
    difficulty: str = ""

    @property
    def rank(self) -> tuple[int, ...]:
        """Return a sort key by which the better result is the greater."""
        return self.won, len(self.house_rules), self.floors_cleared, self.kills, self.coins, -self.turns


def challenge_key(challenge: str) -> str:
    return f"challenge:{challenge}"


def daily_key(seed: str) -> str:
    return f"daily:{seed}"


def mode_key(mode: str, difficulty: str) -> str:
    return f"{mode}:{difficulty}"


def win_key(hero: str, mode: str) -> str:
    return f"win:{mode}:{hero}"


def profile_path() -> Path:
    return paths.home() / "profile.json"


class Profile(msgspec.Struct):
    met: set[str] = set()
    hints: set[str] = set()
    best: dict[str, Result] = {}
    feats: set[str] = set()
    recipes: set[str] = set()
    memory: dict[str, dict[str, int]] = {}
    """This holds the flags that last between runs, by the story that they belong to."""
    last_run: LastRun | None = None

    @classmethod
    def load(cls) -> "Profile":
        """Return a profile with all that can be read from its file and from the one before it."""
        profile = cls()
        for path in (previous_of(profile_path()), profile_path()):
            with suppress(OSError, ValueError):
                profile._take(_read(path))
        return profile

    def meet(self, kind: str) -> bool:
        """Add a monster to the bestiary, and say whether it is new."""
        return _add(self.met, kind)

    def show_hint(self, name: str) -> bool:
        """Note that a hint is shown, and say whether this is the first time."""
        return _add(self.hints, name)

    def record(self, key: str, result: Result) -> bool:
        """Keep a result if it is the best so far, and say whether it is."""
        is_best = key not in self.best or result.rank > self.best[key].rank
        if is_best:
            self.best[key] = result
        return is_best

    def remember(self, story: str, flags: Mapping[str, int]) -> list[str]:
        """Keep the greater count of each flag, and return the flags that have grown."""
        known = self.memory.get(story, {})
        counts = {name: min(count, _GREATEST_COUNT) for name, count in flags.items()}
        if grown := {name: count for name, count in counts.items() if count > known.get(name, 0)}:
            self.memory[story] = known | grown
        return list(grown)

    def best_win(self, hero: str, mode: str) -> Result | None:
        """Return a class's win with the most house rules. Earlier releases kept wins only by difficulty."""
        of_mode = (result for key, result in self.best.items() if key.startswith(mode_key(mode, "")))
        earlier = next((result for result in of_mode if result.won and result.heroes == (hero,)), None)
        return self.best.get(win_key(hero, mode), earlier)

    def copy(self) -> "Profile":
        return deepcopy(self)

    def save(self) -> str | None:
        """Merge this profile into the file. Returns a warning if that was not possible."""
        try:
            with file_lock(profile_path()).acquire(_LOCK_SECONDS):
                return self._merge_into(profile_path())
        except OSError as error:
            message = _("Your results and bestiary could not be saved: {reason}")
            return message.format(reason=reason_of(error))

    def _merge_into(self, path: Path) -> str | None:
        merged = self.copy()
        with suppress(OSError, ValueError):
            merged._take(_read(previous_of(path)))
        try:
            document = _read(path)
        except ValueError:
            is_whole = False
        else:
            if isinstance(version := document.get("format"), int) and version > FORMAT:
                message = _("{file} is from a newer version of the game, so new results are not kept.")
                return message.format(file=path)
            is_whole = merged._take(document)
        if not is_whole:
            set_aside(path)
        document = {"format": FORMAT} | msgspec.to_builtins(merged, order="deterministic")
        write_atomically(path, msgspec.json.format(msgspec.json.encode(document)), keep_previous=True)
        return None

    def _take(self, document: dict[str, Any]) -> bool:
        """Add every entry that makes sense, and say whether all of them did."""
        is_whole = True
        sets = {"met": self.met, "hints": self.hints, "feats": self.feats, "recipes": self.recipes}
        for field, names in sets.items():
            found = document.get(field, [])
            usable = [name for name in found if isinstance(name, str)] if isinstance(found, list) else []
            names.update(usable)
            is_whole &= usable == found
        best = document.get("best", {})
        is_whole &= isinstance(best, dict)
        results = []
        for key, written in best.items() if isinstance(best, dict) else ():
            try:
                results.append(msgspec.convert(written, Result))
            except msgspec.ValidationError:
                is_whole = False
            else:
                self.record(key, results[-1])
        if "memory" not in document:
            # An older profile counted no runs, but each of its best results was one.
            runs = [result for result in results if result.heroes]
            self.remember(CAMPAIGN, {RUNS: len(runs), WINS: sum(result.won for result in runs)})
        return self._take_memory(document) and is_whole

    def _take_memory(self, document: dict[str, Any]) -> bool:
        """Add the memory and the last run, and say whether they made sense."""
        try:
            stories = msgspec.convert(document.get("memory", {}), dict[str, dict[str, Any]])
            for story, flags in stories.items():
                self.remember(story, {name: count for name, count in flags.items() if type(count) is int})
            last = msgspec.convert(document.get("last_run"), LastRun | None)
        except msgspec.ValidationError:
            return False
        if last and (self.last_run is None or last.number > self.last_run.number):
            self.last_run = last
        return True


def _add(names: set[str], name: str) -> bool:
    is_new = name not in names
    names.add(name)
    return is_new


def _read(path: Path) -> dict[str, Any]:
    """Return a file's JSON object, or raise `ValueError` if it holds none. A missing file is an empty one."""
    try:
        # The standard parser, because it knows the byte-order marks and the UTF-16 of Windows editors.
        document = json.loads(read_at_most(path, _MAX_BYTES))
        # Going through msgspec refuses text that it could not write back.
        return msgspec.json.decode(msgspec.json.encode(document), type=dict[str, Any])
    except FileNotFoundError:
        return {}
    except (RecursionError, msgspec.DecodeError) as error:
        raise ValueError(error) from error
