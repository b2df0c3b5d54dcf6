"""Every sound, checked by measurement."""

import numpy as np
import pytest

from game.ui.sound.effects import recipes, render_effect
from game.ui.sound.music import Note, Part, Score, notes_of, read_score, render_music
from game.ui.sound.synth import FOLDER, RATE, Voice, frequency, key_number, to_pcm, tone

SCORES = sorted(path.stem for path in (FOLDER / "scores").glob("*.toml"))


def decibels(sound):
    return 10 * np.log10(np.mean(sound**2))


def one_part(bars, chords="Am F"):
    part = Part("harp", bars, gain=1, low="C4")
    return list(notes_of(Score(tempo=60, beats=2, chords=chords, room=1, parts=(part,)), part))


def test_a_note_sounds_at_its_pitch():
    sound = tone(Voice(), frequency(key_number("A3")), 1)
    assert np.abs(np.fft.rfft(sound, RATE)).argmax() == 220


def test_a_pattern_repeats_and_follows_the_chords():
    assert one_part("r:1.5 2:0.5") == [
        Note(69, 0, 1.5),
        Note(64, 1.5, 0.5),
        Note(65, 2, 1.5),
        Note(65, 3.5, 0.5),
    ]
    assert one_part("- r+F#4", chords="Bbm") == [Note(70, 1, 1), Note(66, 1, 1)]


@pytest.mark.parametrize(("bars", "cause"), [("C4 C4 | C4", "bar 2 of the harp"), ("C4 H4", "not a note")])
def test_a_mistake_in_a_score_is_named(bars, cause):
    with pytest.raises(ValueError, match=cause):
        one_part(bars)


def test_stereo_is_interleaved():
    assert list(np.frombuffer(to_pcm(np.array([[1.0, 0], [-1, 0]])), "<i2")) == [32767, -32767, 0, 0]


@pytest.mark.parametrize("name", recipes())
def test_an_effect_is_prompt_and_audible_with_no_clipping_offset_or_click(name):
    sound = render_effect(name)
    peak = np.abs(sound).max()
    assert 0.05 < peak < 0.71
    assert -40 < decibels(sound) < -15
    assert abs(sound.mean()) < 0.001
    assert np.abs([*sound[:2], *sound[-32:]]).max() < 0.002
    assert np.argmax(np.abs(sound) > peak / 10) < 0.04 * RATE


@pytest.mark.parametrize("name", SCORES)
def test_every_part_of_a_score_fits_its_chords(name):
    score = read_score(name)
    assert 30 <= score.duration <= 60
    for part in score.parts:
        assert len(score.chords.split()) % len(part.bars.split("|")) == 0
        assert all(key_number("C2") <= note.key <= key_number("C8") for note in notes_of(score, part))


@pytest.mark.slow
@pytest.mark.parametrize("name", SCORES)
def test_music_is_quiet_and_even_and_loops_without_a_click(name):
    music = render_music(read_score(name))
    assert np.abs(music).max() < 0.5
    assert -28 < decibels(music) < -21
    assert np.abs(music.mean(axis=1)).max() < 0.0001
    assert abs(decibels(music[0]) - decibels(music[1])) < 2
    assert min(decibels(stretch) for stretch in np.array_split(music, 40, axis=1)) > -36

    # A click is a sudden bend in the wave, and the seam must bend no more than the music round it.
    reach = RATE // 20
    bends = np.abs(np.diff(np.hstack([music[:, -reach:], music[:, :reach]]), n=2))
    seam = [reach - 2, reach - 1]
    assert bends[:, seam].max() <= np.delete(bends, seam, axis=1).max()
