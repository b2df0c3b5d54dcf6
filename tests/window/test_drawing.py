"""These tests look at what the window really draws: tiles, light, fog, and who stands before whom."""

import gc
import random
import weakref
from itertools import combinations

import arcade
import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image

from game.campaign.floors import arrive, dungeon_of, lay_floor
from game.campaign.run import Run
from game.content import load_registry
from game.level.drawing.dress import picture_of
from game.level.drawing.painter import Painter
from game.level.drawing.placement import Area
from game.level.grid import OPEN, WALL
from game.level.picture import Stamp, StampLayer
from game.rules.core.cells import set_cell
from game.rules.core.state import Hero, Party
from game.setup import Setup
from game.tiled import load_picture
from tests.rules.drawn import drawn_dungeon, drawn_level
from tests.tiled.maps import things, write

COLUMNS, ROWS = 48, 24
ANIMATED = [{"id": 0, "animation": [{"tileid": 1, "duration": 100}, {"tileid": 2, "duration": 100}]}]
PARTY = ("warrior", "tank", "archer", "mage")


@pytest.fixture
def scene_of(app):
    from game.ui.sprites.action_scene import ActionScene

    scenes = []

    def make(dungeon, zoom=1):
        scenes.append(ActionScene(dungeon))
        scenes[-1].camera.fit((320 * zoom, 192 * zoom), 0, zoom, None)
        return scenes[-1]

    yield make
    for scene in scenes:
        scene.close()


def grab(app, scene, draw):
    """The pixels of the camera's view, indexed [y, x, channel]."""
    app.clear()
    draw()
    zoom = scene.camera.zoom
    return np.asarray(arcade.get_image(0, 0, 320 * zoom, 192 * zoom).convert("RGB"), int)


def lit(app, scene, clock=0):
    return grab(app, scene, lambda: scene.draw(app.settings, clock))


def around(pixels, scene, point, half=4):
    x, y = map(round, scene.camera.to_canvas(point, 1))
    return pixels[y - half : y + half, x - half : x + half]


def showing(picture):
    level, _places = drawn_level(
        "\n".join(["1" + "." * (picture.columns - 1), *["." * picture.columns] * (picture.rows - 1)])
    )
    content, party = load_registry(), Party([Hero(id=0, kind="warrior")])
    floor = lay_floor(Setup(seed="test"), content, party, replace(level, picture=picture), 1, "action")
    dungeon = dungeon_of(content, Run(party, floor))
    arrive(dungeon, {})
    return dungeon


def strewn(flips=False, share=1.0, **fields):
    dice = random.Random(str(fields))
    data = [
        (dice.randint(1, 4) | flips * dice.randrange(8) << 29) * (dice.random() < share)
        for _ in range(COLUMNS * ROWS)
    ]
    return {"type": "tilelayer", "name": "tiles", "width": COLUMNS, "height": ROWS, "data": data, **fields}


def image(name, **fields):
    return {"type": "imagelayer", "name": name, "image": f"{name}.png", **fields}


def tile_object(x, y, gid=2, **fields):
    return {"gid": gid, "x": x, "y": y, "width": 32, "height": 48, **fields}


OVERSIZE = {"image": "big.png", "tilewidth": 32, "tileheight": 48}
# The layers of each map, and its other fields.
MAPS = {
    "flips": ([strewn(flips=True)], {}),
    "offsets": (
        [strewn(), strewn(share=0.3, offsetx=5.5, offsety=-21)],
        {"tileset": {"tileoffset": {"x": 4, "y": 6}}},
    ),
    "tint and opacity": ([strewn(tintcolor="#ff8000"), strewn(share=0.5, opacity=0.4)], {}),
    "blend mode": ([strewn(), strewn(share=0.5, mode="multiply", opacity=0.7)], {}),
    "oversize": ([strewn(flips=True, share=0.4, opacity=0.8)], {"tileset": OVERSIZE}),
    "render order": ([strewn(share=0.4)], {"tileset": OVERSIZE, "renderorder": "left-up"}),
    "animation": ([strewn(flips=True)], {"tile_data": ANIMATED}),
    "objects": (
        [things(tile_object(100, 90, 2 | 1 << 31), tile_object(110, 80), tile_object(400, 200, rotation=90))],
        {},
    ),
    "images": ([image("big", repeatx=True, offsety=40), image("tiles", offsetx=130, offsety=60)], {}),
    "an image wider than any atlas": (
        [image("wide", offsety=50), strewn(share=0.2)],
        {"tile_data": ANIMATED},
    ),
    "wallpaper finer than a cell": ([image("speck", repeatx=True, repeaty=True)], {}),
}


