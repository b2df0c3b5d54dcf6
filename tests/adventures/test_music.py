"""An adventure's recordings travel in its zip, and their tags do not."""

import io
import zipfile

from game.adventures.checks import check_adventure
from game.adventures.opening import open_adventure
from game.adventures.packing import files_to_pack, pack
from game.tiled import read_map
from tests.test_recordings import tagged_wav, wav
from tests.tiled.maps import CONTENT, GROUND, at, listed, things, write


def with_tagged_recordings(folder):
    (folder / "pack").mkdir(parents=True)
    (folder / "adventure.toml").write_text('format = 1\ntitle = "Story"\nstart = "map.tmj"')
    (folder / "pack" / "bell.toml").write_text('[signs.bell]\nname = "Bell"\nsound = "bell.wav"')
    for name in ("tune.wav", "pack/bell.wav"):
        (folder / name).write_bytes(tagged_wav()[1])
    ends = things(at("start", 0, 0), at("portal", 3, 1, ending="Home."))
    write(folder, GROUND, ends, properties=listed(music="tune.wav"))
    return folder


def test_the_zip_holds_the_music_of_a_map_and_the_sound_of_a_pack_without_tags(tmp_path):
    folder = with_tagged_recordings(tmp_path / "story")
    assert not check_adventure(open_adventure(folder)).problems
    files = files_to_pack(folder, read_map(folder / "map.tmj", CONTENT, adventure=folder).files)
    archive = zipfile.ZipFile(io.BytesIO(pack(folder, files, tmp_path / "story.zip")))
    assert [archive.read(name) for name in archive.namelist() if name.endswith(".wav")] == [wav(1)] * 2
