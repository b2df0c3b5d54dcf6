"""All that hurts in a fight has one look, and nothing hides it, the player's hero or the boss."""

# ruff: noqa: F811
import pytest
from msgspec.structs import replace

from game.content.attacks import Projectiles
from game.rules.action import Bolt
from game.rules.action.state import PLAIN_ATTACK
from game.rules.core.combat import alert
from game.rules.core.events import SkillUsed, who
from game.rules.core.state import Threat
from game.ui import art
from game.ui.sprites.hero_ring import RING_RADIUS
from tests.rules.drawn import drawn_dungeon
from tests.window.test_drawing import PARTY, around, lit, scene_of  # noqa: F401
from tests.window.test_together import as_guest, to_close  # noqa: F401

ROOM = ".........\n.........\n1...X....\n.........\n........."
ACROSS, DOWN = Threat(strip=((2, 2.5), (7, 2.5))), Threat(strip=((4.5, 0), (4.5, 5)))


def count(pixels, colour):
    return (pixels == art.colour(colour)[:3]).all(axis=2).sum()


def has(scene, name, picture):
    return sum(each.texture is art.texture(picture) for each in scene.sprites[name])


def shot(dungeon, at, **shape):
    attack = replace(PLAIN_ATTACK, projectiles=Projectiles(**shape))
    dungeon.floor.bolts.append(
        Bolt(
            id=dungeon.floor.new_id(),
            x=at[0],
            y=at[1],
            missile="shot",
            owner=50,
            dx=0.1,
            dy=0,
            steps_left=90,
            attack=attack,
        )
    )


def boss_fight(scene_of, drawing, **options):
    dungeon = drawn_dungeon("action", drawing, **options)
    scene = scene_of(dungeon)
    scene.people = [0]
    alert(dungeon, dungeon.floor.monsters[0])
    scene.sync()
    return dungeon, scene


def test_areas_that_cross_are_one_shape_with_no_edge_or_darker_patch_inside(app, scene_of):
    scene = scene_of(drawn_dungeon("action", ROOM.replace("X", ".")))
    scene.threats = {50: ACROSS}
    alone = lit(app, scene)
    scene.threats = {50: ACROSS, 51: DOWN}
    both = lit(app, scene)
    assert (around(both, scene, (4.5, 2.5), 7) == around(alone, scene, (4.5, 2.5), 7)).all()
    assert count(around(alone, scene, (4.5, 2), 4), "white") == 8
    assert count(around(both, scene, (4.5, 2), 4), "white") == 0


def test_a_portal_does_not_hide_an_area(app, scene_of):
    scene = scene_of(drawn_dungeon("action", ROOM, legend={"X": ("portal", None)}))
    scene.threats = {50: ACROSS}
    red, green, _blue = around(lit(app, scene), scene, (4.5, 2.5)).transpose(2, 0, 1)
    assert (red > green + 100).all()


@pytest.mark.parametrize("shape", [{}, {"look": "arrow"}, {"look": "bone"}, {"sprite": "pickup/coins"}])
def test_any_enemy_shot_is_red_and_no_effect_or_ally_hides_it(app, scene_of, shape):
    dungeon = drawn_dungeon("action", ROOM.replace("X", "2"), heroes=PARTY[:2])
    scene = scene_of(dungeon)
    shot(dungeon, (2.5, 1.5), **shape)
    in_the_open = count(lit(app, scene), "danger")
    dungeon.floor.bolts.clear()
    shot(dungeon, (4.5, 2.5), **shape)
    scene.effects.burst("fx/explosion", (4.5, 2.5))
    assert count(lit(app, scene), "danger") == in_the_open > 15


@pytest.mark.parametrize(("ground", "hurts"), [("embers", True), ("gas", True), ("flames", False)])
def test_only_ground_that_hurts_has_the_edge_and_warns_a_hero_on_it(app, scene_of, ground, hurts):
    dungeon = drawn_dungeon("action", ROOM, legend={"X": ground})
    scene = scene_of(dungeon)
    dungeon.put(dungeon.hero(0), (4, 2))
    lit(app, scene)
    assert (len(scene.sprites["hazards"]), has(scene, "badges", "status/target")) == (4 * hurts, hurts)


