"""These tests use real pyglet players, on the driver that needs no device."""

import gc
import importlib
import sys
import threading
import weakref
from types import SimpleNamespace
from unittest import mock

import numpy as np
import pyglet
import pytest

pyglet.options.shadow_window = False

from game.ui.app.pack_files import use_pack_files  # noqa: E402
from game.ui.sound import device  # noqa: E402 - pyglet reads its options on import
from game.ui.sound import player as sound  # noqa: E402
from game.ui.sound.effects import recipes  # noqa: E402
from game.ui.sound.music import Music  # noqa: E402
from game.ui.sound.sources import FIGHT_FALL_SECONDS, FIGHT_RISE_SECONDS, MusicSource  # noqa: E402
from game.ui.sound.synth import RATE  # noqa: E402
from tests.test_recordings import wav  # noqa: E402


@pytest.fixture
def players(monkeypatch):
    """Every pyglet player that still exists."""
    alive = weakref.WeakSet()

    class Watched(pyglet.media.Player):
        def __init__(self):
            super().__init__()
            alive.add(self)

    monkeypatch.setattr(pyglet.media, "Player", Watched)
    return alive


@pytest.fixture
def rendered(monkeypatch):
    """The pieces asked for, each of which comes out as a moment of silence."""
    names = []

    def render(name):
        assert threading.current_thread() is not threading.main_thread()
        names.append(name)
        return Music(np.zeros((1000, 2), np.int16), None)

    monkeypatch.setattr(sound, "_rendered_music", render)
    return names


@pytest.fixture
def audio(monkeypatch, players, rendered):
    monkeypatch.setattr(device, "has_device", lambda: True)
    audio = sound.Audio()
    yield audio
    audio.close()


def begin(audio, name):
    audio.music(name)
    audio.update(0)
    audio._renderer.submit(lambda: None).result()
    audio.update(0)


def volumes(players):
    return sorted(player.volume for player in players if player.playing)


def test_with_no_device_nothing_is_played_rendered_or_said(monkeypatch, players, rendered, capfd):
    monkeypatch.setattr(
        pyglet.media, "get_audio_driver", lambda: device.SilentDriver.__new__(device.SilentDriver)
    )
    monkeypatch.setattr(sound, "_effect_pcm", rendered.append)
    audio = sound.Audio()
    audio.play("coin")
    begin(audio, "menu")
    audio.close()
    assert (len(players), rendered, tuple(capfd.readouterr())) == (0, [], ("", ""))


def test_an_effect_plays_at_its_volume_and_its_player_is_then_freed(audio, players):
    audio.set_volumes(0.5, 1)
    audio.play("coin", 0.5)
    assert volumes(players) == [0.25]
    audio.update(1)
    gc.collect()
    assert not players


def test_a_packs_recordings_play_and_a_faulty_or_missing_one_is_silent(audio, players, rendered):
    use_pack_files({"pack/honk.wav": wav(1), "pack/bad.ogg": b"words"})
    for name in ("pack/honk.wav", "pack/bad.ogg", "pack/missing.mp3"):
        audio.play(name)
    assert volumes(players) == [1]
    for name in ("pack/missing.mp3", "pack/honk.wav"):
        begin(audio, name)
    assert rendered == [wav(1)]


def test_a_repeated_effect_is_throttled(audio, players):
    for _ in range(10):
        audio.play("hit")
    assert volumes(players) == [1]
    audio.update(0.1)
    audio.play("hit")
    assert volumes(players) == [1, 1]


def test_voices_are_capped_and_the_longest_survive(audio, players):
    for name in reversed(recipes()):
        audio.play(name)
    assert len(volumes(players)) == sound.MAX_VOICES
    assert max(player.source.duration for player in players) > 4


def test_music_cross_fades_and_the_old_piece_stops(audio, players):
    begin(audio, "menu")
    audio.update(sound.CROSS_FADE_SECONDS)
    begin(audio, "crypt")
    audio.update(sound.CROSS_FADE_SECONDS / 2)
    assert volumes(players) == pytest.approx([0.5**0.5] * 2)
    audio.update(sound.CROSS_FADE_SECONDS)
    assert volumes(players) == [1]
    audio.music(None)
    audio.update(sound.CROSS_FADE_SECONDS)
    assert not volumes(players)


def test_the_same_piece_is_not_started_again(audio, players, rendered):
    begin(audio, "menu")
    audio.update(sound.CROSS_FADE_SECONDS)
    begin(audio, "menu")
    assert (volumes(players), rendered) == ([1], ["menu"])