def picture_named(name, folder):
    dice = np.random.default_rng(0)
    for file, size in {"big": (48, 128), "wide": (40, 16384), "speck": (5, 7)}.items():
        if file != "wide" or "wider" in name:
            Image.fromarray(dice.integers(0, 256, (*size, 3), np.uint8)).save(folder / f"{file}.png")
    layers, fields = MAPS[name]
    return load_picture(write(folder, *layers, width=COLUMNS, height=ROWS, **fields))


def assert_drawn_as_rendered(app, scene, picture):
    painter, zoom = Painter(picture), scene.camera.zoom
    # There and back again, so that chunks are dropped and built anew beside those that stay.
    for x, y, seconds in [(0, 0, 0), (0, 0, 0.15), (5, 3, 0.15), (20, 8, 0), (17, 2, 0.15), (1, 1, 0)]:
        scene.camera.centre = x + 10, y + 6
        wanted = Image.new("RGBA", (320, 192), tuple(app.background_color))
        wanted.alpha_composite(painter.paint(Area(x, y, x + 20, y + 12), seconds))
        drawn = grab(app, scene, lambda seconds=seconds: scene.draw_map(seconds))
        enlarged = np.asarray(wanted.convert("RGB")).repeat(zoom, 0).repeat(zoom, 1)
        # Blending rounds differently.
        assert np.abs(drawn - enlarged).max() <= 3, (x, y, seconds)


@pytest.mark.parametrize("name", MAPS)
def test_a_map_is_drawn_as_map_render_draws_it(app, scene_of, tmp_path, name):
    picture = picture_named(name, tmp_path)
    scene = scene_of(showing(picture), zoom=2)
    assert_drawn_as_rendered(app, scene, picture)
    assert ("map/painted" in scene.sprites) == ("than" in name or "blend" in name)


@pytest.mark.parametrize("cell", [(32, 32), (32, 16), (8, 8)])
def test_tiles_of_any_size_fill_their_cells_as_the_zoom_changes(app, scene_of, tmp_path, cell):
    size = dict(zip(("tilewidth", "tileheight"), cell, strict=True))
    picture_named("flips", tmp_path)
    tileset = size | {"image": "big.png"}
    picture = load_picture(write(tmp_path, strewn(), width=COLUMNS, height=ROWS, tileset=tileset, **size))
    scene = scene_of(showing(picture))
    scene.camera.centre = 10, 6
    for zoom in (1, 2, 1):
        scene.camera.fit((320 * zoom, 192 * zoom), 0, zoom, None)
        painter = Painter(picture, tuple(min(side, 16 * zoom) for side in cell))
        wanted = painter.paint(Area(0, 0, 20, 12)).resize((320 * zoom, 192 * zoom), Image.Resampling.NEAREST)
        assert (grab(app, scene, lambda: scene.draw_map(0)) == np.asarray(wanted.convert("RGB"))).all()


def test_a_layer_with_parallax_moves_by_its_share_of_the_cameras_way(app, scene_of, tmp_path):
    picture = load_picture(write(tmp_path, strewn(parallaxx=0.5), width=COLUMNS, height=ROWS))
    scene = scene_of(showing(picture))
    scene.camera.centre = 24, 6
    wanted = Painter(picture).paint(Area(2, 0, 22, 12)).convert("RGB")
    assert (grab(app, scene, lambda: scene.draw_map(0)) == np.asarray(wanted)).all()


