"""Guests can play maps and adventures that only the host has."""

import shutil

import pytest

from game import paths
from game.adventures.checks import playable
from game.adventures.opening import read_manifest
from game.adventures.playing import content_of
from game.campaign import Descend, NextMapFailed
from game.net.headless import BotPlayer
from game.rules.core.commands import EnterPortal
from game.setup import Setup
from game.stream import whole_frame
from tests.adventures.test_music import with_tagged_recordings
from tests.campaign.adventures import draw, hub, portal
from tests.test_recordings import wav


def hosting(table, folder, mode, heroes=("warrior", "mage")):
    setup = playable(folder, Setup(seed="table"))[0]
    return table(mode, heroes, content_of(folder)[0], map=setup.map, adventure=setup.adventure)


def is_in_step(client, host):
    return whole_frame(client.guest.game.state) == whole_frame(host.game.state)


def test_a_guest_plays_an_adventure_to_its_ending_through_a_cut(table, tmp_path):
    game = hosting(table, hub(tmp_path / "made"), "tabletop", ("warrior",))
    game.server.seating.vacate(game.server.desk)
    proxy = game.proxy()
    client = game.join(port=proxy.port, is_bot=True)
    host, bot, maps = game.begin(), BotPlayer(client), []

    def play():
        bot.play(0)
        if len(host.game.state.left) == 2 and not maps:
            maps.extend(host.game.state.left)
            proxy.cut()
        return client.guest.game.won

    game.until(play)
    assert maps
    assert is_in_step(client, host)


def test_a_guest_gets_the_tiles_and_the_pack_of_an_adventure_whose_files_are_gone(table, tmp_path, home):
    folder = shutil.copytree(paths.ADVENTURES / "the_last_cask", tmp_path / "cask")
    game = hosting(table, folder, "action")
    host, picture = game.begin(), (folder / "pack" / "last_cask.png").read_bytes()
    shutil.rmtree(folder)
    client = game.join("mage")
    assert client.guest.game.dungeon.level == host.game.dungeon.level
    assert host.game.dungeon.level.picture.images
    assert (client.content, list(client.pictures.values())) == (game.content, [picture])
    assert not home.exists()


def test_a_guest_gets_an_adventures_recordings_without_their_tags(table, tmp_path):
    game = hosting(table, with_tagged_recordings(tmp_path / "story"), "action")
    game.begin()
    client = game.join("mage")
    assert client.pictures == {"pack/bell.wav": wav(1)}
    assert client.guest.game.dungeon.level.recording == wav(1)


@pytest.mark.parametrize("is_there", [True, False])
def test_a_guest_goes_on_to_the_hosts_next_map_or_hears_why_not(table, tmp_path, is_there):
    first, second = draw(tmp_path, "first", "@p... .....", p=portal("next")), draw(tmp_path, "next", "@...E")
    game = table(heroes=("warrior", "mage"), map=str(first))
    client = game.join("mage")
    host = game.begin()
    if not is_there:
        second.unlink()
    host.apply(EnterPortal(0))
    events = game.give(client, Descend("tabletop"))
    assert any(isinstance(event, NextMapFailed) for event in events) != is_there
    assert (client.guest.game.dungeon.level.height == 1) == is_there
    assert is_in_step(client, host)


def test_a_guest_is_told_the_adventures_title(table, tmp_path):
    folder = hub(tmp_path / "made")
    client = hosting(table, folder, "action").join()
    assert client.welcome.adventure == read_manifest(folder).title != ""