def test_the_scenery_fades_in_a_boss_fight_and_comes_back_after_it(app, scene_of):
    dungeon, scene = boss_fight(scene_of, ROOM.replace("X", "G"))

    def contrast_after(seconds):
        scene.update(seconds)
        scene.sync()
        return around(lit(app, scene), scene, (6.5, 3.5), 8).std(axis=(0, 1)).sum()

    usual, faded = contrast_after(0), contrast_after(1)
    dungeon.floor.monsters[0].alert = False
    assert contrast_after(1) == faded < 0.7 * usual
    contrast_after(5)
    assert contrast_after(1) == usual


def test_no_ally_or_passing_shot_covers_the_rim_of_the_boss_and_no_ally_the_players_ring(app, scene_of):
    dungeon, scene = boss_fight(
        scene_of, ROOM.replace("1...X", ".1..G").replace(".", "2", 1), heroes=PARTY[:2]
    )

    def marks():
        scene.sync()
        pixels = lit(app, scene)
        ring = around(pixels, scene, (1.5, 2.5), 28)
        return count(pixels, "gold"), (abs(ring - art.colour("lime")[:3]).max(axis=2) < 25).sum()

    clear = marks()
    shot(dungeon, (4.5, 3))
    shot(dungeon, (3.6, 2))
    for x, y in ((4.5, 3), (3.6, 2), (1.5, 3.2)):
        dungeon.hero(1).x, dungeon.hero(1).y = x, y
        assert all(now >= before > 50 for now, before in zip(marks(), clear, strict=True))


ARENA = ".........G\n..........\n.....1....\n..........\n.........."


def alarms(app, scene):
    """Return the number of lines ahead of shots, and of warning triangles."""
    lit(app, scene)
    return has(scene, "enemy_shots", "mark/shot_path"), has(scene, "badges", "status/target")


def test_a_shot_that_will_hit_is_white_with_a_line_and_one_that_will_miss_is_quiet(app, scene_of):
    dungeon, scene = boss_fight(scene_of, ARENA)
    shot(dungeon, (2.5, 3.5))
    assert alarms(app, scene) == (0, 0)
    shot(dungeon, (2.5, 2.5))
    assert alarms(app, scene) == (1, 0)
    pixels = lit(app, scene)
    assert count(around(pixels, scene, (2.5, 2.5)), "white") > 20
    assert count(around(pixels, scene, (4, 2.5)), "white") > 0
    assert count(around(pixels, scene, (2.5, 3.5)), "white") == 0
    red, green, _blue = around(pixels, scene, (2.5, 3.5)).transpose(2, 0, 1)
    assert (red > green + 150).sum() > 10


def test_a_shot_that_will_miss_has_no_white_and_is_dimmer_the_farther_it_is(app, scene_of):
    dungeon, scene = boss_fight(scene_of, ARENA)
    places = (5.5, 3.5), (2.5, 4), (0.5, 4)
    for at in places:
        shot(dungeon, at)
    pixels = lit(app, scene)
    near, middle, far = (around(pixels, scene, at, 2) for at in places)
    assert near[..., 0].max() > middle[..., 0].max() > far[..., 0].max() > 150
    assert count(near, "white") == 0


def test_a_shot_that_flies_away_is_dimmer_than_one_as_near_that_comes_closer(app, scene_of):
    dungeon, scene = boss_fight(scene_of, ARENA)
    places = (3, 3.5), (8, 3.5)
    for at in places:
        shot(dungeon, at)
    pixels = lit(app, scene)
    coming, leaving = (around(pixels, scene, at, 2)[..., 0].max() for at in places)
    assert coming > leaving > 150


def white_shot(app, scene):
    """Return how far to the right the one white shot is drawn, in cells."""
    lit(app, scene)
    return scene.sprites["enemy_shots"][-1].center_x / 16


def test_a_shot_that_will_hit_from_beyond_the_view_waits_at_its_edge(app, scene_of):
    dungeon, scene = boss_fight(scene_of, ARENA)
    scene.camera.centre = (12.5, 2.5)
    shot(dungeon, (0.5, 2.5))
    assert 0.5 < white_shot(app, scene) - scene.camera.view[0] < 1


def test_a_shot_that_will_hit_is_drawn_clear_of_the_boss_who_throws_it(app, scene_of):
    dungeon, scene = boss_fight(scene_of, ROOM.replace("1...X.", ".G...1"))
    shot(dungeon, (1.5, 2.5))
    assert 2.6 < white_shot(app, scene) < 3


def test_the_picture_of_a_boss_gives_way_only_to_a_hero_who_is_pressed_against_it(scene_of):
    dungeon, scene = boss_fight(scene_of, ROOM.replace("X", "G"))
    [boss] = dungeon.floor.monsters
    assert scene.actors[boss.id].point == boss.point
    dungeon.put(dungeon.hero(0), (3, 2))
    scene.sync()
    assert 0.5 < scene.actors[boss.id].x - boss.x <= 0.7


