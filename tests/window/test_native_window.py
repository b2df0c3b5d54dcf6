import sys

import pytest


@pytest.mark.parametrize(
    ("screen", "scaling", "size"),
    [
        ((1920, 1080), 1, (1280, 720)),
        ((1920, 1080), 1.25, (1600, 900)),
        ((1920, 1080), 1.5, (1600, 900)),
        ((3840, 2160), 2, (2560, 1440)),
        ((1366, 768), 1, (1120, 630)),
        ((1080, 1920), 1, (960, 540)),
    ],
)
def test_the_first_window_fits_the_screen(app, screen, scaling, size):
    from game.ui.app.native_window import first_size

    assert first_size(screen, scaling) == size


@pytest.mark.parametrize(("platform", "down"), [("linux", -1), ("win32", -1), ("darwin", 1)])
def test_small_movements_of_a_trackpad_add_up_to_rows(app, monkeypatch, platform, down):
    monkeypatch.setattr(sys, "platform", platform)
    turns = [0.25] * 5 + [-1, 3]
    assert [app.rows_scrolled(turn * down) for turn in turns] == [0, 0, 0, 1, 0, -1, 3]
