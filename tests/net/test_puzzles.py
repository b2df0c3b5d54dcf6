from game.adventures.checks import playable
from game.api import Game
from game.rules.core.blocks import blocks_here
from game.rules.core.commands import Interact
from game.setup import Setup
from tests.adventures.stories import story


def translated_puzzle(folder):
    plate = {"class": "switch", "kind": "held_plate", "name": "gate"}
    story(folder, "@Op.D.E", O={"class": "block"}, p=plate, D={"class": "door", "switch": "gate"})
    (folder / "locale").mkdir()
    (folder / "locale/de.po").write_text('msgid "Done."\nmsgstr "Fertig."\n')
    return folder


def test_a_guest_gets_the_catalogues_and_sees_a_block_open_a_door(table, tmp_path):
    setup, content = playable(translated_puzzle(tmp_path), Setup(seed="a"))
    at = table("action", ("warrior", "mage"), content, map=setup.map, adventure=setup.adventure)
    client, host = at.join("mage"), at.begin()
    assert client.guest.game.content.translations == {"de": {"Done.": "Fertig."}}
    host.apply(Interact(0, blocks_here(host.game.dungeon)[0].id))
    dungeon = client.guest.game.dungeon
    at.until(lambda: blocks_here(dungeon)[0].position == (2, 0))
    assert [dungeon.can_walk((x, 0)) for x in (1, 2, 4)] == [True, False, True]


def test_a_save_keeps_the_catalogues_and_a_puzzle_can_still_be_begun_again(tmp_path):
    (folder := tmp_path / "story").mkdir()
    game = Game("tabletop", adventure=translated_puzzle(folder))
    [block] = [each.id for each in game.features if each.role == "block"]
    game.apply(Interact(0, block))
    game.save(tmp_path / "run.bdsave")
    game = Game.load(tmp_path / "run.bdsave")
    assert game._host.game.content.translations == {"de": {"Done.": "Fertig."}}
    for cell, block_at in (((1, 0), (3, 0)), ((2, 0), (1, 0))):
        game.walk_to(0, cell)
        game.apply(Interact(0, block))
        assert [each.cell for each in game.features if each.id == block] == [block_at]