@pytest.mark.parametrize("mode", ["multiply", "overlay", "darken", "difference"])
@pytest.mark.parametrize("fields", [{"name": "above"}, {"parallaxx": 0.5}])
def test_a_layer_that_is_above_or_has_parallax_blends_with_the_floor(app, scene_of, tmp_path, mode, fields):
    shade = strewn(share=0.7, mode=mode, opacity=0.8, **fields)
    path = write(tmp_path, strewn(), shade, width=COLUMNS, height=ROWS, parallaxoriginx=160)
    picture = load_picture(path)
    scene = scene_of(showing(picture))
    scene.camera.centre = 10, 6

    def draw():
        scene.draw_map(0)
        scene._map.draw_above(scene.camera, 0, [])

    wanted = np.asarray(Painter(picture).paint(Area(0, 0, 20, 12)).convert("RGB"), int)
    assert np.abs(grab(app, scene, draw) - wanted).max() <= 3


def test_a_layer_above_hides_the_floor_but_fades_over_a_hero(app, scene_of, tmp_path):
    floor, roof = (
        strewn(data=[tile] * (COLUMNS * ROWS), name=name) for tile, name in ((3, "a"), (2, "above"))
    )
    scene = scene_of(showing(load_picture(write(tmp_path, roof, floor, width=COLUMNS, height=ROWS))))
    scene.camera.centre = 5, 3
    pixels = lit(app, scene)
    (red, green, _blue), beside = (around(pixels, scene, (x, 1.5), 2).mean((0, 1)) for x in (0.5, 4.5))
    assert green > red > 0
    assert beside[0] > beside[1] == 0


def pillared(columns, rows):
    lines = ["".join(".#"[x % 5 == 4 and y % 4 > 1] for x in range(columns)) for y in range(rows)]
    return drawn_dungeon("action", "1" + "\n".join(lines)[1:])


def test_a_generated_level_is_drawn_as_map_render_draws_it(app, scene_of):
    dungeon = pillared(COLUMNS, ROWS)
    assert_drawn_as_rendered(app, scene_of(dungeon), picture_of(dungeon.level))


def test_only_tiles_near_the_view_are_sprites_and_closing_frees_their_textures(scene_of):
    scene = scene_of(pillared(200, 200))
    for x in range(10, 190, 9):
        scene.camera.centre = x, x
        scene.draw_map(0)
        assert 20 * 12 <= len(scene.sprites["map/floor"]) <= 32 * 24
    atlas = weakref.ref(scene.sprites["map/floor"].atlas)
    scene.close()
    gc.collect()
    assert atlas() is None


def test_everything_has_a_sprite_in_the_list_of_its_kind_for_as_long_as_it_lasts(app, scene_of):
    dungeon = drawn_dungeon("action", "1.s.W.c", legend={"W": ("well", None), "c": ("coins", None)})
    scene = scene_of(dungeon)
    lit(app, scene)
    hero, (enemy,) = scene.sprites["heroes"][0], scene.sprites["enemies"]
    assert (enemy.kind, len(scene.sprites["pickups"]), len(scene.sprites["features"])) == ("swordsman", 1, 1)
    dungeon.floor.monsters.clear()
    dungeon.floor.pickups.clear()
    scene.sync()
    lit(app, scene)
    assert list(scene.sprites["heroes"]) == [hero]
    assert (len(scene.sprites["enemies"]), len(scene.sprites["pickups"])) == (0, 0)


def test_the_unseen_is_black_the_remembered_dim_and_the_lantern_bright(app, scene_of):
    dungeon = drawn_dungeon(
        "action", "\n".join(["...#.....#...."] * 2 + ["...#..1..#...."] + ["...#.....#...."] * 2)
    )
    for y in range(5):
        dungeon.floor.seen[14 * y : 14 * y + 3] = b"\1\1\1"
    scene = scene_of(dungeon)
    unlit, shaded = grab(app, scene, lambda: scene.draw_map(0)), lit(app, scene)
    remembered, near, unseen = (
        around(shaded, scene, at).sum() / around(unlit, scene, at).sum()
        for at in ((1.5, 2.5), (7.5, 2.5), (11.5, 2.5))
    )
    assert unseen == 0
    assert 0.4 < remembered < 0.6
    assert near > 1


