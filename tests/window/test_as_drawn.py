"""These tests check what the window shows of a map in daylight, and of a maker's own pictures."""

from msgspec.structs import replace

from game.content import load_registry
from game.tiled import read_map
from game.ui import art
from game.ui.feature_styles import FAMILY_STYLES
from game.ui.sprites.actors import ActorSprite, Parts
from game.ui.sprites.landmarks import FeatureLook
from game.ui.sprites.marks import Mark, pose_of_mark
from game.ui.sprites.own_pictures import OwnPictures, with_own_picture
from tests.tiled.maps import COLOURS, CONTENT, GROUND, STONE, at, listed, things, tiles, write

TALL_DOOR = {"type": "door", "gid": 3, "x": 32, "y": 32, "width": 16, "height": 32}


def test_daylight_shows_the_tiles_colours_and_an_enemy_behind_a_wall_but_no_stairs(driver, tmp_path):
    objects = things(at("start", 0, 0), at("portal", 0, 1, doorway="true"), at("enemy", 2, 1, kind="rat"))
    layers = tiles("grass", [3, 3, 3, 4] * 2), tiles("walls", [0, STONE, 0, 0] * 2), objects
    driver.start(map=str(write(tmp_path, *layers, properties=listed(daylight="true"))), mode="tabletop")
    driver.advance(3)
    colours = {colour for _count, colour in driver.screenshot().convert("RGB").getcolors(1 << 20)}
    scene = driver.screen.scene
    assert COLOURS[3][:3] in colours
    assert len(scene.sprites["enemies"]) == 1
    assert art.texture("prop/start") not in {sprite.texture for sprite in scene.sprites["ground"]}


def test_a_door_is_drawn_with_its_own_tile_at_its_size_until_it_opens(app, tmp_path):
    objects = things(at("start", 0, 0), at("portal", 0, 1), TALL_DOOR)
    level = read_map(write(tmp_path, GROUND, objects), CONTENT).level
    own = OwnPictures(level).mark_of(next(each for each in level.markers if each.role == "door"))
    pose = pose_of_mark(own, 0)
    assert (pose.x, pose.y, pose.scale) == (2.5, 2, (1, 2))
    assert pose.texture.image.getpixel((8, 8)) == COLOURS[2]
    body, lock = Mark("door/locked", own.cell), Mark("lock/iron", own.cell)
    assert with_own_picture(
        FeatureLook([], [body, lock]), own, FAMILY_STYLES["door"], is_used=False
    ).upright == [own, lock]
    assert with_own_picture(FeatureLook([body]), own, FAMILY_STYLES["door"], is_used=True) == FeatureLook()


def test_an_actor_is_drawn_at_its_size_and_plays_its_attack_strip_once(app):
    content = load_registry()
    rat = replace(content.enemies["rat"], size=2.5, sprites={"attack": "bolt/fire"})
    sprite = ActorSprite(replace(content, enemies={"rat": rat}), 9, "rat", (0, 0))
    idle = sprite.pose(0, False, Parts())
    assert idle.texture.height * idle.scale[1] == 2.5 * 16
    sprite.push((1, 0), 0.3)
    assert sprite.pose(0, False, Parts()).texture is art.texture("bolt/fire")
    sprite.advance(1)
    assert sprite.pose(0, False, Parts()).texture in art.frames("enemy/rat/idle")