def test_the_line_of_a_shot_that_will_hit_after_a_bounce_leads_back_to_the_hero(app, scene_of):
    dungeon, scene = boss_fight(scene_of, ARENA.replace("1....", "1...#"))
    shot(dungeon, (8.5, 2.5), bounce=1)
    assert alarms(app, scene) == (2, 0)
    assert count(around(lit(app, scene), scene, (6.6, 2.5), 2), "white") > 0


def wind_up(mob, quarry):
    mob.alert, mob.strikes_at, mob.quarry = True, 10**6, quarry


@pytest.mark.parametrize(
    ("row", "quarry", "lines"), [("...b.1....", 0, 1), ("b....1....", 0, 0), ("...b.1....", 1, 0)]
)
def test_a_point_blank_shot_is_white_while_it_is_wound_up(app, scene_of, row, quarry, lines):
    drawing = ARENA.replace(".....1....", row)[:-10] + "...2......"
    dungeon, scene = boss_fight(scene_of, drawing, heroes=PARTY[:2])
    wind_up(dungeon.floor.monsters[1], quarry)
    scene.sync()
    assert alarms(app, scene) == (lines, 0)
    assert bool(count(around(lit(app, scene), scene, (4.2, 2.5), 2), "white")) == bool(lines)


def test_the_hero_does_not_hide_a_blow_that_is_wound_up_right_beside_them(app, scene_of):
    dungeon, scene = boss_fight(scene_of, ARENA.replace(".1", "s1"))
    wind_up(foe := dungeon.floor.monsters[1], 0)
    foe.x = 4.8
    assert 4.2 < white_shot(app, scene) < 4.6


def is_green_in_the_ring(app, scene):
    red, green, _blue = around(lit(app, scene), scene, (5.5, 3.6), 2).transpose(2, 0, 1)
    assert (green > red + 15).all() == has(scene, "badges", "mark/safe")
    return (green > red + 15).all()


@pytest.mark.parametrize("cause", ["shot", "area", "throw", "ground"])
def test_the_ring_is_green_and_has_a_tick_only_while_nothing_is_about_to_hit(app, scene_of, cause):
    dungeon, scene = boss_fight(scene_of, ARENA.replace(".....1", "X..s.1"), legend={"X": "embers"})
    scene.update(1)
    shot(dungeon, (2.5, 4.5))
    assert is_green_in_the_ring(app, scene)
    match cause:
        case "shot":
            shot(dungeon, (2.5, 2.5))
        case "area":
            scene.threats = {50: ACROSS}
        case "throw":
            wind_up(dungeon.floor.monsters[1], 0)
        case "ground":
            dungeon.put(dungeon.hero(0), (0, 2))
    dungeon.floor.step += 3
    assert not is_green_in_the_ring(app, scene)
    dungeon.floor.bolts.clear()
    dungeon.floor.monsters[1].strikes_at, scene.threats = None, {}
    dungeon.put(dungeon.hero(0), (5, 2))
    dungeon.floor.step += 3
    scene.update(1)
    assert is_green_in_the_ring(app, scene)


def test_the_tick_comes_as_soon_as_no_shot_is_white(app, scene_of):
    dungeon, scene = boss_fight(scene_of, ARENA)
    shot(dungeon, (2.5, 2.5))
    assert alarms(app, scene) == (1, 0)
    dungeon.floor.bolts.clear()
    scene.update(1 / 60)
    lit(app, scene)
    assert has(scene, "badges", "mark/safe") == 1


def test_a_safe_hero_beside_an_area_stands_on_green_and_the_area_still_shows(app, scene_of):
    dungeon, scene = boss_fight(scene_of, ARENA)
    dungeon.hero(0).x = 5.2
    scene.sync()
    scene.threats = {50: Threat(((3, 2), (4, 2)))}
    pixels = lit(app, scene)
    under, beyond, clear = (around(pixels, scene, (x, 2.5), 1).mean(axis=(0, 1)) for x in (4.4, 4, 6))
    assert under[1] > under[0] > clear[0] + 10
    assert beyond[0] > beyond[1]