def test_muted_sound_costs_nothing_until_it_is_turned_up(audio, players, rendered):
    audio.set_volumes(0, 0)
    audio.play("coin")
    begin(audio, "menu")
    assert (volumes(players), rendered) == ([], [])
    audio.set_volumes(0, 0.4)
    begin(audio, "menu")
    audio.update(sound.CROSS_FADE_SECONDS)
    assert volumes(players) == [0.4]


def test_closing_stops_everything_for_good(audio, players):
    begin(audio, "menu")
    audio.play("victory")
    audio.close()
    audio.play("coin")
    audio.update(1)
    assert not volumes(players)


def test_a_device_that_fails_leaves_the_game_running_in_silence(audio, players, monkeypatch):
    def fail(source, player):
        raise pyglet.media.exceptions.MediaException("unplugged")

    begin(audio, "menu")
    monkeypatch.setattr(pyglet.media.get_audio_driver(), "create_audio_player", fail)
    audio.play("coin")
    audio.update(1)
    gc.collect()
    assert not volumes(players)


def read(source, seconds):
    data = source.get_audio_data(round(seconds * RATE) * 4).data
    return np.frombuffer(data, np.int16).reshape(-1, 2)


def test_a_loop_runs_from_its_last_frame_straight_into_its_first():
    loop = MusicSource(Music(np.frombuffer(b"aaaabbbbcccc", np.int16).reshape(-1, 2), None))
    assert loop.get_audio_data(8).data + loop.get_audio_data(20).data == b"aaaabbbbcccc" * 2 + b"aaaa"


def test_the_fight_layer_joins_in_step_however_late_and_leaves_again():
    wave = np.arange(1, 1002, dtype=np.int16)
    source = MusicSource(Music(np.column_stack([wave, wave]), -wave))
    assert read(source, 2.345).min() > 0
    source.in_fight = True
    read(source, FIGHT_RISE_SECONDS + 0.01)
    # This fight layer cancels the main one, but only if they are aligned to the frame.
    assert not read(source, 1).any()
    source.in_fight = False
    read(source, FIGHT_FALL_SECONDS + 0.01)
    assert read(source, 1).min() > 0


def test_the_fight_layer_fades_without_a_step():
    source = MusicSource(Music(np.zeros((9, 2), np.int16), np.full(9, 10_000, np.int16)))
    heard = []
    for source.in_fight in (False, True, False, True, True, False):
        heard += list(read(source, 0.3)[:, 0])
    assert (max(heard), np.abs(np.diff(heard)).max()) == (10_000, 1)


def test_the_fight_layer_outlasts_a_short_lull(audio, players):
    begin(audio, "crypt")
    (player,) = players
    assert not player.source.in_fight
    audio.music("crypt", in_fight=True)
    audio.music("crypt")
    audio.update(sound.FIGHT_HOLD_SECONDS - 0.1)
    assert player.source.in_fight
    audio.update(0.2)
    assert not player.source.in_fight


def test_a_piece_plays_on_until_the_next_is_rendered(audio, players):
    begin(audio, "crypt")
    audio.update(sound.CROSS_FADE_SECONDS)
    finished = threading.Event()
    audio._renderer.submit(finished.wait)
    audio.music("boss")
    audio.update(sound.CROSS_FADE_SECONDS)
    finished.set()
    assert volumes(players) == [1]


def test_an_upcoming_piece_is_rendered_once_and_not_played(audio, players, rendered):
    begin(audio, "crypt")
    for _ in range(3):
        audio.music("crypt", upcoming="boss")
        audio.update(sound.CROSS_FADE_SECONDS)
    audio._renderer.submit(lambda: None).result()
    assert (volumes(players), rendered) == ([1], ["crypt", "boss"])


def test_music_that_the_game_lacks_is_silence(audio, players, rendered):
    begin(audio, "../voices")
    assert (volumes(players), rendered) == ([], [])


@pytest.mark.parametrize(("pan", "left_share"), [(-1, 1), (0, 0.5), (0.5, 0.146), (1, 0)])
def test_an_effect_is_panned(audio, players, pan, left_share):
    audio.play("coin", pan=pan)
    (player,) = players
    player.pause()
    player.source.seek(0)
    left, right = (read(player.source, 0.1).astype(float) ** 2).sum(axis=0)
    assert left / (left + right) == pytest.approx(left_share, abs=0.01)


