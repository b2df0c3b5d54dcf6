"""These tests check which recordings and pictures a pack may bring, and what leaves the computer."""

import importlib.util
import io
import struct
import wave
from pathlib import Path

import pytest
from PIL import Image

from game import paths
from game.api import Game, Tick
from game.audio import recordings, tags
from game.audio.recordings import RecordingError
from game.packs import load_content, pack_media_data
from game.storage.assets import usable_pictures
from game.ui.names import sprite_of
from game.ui.sound import recordings as playing

SOUNDS = Path(importlib.util.find_spec("arcade").origin).parent / "resources" / "assets" / "sounds"
OGG = (SOUNDS / "laser1.ogg").read_bytes()
SECRET = b"/home/maker/secret"


def wav(seconds):
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, 8000, 0, "NONE", ""))
        writer.writeframes(b"\0\x10\0\xf0" * int(4000 * seconds))
    return file.getvalue()


def tagged_wav():
    plain, note = wav(1), b"LIST" + struct.pack("<I", len(SECRET)) + SECRET
    return plain, plain[:36] + note + plain[36:] + note


def tagged_mp3():
    plain = (SOUNDS / "laser1.mp3").read_bytes()
    return plain, b"ID3\4\0\0\0\0\0" + bytes([len(SECRET)]) + SECRET + plain + b"TAG" + SECRET.ljust(125)


def tagged_ogg():
    vendor = OGG.index(b"\3vorbis") + 11
    return OGG, OGG[:vendor] + SECRET + OGG[vendor + len(SECRET) :]


@pytest.mark.parametrize("make", [tagged_wav, tagged_mp3, tagged_ogg])
def test_tags_are_removed_and_the_sound_stays_the_same(make):
    plain, tagged = make()
    bare = recordings.checked(tagged, "name", 10)
    assert SECRET in tagged
    assert SECRET not in bare
    assert recordings.decoded(bare, 2, 32000, 10) == recordings.decoded(plain, 2, 32000, 10) != b""
    assert tags.without_tags(bare) == bare


def test_an_ogg_page_has_the_checksum_that_the_format_defines():
    ours = tags.without_tags(OGG)
    checksum = 0
    for byte in ours[:22] + bytes(4) + ours[26 : ours.index(b"OggS", 4)]:
        checksum ^= byte << 24
        for _ in range(8):
            checksum = (checksum << 1 ^ (0x04C11DB7 if checksum >> 31 else 0)) & 0xFFFFFFFF
    assert ours[22:26] == checksum.to_bytes(4, "little")


@pytest.mark.parametrize("data", [b"", b"words", b"RIFF", b"OggS", b"ID3", wav(1)[:40], OGG[:3000]], ids=len)
def test_a_damaged_file_is_refused_and_plays_as_silence(data):
    with pytest.raises(RecordingError, match="damaged"):
        recordings.checked(data, "name", 10)
    assert not playing.as_music(data).main.any()


def test_a_long_file_is_refused_and_plays_as_silence():
    with pytest.raises(RecordingError, match="over 10 seconds"):
        recordings.checked(wav(11), "name", 10)
    assert not len(playing.as_effect(wav(11)))
    assert len(playing.as_effect(wav(2))) == pytest.approx(64000, abs=10)


def add_pack(text, **files):
    folder = paths.home() / "packs" / "farm"
    folder.mkdir(parents=True)
    (folder / "farm.toml").write_text(text)
    for name in ("idle", "walk", "feather"):
        Image.new("RGBA", (32, 16), "white").save(folder / f"{name}.png")
    for name, data in files.items():
        (folder / f"{name}.wav").write_bytes(data)
    return load_content()


GOOSE = """
[bosses.goose]
name = "Goose"
health = 40
size = 3
music = "Tune.wav"
sprites = { idle = "idle.png", walk = "walk" }
attacks = [{ name = "Feather", projectiles = { sprite = "feather.png" } }]

[enemies.gosling]
name = "Gosling"
health = 40
rules = [{ when = "hit", do = { sound = "honk.wav" } }]
"""


def test_a_pack_brings_its_poses_shots_music_and_sounds_without_their_tags():
    content, problems = add_pack(GOOSE, tune=wav(20), honk=tagged_wav()[1])
    assert problems == []
    poses = [sprite_of(content, "boss", "goose", pose) for pose in ("idle", "walk", "attack")]
    assert poses == ["packs/farm/idle.png", "packs/farm/walk.png", "packs/farm/idle.png"]
    shared = usable_pictures(content, pack_media_data(content))
    names = {"idle.png", "walk.png", "feather.png", "tune.wav", "honk.wav"}
    assert set(shared) == {f"packs/farm/{name}" for name in names}
    assert shared["packs/farm/honk.wav"] == wav(1)


def test_a_faulty_recording_is_a_warning_and_the_pack_still_loads():
    content, problems = add_pack(GOOSE, tune=b"words", honk=wav(11))
    assert "goose" in content.bosses
    assert any("bosses.goose.music" in each and "damaged" in each for each in problems)
    assert any("rules[1].do.sound" in each and "over 10 seconds" in each for each in problems)


def test_a_misspelt_sound_names_the_nearest():
    _content, problems = add_pack(GOOSE.replace("honk.wav", "boss_raor"), tunes=wav(1))
    assert "tunes.wav" in "".join(problems)
    assert "boss_roar" in "".join(problems)


def test_a_rule_plays_its_sound():
    pack = GOOSE[GOOSE.index("[enemies") :].replace("honk.wav", "coin")
    game = Game("action", drawing="@g", legend={"g": "gosling"}, pack=pack)
    events = [event for _ in range(180) for event in game.apply(Tick())]
    assert {event["sound"] for event in events if event["type"] == "Sounded"} == {"coin"}