@pytest.mark.parametrize(("stride", "is_solid"), [(0.1, False), (0, True)])
def test_a_miss_right_beside_the_hero_is_see_through_unless_it_stays(app, scene_of, stride, is_solid):
    dungeon, scene = boss_fight(scene_of, ARENA)
    shot(dungeon, (5.5, 3.3))
    dungeon.floor.bolts[0].dx = stride
    lit(app, scene)
    assert (scene.sprites["enemy_shots"][0].alpha == 255) == is_solid


@pytest.mark.parametrize(("row", "rings"), [(".....1.G..", 1), (".....1...G", 0)])
def test_the_ring_shows_through_a_boss_who_stands_on_it(app, scene_of, row, rings):
    _dungeon, scene = boss_fight(scene_of, ARENA.replace("G", ".").replace(".....1....", row))
    lit(app, scene)
    assert has(scene, "rings", "mark/player_ring") == rings


def test_the_ring_crosses_no_number_of_its_hero(app, scene_of):
    _dungeon, scene = boss_fight(scene_of, ARENA)
    lit(app, scene)
    scene.texts.add_up(scene.actors[0], "damage", 120, "white")
    assert all(abs(letter.x - 5.5) > RING_RADIUS for letter in scene.texts.poses())


@pytest.mark.parametrize("faces_left", [True, False])
def test_the_triangle_keeps_away_from_the_boss(app, scene_of, faces_left):
    _dungeon, scene = boss_fight(scene_of, ARENA.replace("1..", "1.G").replace("G", ".", 1))
    scene.threats, scene.actors[0].faces_left = {50: ACROSS}, faces_left
    lit(app, scene)
    [sign] = (each for each in scene.sprites["badges"] if each.texture is art.texture("status/target"))
    assert sign.center_x < scene.actors[0].center_x


def test_the_ring_hides_no_shot_that_will_hit(app, scene_of):
    dungeon, scene = boss_fight(scene_of, ARENA)
    shot(dungeon, (3.9, 2.5))
    assert count(around(lit(app, scene), scene, (3.9, 2.5), 1), "white") == 4


def test_the_ring_hides_no_shot_that_passes_beside_the_hero(app, scene_of):
    dungeon, scene = boss_fight(scene_of, ARENA)
    shot(dungeon, (5.5, 3.5))
    red, green, _blue = around(lit(app, scene), scene, (5.5, 3.5), 1).transpose(2, 0, 1)
    assert (red > green + 50).all()


@pytest.mark.parametrize(("x", "health", "is_dimmed"), [(6.7, 10, True), (8.5, 10, False), (6.7, 0, False)])
def test_only_an_ally_who_stands_inside_the_ring_is_dimmed(app, scene_of, x, health, is_dimmed):
    dungeon, scene = boss_fight(scene_of, ARENA[:-1] + "2", heroes=PARTY[:2])
    ally = dungeon.hero(1)
    ally.x, ally.y, ally.health = x, 2.5, health
    scene.sync()
    lit(app, scene)
    assert (scene.actors[1].color.r < 128) == is_dimmed


def test_an_ally_who_walks_along_the_ring_does_not_blink(app, scene_of):
    dungeon, scene = boss_fight(scene_of, ARENA[:-1] + "2", heroes=PARTY[:2])
    looks = []
    for away in (1.8, 1.6, 1.8, 1.0, 1.8, 1.6, 1.8, 2.5):
        dungeon.hero(1).x, dungeon.hero(1).y = 5.5 + away, 2.5
        scene.sync()
        lit(app, scene)
        looks.append(scene.actors[1].color.r < 128)
    assert looks == [False] * 3 + [True] * 4 + [False]


def test_no_shot_hides_a_persons_hero(app, scene_of):
    dungeon, scene = boss_fight(scene_of, ARENA)
    uncovered = around(lit(app, scene), scene, (5.5, 2.5), 2)
    shot(dungeon, (5.5, 2.5))
    assert (around(lit(app, scene), scene, (5.5, 2.5), 2) == uncovered).all()


def test_only_an_area_that_covers_the_hero_is_bright(app, scene_of):
    _dungeon, scene = boss_fight(scene_of, ARENA)
    scene.threats = {51: Threat(tuple((1, y) for y in range(5)), strip=((1.5, 0), (1.5, 5)))}
    assert alarms(app, scene) == (0, 0)
    scene.threats[50] = ACROSS
    assert alarms(app, scene) == (0, 1)
    pixels = lit(app, scene)
    covering, missing = (around(pixels, scene, at)[..., 0].mean() for at in ((3.5, 2.5), (1.5, 4)))
    assert covering > 1.4 * missing