@pytest.mark.parametrize(("name", "varies"), [("hit", True), ("victory", False)])
def test_effects_vary_in_pitch_by_up_to_a_semitone_but_tunes_do_not(audio, players, name, varies):
    rates = set()
    for _ in range(8):
        audio.play(name)
        rates |= {player.source.audio_format.sample_rate for player in players if player.playing}
        audio.update(10)
    assert (len(rates) > 1) == varies
    assert all(0.94 < rate / RATE < 1.06 for rate in rates)


@pytest.mark.parametrize("then", ["fade out", "play on", "close"])
def test_a_device_lost_while_it_plays_raises_nothing(audio, players, monkeypatch, then):
    def fail(*_arguments):
        raise OSError("unplugged")

    begin(audio, "menu")
    audio.play("coin")
    for player in players:
        for step in ("stop", "set_volume"):
            monkeypatch.setattr(player._audio_player, step, fail)
    if then == "fade out":
        audio.music(None)
    if then != "close":
        audio.update(5)
    audio.close()
    assert not volumes(players)


def test_music_skips_a_gap_in_the_clock_and_goes_on(audio, players):
    begin(audio, "menu")
    (before,) = players
    loop = before.source
    assert loop.get_audio_data(1800 * loop.audio_format.bytes_per_second) is None
    audio.update(1800)
    assert (before.playing, volumes(players), loop.get_audio_data(8).length) == (False, [1], 8)


def test_sound_returns_after_a_failure_that_ended_the_drivers_thread(audio, players, monkeypatch):
    driver = pyglet.media.get_audio_driver()
    begin(audio, "menu")
    driver.worker.stop()
    with monkeypatch.context() as patch:
        patch.setattr(driver, "create_audio_player", mock.Mock(side_effect=OSError("unplugged")))
        audio.play("coin")
        for _ in range(10):
            audio.update(sound.RETRY_SECONDS / 20)
        assert driver.create_audio_player.call_count == 1
    audio.update(sound.CROSS_FADE_SECONDS)
    assert (volumes(players), driver.worker.is_alive()) == ([1], True)


@pytest.fixture
def windows_engine(monkeypatch, audio):
    """pyglet's own driver for Windows, over a mock of the XAudio2 library."""
    package = "pyglet.media.drivers.xaudio2"
    library = mock.MagicMock()
    library.XAUDIO2_VOICE_DETAILS().InputChannels = 2
    library.XAUDIO2_VOICE_STATE.return_value = SimpleNamespace(BuffersQueued=0, SamplesPlayed=0)
    with mock.patch.dict(sys.modules):
        for name in [name for name in sys.modules if name.startswith(package)]:
            del sys.modules[name]
        sys.modules[f"{package}.lib_xaudio2"] = library
        sys.modules["pyglet.libs.win32"] = SimpleNamespace(com=SimpleNamespace(COMObject=object))
        xaudio2 = importlib.import_module(package)
    for name in ("byref", "pointer", "get_audio_device_manager"):
        monkeypatch.setattr(xaudio2.interface, name, mock.Mock())
    monkeypatch.setattr(pyglet.clock, "schedule_interval_soft", mock.Mock())
    driver = xaudio2.create_audio_driver()
    monkeypatch.setattr(pyglet.media.drivers, "_audio_driver", driver)
    yield driver._xa2_driver
    audio.close()
    driver.delete()


@pytest.mark.parametrize("music_volume", [0, 1])
@pytest.mark.parametrize("seconds_away", [0.5, 60])
def test_sound_returns_with_the_device_on_windows(audio, players, windows_engine, music_volume, seconds_away):
    def change_device(new):
        windows_engine.on_default_changed(new, pyglet.media.devices.base.DeviceFlow.OUTPUT)
        # pyglet's clock calls these two.
        windows_engine._check_state(0)
        if new:
            windows_engine._calculate_3d_sources(0)

    audio.set_volumes(1, music_volume)
    begin(audio, "menu")
    for _ in range(2):
        audio.play("victory")
        change_device(None)
        audio.update(seconds_away)
        audio.play("coin")
        gc.collect()
        assert not volumes(players)
        change_device("headphones")
        audio.update(sound.CROSS_FADE_SECONDS)
        audio.play("hit")
        assert volumes(players) == [1] * (1 + music_volume)
        assert len(windows_engine.active_voices) == 1 + music_volume