def test_the_shadows_of_a_torch_follow_a_cell_that_changes(app, scene_of):
    dungeon = drawn_dungeon("action", "\n".join([".......", ".......", ".......", ".....1."]))
    picture = picture_of(dungeon.level)
    torch = replace(picture.tiles[0], light=(255, 255, 255))
    layer = StampLayer("torch", (Stamp(len(picture.tiles) + 1, (40, 8), (16, 16)),))
    dungeon.level = replace(
        dungeon.level,
        picture=replace(picture, tiles=(*picture.tiles, torch), layers=(*picture.layers, layer)),
    )
    scene = scene_of(dungeon)

    def behind_the_cell():
        return around(lit(app, scene), scene, (5.5, 0.5)).sum()

    open_floor = behind_the_cell()
    set_cell(dungeon, (3, 0), WALL)
    assert (5, 0) in dungeon.visible
    assert behind_the_cell() < 0.9 * open_floor
    set_cell(dungeon, (3, 0), OPEN)
    assert behind_the_cell() == open_floor


@pytest.mark.parametrize("cover", [("portal", None), ("boss", "stone_golem")])
def test_a_hero_is_outlined_only_where_something_stands_before_them(app, scene_of, cover):
    dungeon = drawn_dungeon("action", ".....\n1....\n..X..\n.....", legend={"X": cover})
    scene, hero = scene_of(dungeon), dungeon.hero(0)

    def outlined_pixels(y):
        hero.x, hero.y = 2.5, y
        scene.sync()
        with_outline = lit(app, scene)
        scene.sprites["outlines"].visible = False
        without = lit(app, scene)
        scene.sprites["outlines"].visible = True
        return (with_outline != without).any(axis=2).sum()

    assert outlined_pixels(2.0) > 60
    assert outlined_pixels(2.8) == 0


def test_the_hero_of_each_person_has_a_mark_of_its_own_shape_and_a_bot_none(app, scene_of):
    scene = scene_of(drawn_dungeon("action", ".......\n.......\n1.2.3.4", heroes=PARTY))
    plain = lit(app, scene)
    for scene.people in ([1], [2, 0]):
        marked = lit(app, scene)
        changed = [
            hero.id for hero in scene.actors.values() if around(marked != plain, scene, hero.point, 12).any()
        ]
        assert changed == sorted(scene.people)
    from game.ui import art

    badges = [each.texture for each in scene.sprites["badges"] if each.visible]
    numbers = [each.image.tobytes() for each in badges if each in art.frames("mark/player_number")]
    assert len(set(numbers)) == 2


def test_a_hit_flashes_white_and_then_blinks_unless_flicker_is_softened(app, scene_of):
    scene = scene_of(drawn_dungeon("action", "...\n.1.\n..."))
    hero = scene.actors[0]

    def brightness(clock):
        scene.clock = clock
        return around(lit(app, scene), scene, hero.point).mean()

    usual, hero.flash = brightness(0), 0.05
    assert brightness(0) > 1.3 * usual
    hero.flash, hero.flickering = 0, True
    assert brightness(0.1) != brightness(0) == usual
    app.settings.flicker, hero.flash = False, 0.05
    assert brightness(0.1) == brightness(0) < usual


def test_numbers_that_rise_together_keep_apart(app, scene_of):
    scene = scene_of(drawn_dungeon("action", "1...."))
    for frame in range(60):
        if frame % 7 < 2:
            scene.texts.add("8", (2.5 + frame % 3 * 0.3, 0.5), "white")
        scene.update(1 / 60)
        scene.update_sprites(app.settings, 0)
        assert scene.sprites["texts"]
        for one, other in combinations(scene.sprites["texts"], 2):
            assert abs(one.center_y - other.center_y) > 8.9