def test_an_area_has_white_stripes_over_the_hero_a_pale_edge_near_them_and_a_dull_one_far_off(app, scene_of):
    _dungeon, scene = boss_fight(scene_of, ARENA)
    near, far = Threat(((6, 3),)), Threat(((1, 3),))
    scene.threats = {50: Threat(((4, 2), (5, 2))), 51: near, 52: far}
    pixels = lit(app, scene)

    def white_pixels(at, reach):
        return (around(pixels, scene, at, reach).min(axis=2) > 180).sum()

    assert white_pixels((4.5, 2.5), 4) > 8
    assert white_pixels((6.75, 3.75), 8) == white_pixels((1.5, 3.5), 10) == 0
    near_edge, far_edge = (around(pixels, scene, at)[..., 2].max() for at in ((6.5, 4), (1.5, 4)))
    assert near_edge > far_edge + 30


@pytest.mark.parametrize(("flicker", "lasts"), [(True, 0), (False, 1)])
def test_the_alarm_outlasts_its_cause_and_longer_without_flicker(app, scene_of, monkeypatch, flicker, lasts):
    monkeypatch.setattr(app.settings, "flicker", flicker)
    _dungeon, scene = boss_fight(scene_of, ARENA)
    scene.threats = {50: ACROSS}
    lit(app, scene)
    scene.threats = {}
    for seconds, is_on in ((0.05, 1), (0.3, lasts), (0.4, 0)):
        scene.update(seconds)
        assert alarms(app, scene) == (0, is_on)


def test_an_area_that_the_hero_has_left_is_white_for_as_long_as_the_alarm_lasts(app, scene_of):
    dungeon, scene = boss_fight(scene_of, ARENA)
    scene.threats = {50: ACROSS}
    lit(app, scene)
    dungeon.hero(0).y, seen = 3.5, []
    for _frame in range(6):
        scene.update(0.025)
        has_white = (around(lit(app, scene), scene, (3, 2.5)).min(axis=2) > 180).any()
        seen.append((has_white, has(scene, "badges", "status/target")))
    assert seen == [(True, 1)] * 2 + [(False, 0)] * 4


def test_a_guest_is_warned_of_a_shot_at_their_hero(driver, to_close):
    table, wait = as_guest(driver, to_close, "action", "@.........S..>\n..............")
    real = table.host.game.dungeon
    real.put(real.hero(1), (8, 1))
    shot(real, (0.5, 1.5))
    wait(lambda: driver.screen.dungeon.floor.bolts and driver.screen.dungeon.floor.bolts[0].x > 3)
    assert has(driver.screen.scene, "enemy_shots", "mark/shot_path") == 1


def test_a_guest_is_warned_of_a_blow_that_is_wound_up_at_their_hero(driver, to_close):
    table, wait = as_guest(driver, to_close, "action", "@........s.S..>\n...............")
    real = table.host.game.dungeon
    real.put(real.hero(1), (8, 0))
    scene = driver.screen.scene

    def is_warned():
        scene.update_sprites(driver.app.settings, 0)
        return scene.warnings.throws and not scene.warnings.shots

    wait(is_warned)
    assert has(driver.screen.scene, "enemy_shots", "mark/shot_path") == 1


def test_a_shot_at_another_players_hero_or_a_bot_raises_no_alarm(app, scene_of):
    dungeon, scene = boss_fight(scene_of, ARENA[:-1] + "2", heroes=PARTY[:2])
    shot(dungeon, (2.5, 2.5))
    scene.people = [1]
    assert alarms(app, scene) == (0, 0)


@pytest.mark.parametrize(
    ("mode", "drawing", "rings"), [("action", "1..G", 1), ("action", "1..s", 0), ("tabletop", "1..G", 0)]
)
def test_a_ring_runs_round_a_persons_hero_only_in_actions_boss_fights(driver, mode, drawing, rings):
    dungeon = driver.start(drawing, mode=mode)
    alert(dungeon, dungeon.floor.monsters[0])
    driver.advance(0.1)
    driver.screenshot()
    assert has(driver.screen.scene, "badges", "mark/player_ring") == rings


def test_the_streak_of_a_piercing_shot_stops_at_a_wall(driver):
    dungeon = driver.start("1..#......", heroes=("archer",))
    driver.screen.receive([SkillUsed(hero=who(dungeon.hero(0)), skill="volley", at=(9.5, 0.5))])
    [streak] = driver.screen.scene.effects.poses()
    assert 2.5 < streak.x + streak.scale[0] / 16 / 2 <= 3
