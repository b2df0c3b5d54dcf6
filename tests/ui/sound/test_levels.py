"""Every sound is checked by measurement."""

import numpy as np
import pytest

from game.audio.stock import score_names
from game.ui.sound.effects import recipes, render_effect
from game.ui.sound.music import render_music
from game.ui.sound.score import Note, Part, Score, notes_of, read_score
from game.ui.sound.synth import FULL_SCALE, RATE, Voice, frequency, key_number, to_pcm, tone

SCORES = sorted(score_names())
PLACES = [name for name in SCORES if not name.startswith(("boss", "menu", "ending"))]


def decibels(sound):
    return 10 * np.log10(np.mean(sound**2))


def one_part(bars, chords="Am F"):
    part = Part("harp", bars, gain=1, low="C4")
    return list(notes_of(Score(tempo=60, beats=2, sections={"all": chords}, room=1, parts=(part,)), part))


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


def test_a_part_plays_only_in_its_sections_and_begins_anew_in_each():
    part = Part("harp", "C4 | D4", gain=1, during=("first", "last"))
    sections = {"first": "C C", "middle": "C", "last": "C C"}
    score = Score(tempo=60, beats=1, sections=sections, room=1, parts=(part,))
    assert [(note.key, note.start) for note in notes_of(score, part)] == [(60, 0), (62, 1), (60, 3), (62, 4)]
    with pytest.raises(ValueError, match="'frist', which is not a section"):
        list(notes_of(score, Part("harp", "C4", gain=1, during=("frist",))))


@pytest.mark.parametrize(
    ("bars", "cause"),
    [("C4 C4 | C4", "bar 2 of the harp"), ("C4 H4", "not a note"), ("r:2 | r:2 | r:2", "do not fill 'all'")],
)
def test_a_mistake_in_a_score_is_named(bars, cause):
    with pytest.raises(ValueError, match=cause):
        one_part(bars)


def test_stereo_is_interleaved():
    assert list(np.frombuffer(to_pcm(np.array([[1.0, 0], [-1, 0]])).tobytes(), "<i2")) == [
        32767,
        -32767,
        0,
        0,
    ]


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
    assert 55 <= score.duration <= 100
    assert bool(score.fight) == (name in PLACES)
    for part in (*score.parts, *score.fight):
        assert all(key_number("C2") <= note.key <= key_number("C8") for note in notes_of(score, part))


@pytest.mark.slow
@pytest.mark.parametrize("name", SCORES)
def test_music_is_quiet_and_even_and_loops_without_a_click(name):
    main, fight = render_music(read_score(name))
    music = np.ascontiguousarray(main.T) / FULL_SCALE
    assert np.abs(music).max() < 0.5
    assert -28 < decibels(music) < -21
    assert np.abs(music.mean(axis=1)).max() < 0.0001
    assert abs(decibels(music[0]) - decibels(music[1])) < 2
    assert min(decibels(stretch) for stretch in np.array_split(music, 40, axis=1)) > -36
    assert_seamless(music)
    if fight is not None:
        in_fight = music + fight / FULL_SCALE
        assert np.abs(in_fight).max() < 0.7
        assert 2 < decibels(in_fight) - decibels(music) < 5
        assert_seamless(in_fight)


def test_both_layers_play_a_beat_at_the_same_frame():
    part = Part("wood", "- - C5 -", gain=1)
    score = Score(tempo=97, beats=4, sections={"all": "C " * 9}, room=1, parts=(part,), fight=(part,))
    main, fight = render_music(score)
    last_bar = round(score.seconds(32) * RATE)
    for layer in (main[last_bar:, 0], main[last_bar:, 1], fight[last_bar:]):
        onset = np.argmax(np.abs(layer) > np.abs(layer).max() / 4)
        assert onset / RATE == pytest.approx(score.seconds(2), abs=0.002)


def assert_seamless(music):
    # A click is a sudden bend in the wave, and the seam must bend no more than the music round it.
    reach = RATE // 20
    bends = np.abs(np.diff(np.hstack([music[:, -reach:], music[:, :reach]]), n=2))
    seam = [reach - 2, reach - 1]
    assert bends[:, seam].max() <= np.delete(bends, seam, axis=1).max()
