import threading

from game.files import write_atomically


def test_a_file_that_another_program_has_open_for_a_moment_is_replaced(tmp_path):
    path = tmp_path / "run"
    path.write_bytes(b"old")
    closing = threading.Timer(0.03, path.open("rb").close)
    closing.start()
    write_atomically(path, b"new", keep_previous=True)
    closing.join()
    assert [file.read_bytes() for file in sorted(tmp_path.iterdir())] == [b"new", b"old"]
