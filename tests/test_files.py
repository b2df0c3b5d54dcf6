import stat
import sys
import threading
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest.mock import Mock

from game.files import read_at_most, set_aside, write_atomically
from game.storage.locations import has_save
from game.storage.slots import discard_save, write_save


@contextmanager
def open_for_a_moment(path):
    """As in a virus scanner."""
    closing = threading.Timer(0.03, path.open("rb").close)
    closing.start()
    yield
    closing.join()


def test_a_file_that_another_program_has_open_for_a_moment_is_replaced(tmp_path):
    path = tmp_path / "run"
    path.write_bytes(b"old")
    with open_for_a_moment(path):
        write_atomically(path, b"new", keep_previous=True)
    assert [file.read_bytes() for file in sorted(tmp_path.iterdir())] == [b"new", b"old"]


def test_a_save_that_another_program_has_open_for_a_moment_is_set_aside_or_discarded(home):
    slot = home / "run.bdsave"
    for remove in (set_aside, discard_save):
        write_save(slot, b"")
        with open_for_a_moment(slot):
            remove(slot)
        assert not has_save()


def test_on_windows_a_file_that_another_copy_is_replacing_is_read(tmp_path, monkeypatch):
    path = tmp_path / "run"
    path.write_bytes(b"new")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", Mock(side_effect=[PermissionError, path.open("rb")]))
        patch.setattr(sys, "platform", "win32")
        data = read_at_most(path, 3)
    assert data == b"new"


def test_a_read_only_file_leaves_no_draft(tmp_path):
    path = tmp_path / "run"
    path.touch(stat.S_IREAD)
    with suppress(PermissionError):
        write_atomically(path, b"new")
    assert list(tmp_path.iterdir()) == [path]
