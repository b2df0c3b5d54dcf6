"""The quick ways of drawing give what the plain ones would, so that a new Arcade cannot break them unseen."""

import random
from functools import partial

import arcade
import pytest

from game import i18n
from game.i18n import _


def picture(app, draw):
    app.clear()
    with arcade.Camera2D(position=(0, 0), zoom=3).activate():
        draw()
    return arcade.get_image().tobytes()


def random_poses(dice, count):
    from game.ui import art
    from game.ui.sprites.poses import Pose, tint

    textures = [art.texture(name) for name in ("enemy/swordsman/idle", "boss/stone_golem/idle", "fx/dot")]
    return [
        Pose(
            dice.choice(textures),
            dice.randint(-30, 30) / 4,
            dice.randint(-15, 15) / 4,
            dice.choice([tint(), tint("lime"), tint("rose", 128)]),
            dice.choice([(1, 1), (-1, 1), (2, -2)]),
            dice.random() < 0.5,
            dice.randint(0, 9),
        )
        for _pose in range(count)
    ]


def test_a_pose_list_writes_what_arcades_setters_would(app):
    from benchmarks.setters import pose_with_setters
    from game.ui.rendering.depth import depth_test
    from game.ui.sprites.poses import PoseList
    from game.ui.widgets.sprite_shader import draw_lists, sprite_shader

    quick, plain, dice = PoseList(), PoseList(), random.Random(0)
    plain.pose = partial(pose_with_setters, plain)

    def draw_quickly():
        with sprite_shader(app.ctx.default_atlas), depth_test("in front"):
            draw_lists([quick])

    def draw_plainly():
        with depth_test("in front"):
            plain.draw(pixelated=True)

    def looks(sprites):
        return [(s.texture, s.position, tuple(s.size), tuple(s.scale), s.color, s.depth) for s in sprites]

    pictures = set()
    # The lists shrink, use their slots again, and outgrow their buffers.
    for count in (3, 3, 1, 20, 0, 150, 40):
        poses = random_poses(dice, count)
        quick.show(poses)
        plain.show(poses)
        assert looks(quick) == looks(plain)
        pictures.add(drawn := picture(app, draw_quickly))
        assert drawn == picture(app, draw_plainly)
    assert len(pictures) == 7


def test_the_canvas_draws_what_a_sprite_would(app):
    from game.ui import art

    canvas, texture = app.ui_canvas, art.texture("boss/stone_golem/idle")
    canvas.begin(*app.size, 3)
    canvas.image(texture, 170, 100, colour="rose", alpha=128)
    sprites = arcade.SpriteList()
    sprites.append(arcade.BasicSprite(texture, 1, 10 + texture.width / 2, -10 - texture.height / 2))
    sprites[0].color = art.colour("rose", 128)
    assert picture(app, canvas.draw) == picture(app, lambda: sprites.draw(pixelated=True))


def test_slow_work_waits_for_its_turn_unless_its_subject_is_new_or_time_stands_still():
    from game.ui.throttle import Throttle

    throttle = Throttle(20)
    assert [throttle.take_turn(frame / 60) for frame in range(5)] == [True, False, False, True, False]
    assert throttle.take_turn(4 / 60)
    assert throttle.take_turn(5 / 60, "new")
    assert not throttle.take_turn(6 / 60, "new")


PAINTED = []


def paint_count(canvas, count):
    PAINTED.append(count)
    canvas.text(f"{_('Close')} {count}", canvas.width - 5, 0)


def test_a_part_is_painted_again_only_for_new_values_a_new_size_or_a_new_language(app):
    from game.ui.widgets.repainting import painted_on_change

    canvas, paint = app.ui_canvas, painted_on_change(paint_count)
    PAINTED.clear()

    def frame(count, scale=2):
        canvas.begin(*app.size, scale)
        paint(canvas, count)
        assert canvas.cut == canvas.texts
        return canvas.texts

    assert [frame(1), frame(1), frame(2), frame(2, scale=1)] == [["Close 1"]] * 2 + [["Close 2"]] * 2
    assert PAINTED == [1, 2, 2]
    texts = set()
    for language in i18n.LANGUAGES:
        i18n.set_language(language)
        texts.update(frame(2))
    assert len(texts) == len(i18n.LANGUAGES)


@pytest.mark.parametrize("value", [[1], {"health": 1}, object(), (1, object())])
def test_a_part_cannot_be_given_what_could_change_unnoticed(app, value):
    from game.ui.widgets.repainting import painted_on_change

    with pytest.raises(TypeError):
        painted_on_change(paint_count)(app.ui_canvas, value)
    with pytest.raises(TypeError):
        painted_on_change(lambda canvas: canvas.text(str(value), 0, 0))


def test_the_ambient_light_may_be_any_colour(app):
    from game.ui.rendering.light import Lighting
    from game.ui.widgets.projection import project
    from tests.rules.drawn import drawn_dungeon

    dungeon = drawn_dungeon("action", "\n".join(["......."] * 3 + ["...1..."] + ["......."] * 3))
    lighting = Lighting(dungeon.grid, (255, 255, 255))
    for lighting.ambient, wanted in [((255, 255, 255), (100, 100, 100)), ((255, 128, 0), (100, 50, 0))]:
        app.clear((100, 100, 100))
        project((0, 0, 112, 112), 0, 0, 112, 112)
        lighting.draw((0, 0, 7, 7), dungeon.visible, dungeon.floor.seen, list, 0)
        assert arcade.get_pixel(56, 56) == pytest.approx(wanted, abs=2)
    lighting.close()
    app.on_draw()


def paintings_in_a_second(driver, monkeypatch):
    paintings, paint = [], driver.app.paint
    monkeypatch.setattr(driver.app, "paint", lambda: paintings.append(paint()))
    for _frame in range(60):
        driver.advance(1 / 60)
        driver.send("on_draw")
    return len(paintings)


@pytest.mark.parametrize(("drawing", "count"), [("1....", 15), ("1?...", 60)])
def test_actions_panels_are_painted_less_often_unless_a_label_follows_the_level(
    driver, monkeypatch, drawing, count
):
    driver.start(drawing, {"?": ("sign", None, {"text": "Mind the step."})})
    driver.advance(1)
    assert paintings_in_a_second(driver, monkeypatch) == count


def test_the_crosshair_follows_the_pointer_between_paintings(driver, app):
    driver.start("1....")
    driver.advance(1)
    driver.point(100, 100)
    driver.send("on_draw")
    before = app.ui_canvas._batch.drawn
    app.pointer = 120, 100
    app.ui_canvas.draw(app.pointer)
    assert app.ui_canvas.pointer_picture
    assert app.ui_canvas._batch.drawn != before
