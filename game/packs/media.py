"""This module finds, checks and cleans a pack's recordings, and its entries' further pictures."""

import io
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.audio import recordings
from game.audio.recordings import LONGEST_MUSIC_SECONDS, LONGEST_SOUND_SECONDS, RecordingError, is_recording
from game.audio.stock import effect_names, score_names
from game.content import load_registry
from game.content.fields import Entry, is_own_file
from game.content.media import Reference, references_of, with_references
from game.i18n import _
from game.level.drawing.metadata import without_metadata
from game.packs.pictures import PictureError, PictureFinder, check_ending_png, check_png
from game.problems import Problem, problem_at, unknown, unreadable


def with_files_found(entry: Entry, folder: Path, finder: PictureFinder) -> tuple[Entry, list[Problem]]:
    """Return an entry with the files that it names called as the game knows them, and their problems."""
    problems = []

    def find(reference: Reference) -> str:
        try:
            if reference.medium == "picture":
                return finder.own_picture(folder, reference.name, [])
            if reference.medium == "ending":
                is_the_games = reference.name in _pictures_of_tales()
                return reference.name if is_the_games else finder.ending_picture(folder, reference.name)
            if not is_recording(reference.name):
                return reference.name
            file = finder.locate(folder, reference.name, [])
        except PictureError as error:
            problems.append(problem_at(reference.where, str(error)))
            return reference.name
        # A pack still plays without one of its sounds, so this is only a warning.
        if fault := _fault_of(file, reference):
            problems.append(problem_at(reference.where, fault, "warning"))
        return finder.name_of(file)

    return with_references(entry, find), problems


def _pictures_of_tales() -> set[str]:
    """Return the pictures of the game's own tales, which an entry that is `like` one of them names."""
    return {page.picture for tale in load_registry().tales.values() for page in tale.pages}


def _fault_of(file: Path, reference: Reference) -> str | None:
    longest = LONGEST_MUSIC_SECONDS if reference.medium == "music" else LONGEST_SOUND_SECONDS
    try:
        # A pipe would never end.
        with file.open("rb") if file.is_file() else io.BytesIO() as stream:
            recordings.checked(stream.read(recordings.MOST_BYTES + 1), file.name, longest)
    except RecordingError as error:
        return str(error)
    except OSError as error:
        return unreadable(file, error)
    return None


def sound_mistakes(entry: Entry) -> Iterator[Problem]:
    """Yield the sounds and the music of an entry that are neither a file nor the game's own."""
    for medium, name, where in references_of(entry):
        if medium == "picture" or is_own_file(name) or is_recording(name):
            continue
        if medium == "music" and name not in score_names():
            yield problem_at(where, unknown(_("There is no music {name}."), name, sorted(score_names())))
        elif medium == "sound" and name not in effect_names():
            yield problem_at(where, unknown(_("There is no sound {name}."), name, sorted(effect_names())))


def as_shared(name: str, data: bytes) -> bytes:
    """Return a pack's file as it may leave this computer. Raises `RecordingError` or `bitmaps.DAMAGED`."""
    if is_recording(name):
        return recordings.checked(data, name, LONGEST_MUSIC_SECONDS)
    return without_metadata(data)


def check_received(name: str, data: bytes, references: Iterable[Reference]) -> None:
    """Raise `PictureError` if a pack could not have had a file that came in a save or from a host.

    A recording is checked as it is decoded, and is silent if it is faulty.
    """
    if not is_recording(name):
        uses = {each.medium for each in references if each.name == name}
        check = check_ending_png if uses == {"ending"} else check_png
        check(io.BytesIO(data), name)