def test_hits_on_one_target_add_up_beside_it(app, scene_of):
    scene = scene_of(drawn_dungeon("action", "1..s."))
    foe = next(each for each in scene.actors.values() if each.family == "enemy")
    for _hit in range(3):
        scene.texts.add_up(foe, "damage", 40, "white", away_from=(0.5, 0.5))
        scene.update(0.5)
    scene.update_sprites(app.settings, 0)
    from game.ui.widgets import quads

    assert [each.texture for each in scene.sprites["texts"]] == [quads.letter(n, outline=True) for n in "120"]
    assert min(each.center_x for each in scene.sprites["texts"]) > foe.center_x + 8


def test_no_effect_or_number_covers_a_hero_or_a_boss(app, scene_of):
    scene = scene_of(drawn_dungeon("action", ".......\n.1..G..\n......."))
    for sprite in scene.actors.values():
        chest = sprite.x, (sprite.head + sprite.y + 0.4) / 2
        before = lit(app, scene)
        scene.effects.burst("fx/explosion", chest)
        scene.texts.add("888", (chest[0], chest[1] + 0.8), "white")
        scene.effects.advance(0.1)
        after = lit(app, scene)
        assert (before != after).any()
        assert (around(before, scene, chest, 2) == around(after, scene, chest, 2)).all()


def test_a_hero_holds_the_weapon_that_they_carry_and_aims_it(app, scene_of):
    from game.ui import art

    scene = scene_of(dungeon := drawn_dungeon("action", "1...."))
    dungeon.hero(0).items["weapon"] = "battle_axe"
    scene.sync()
    for way in (1, -1):
        scene.actors[0].aim((way, 0))
        scene.update_sprites(app.settings, 0)
        [weapon] = scene.sprites["weapons"]
        assert weapon.texture in art.rotations(art.texture("item/battle_axe"))
        assert way * (weapon.center_x - scene.actors[0].center_x) > 4


def test_a_pose_list_draws_what_arcades_own_setters_would(app):
    import arcade

    from game.ui import art
    from game.ui.sprites.poses import Pose, PoseList, tint

    def picture(sprites):
        app.clear()
        with arcade.Camera2D(position=(0, 0), zoom=3).activate():
            sprites.draw(pixelated=True)
        return arcade.get_image().tobytes()

    small, large = art.texture("enemy/swordsman/idle"), art.texture("boss/stone_golem/idle")
    posed, plain = PoseList(), arcade.SpriteList()
    posed.show([Pose(small, 0, 0), Pose(large, 1, 1, tint("lime")), Pose(small, 2, 2)])
    before = picture(posed)
    posed.show([Pose(large, -2, 1, tint("rose", 128), (-1, 1)), Pose(small, 3, 0, scale=(2, 2), stands=True)])
    plain.append(arcade.BasicSprite(large, (-1, 1), -32, -16))
    plain[0].color = tint("rose", 128)
    plain.append(arcade.BasicSprite(small, 2, 48, small.height))
    assert before != picture(posed) == picture(plain)


def test_a_boss_under_constant_fire_shows_its_own_colours_most_of_the_time(app, scene_of):
    from game.rules.core.events import Hit, who
    from game.ui.events import Output
    from game.ui.hud.log import Log

    dungeon = drawn_dungeon("action", "1..G")
    scene, [boss], flashing = scene_of(dungeon), dungeon.floor.monsters, []
    for _frame in range(120):
        Output(scene, Log(), app.audio, 0).show([Hit(who(dungeon.hero(0)), who(boss), 1)])
        flashing.append(scene.actors[boss.id].flash > 0)
        scene.update(1 / 60)
    assert flashing[0]
    assert 20 <= sum(flashing) <= 40


@pytest.mark.parametrize("way", [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)])
def test_a_turned_picture_points_its_way(app, way):
    import numpy as np
    from PIL import Image

    from game.ui import art

    arrow = Image.new("RGBA", (15, 15))
    arrow.paste("white", (10, 6, 14, 9))
    texture, angle = art.pointing(art.from_image(arrow), *way)
    shown = texture.image.rotate(-angle, expand=True)
    rows, columns = np.nonzero(np.asarray(shown)[..., 3])
    tip = columns.mean() - (shown.width - 1) / 2, rows.mean() - (shown.height - 1) / 2
    assert tuple(np.sign(np.round(tip))) == way
