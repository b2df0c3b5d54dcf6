import pytest
from msgspec.structs import replace
from PIL import Image

from game.content import load_registry
from game.content.features import FeatureKind
from game.content.registry import FEATURE_FAMILIES
from game.level.ascii import from_ascii
from game.level.drawing.dress import picture_of
from game.packs import load_content
from game.rules.core import features, ground
from game.rules.core.combat import harm
from game.ui import art
from game.ui.sound.effects import recipes
from game.ui.sprites.features import Shown, look_of
from game.ui.sprites.ground import GroundSprites
from tests.autowalk.test_march_features import FEATURES
from tests.rules.drawn import drawn_dungeon, load_die

CONTENT = load_registry()
STATES = {
    "door": ("closed", "open"),
    "key": ("lying", "taken"),
    "chest": ("closed", "open"),
    "switch": ("off", "on"),
    "trap": ("armed", "warning", "resting", "spent"),
    "barrel": ("whole", "broken"),
    "shrine": ("ready", "active", "spent"),
    "sign": ("unread", "read"),
}
LEGEND = FEATURES | {
    "i": ("sign", None, {"text": "Mind {the} 100% gap"}),
    "h": ("enemy", "swordsman", {"ground": "grass"}),
    "K": ("enemy", "swordsman", {"champion": "swift"}),
    "d": ("trap", "dart"),
}


def shown(driver, name):
    """The pictures in one of the scene's lists."""
    driver.advance(0.02)
    driver.screenshot()
    return {sprite.texture for sprite in driver.screen.scene.sprites[name]}


def has(driver, name, picture):
    return not shown(driver, name).isdisjoint(art.frames(picture))


def happen(driver, rule):
    game = driver.app.playing.game
    driver.screen.receive(driver.screen.dungeon.events_of(rule) + game.state.stage.after_command(game))
    driver.screen.presenter.skip_animations()


@pytest.mark.parametrize(
    ("role", "entry"), [(role, e) for role in STATES for e in CONTENT.features_by_role[role]]
)
def test_every_feature_and_its_look_alike_have_art_in_every_state_and_a_sound(app, role, entry):
    kind, modded = CONTENT.features_by_role[role][entry], FeatureKind(name="Modded", sprite=entry)
    content = replace(
        CONTENT, **{FEATURE_FAMILIES[role]: CONTENT.features_by_role[role] | {"modded": modded}}
    )
    legend = {"x": (role, None, {"secret": entry == "secret"})}
    dungeon = drawn_dungeon("action", "1.x.", legend=legend, content=content)
    feature = dungeon.floor.features[0]
    for name, its_kind in ((entry, kind), ("modded", modded)):
        for state in STATES[role]:
            look = look_of(dungeon, Shown(replace(feature, entry=name), its_kind, state, 0))
            pictures = [mark.picture for mark in (*look.flat, *look.upright)]
            assert all(map(art.has, pictures)), (state, pictures)
            assert pictures or state != STATES[role][0]
    assert kind.sound in recipes()


@pytest.mark.parametrize("kind", CONTENT.ground)
def test_every_ground_has_art(driver, kind):
    driver.start("1.xx", {"x": kind}, mode="tabletop")
    pictures = shown(driver, "pools") | shown(driver, "gas")
    assert (bool(pictures), art.texture(art.MISSING) in pictures) == (True, False)
    assert CONTENT.ground[kind].sound in ("", *recipes())


def test_a_pool_has_a_shore_and_fire_gives_light(driver):
    dungeon = driver.start('1....\n.~~".\n.....', LEGEND)
    assert (has(driver, "pools", "ground/water/2"), has(driver, "pools", "ground/water/8")) == (True, True)
    happen(driver, lambda: ground.touch(dungeon, [(3, 1)], "fire"))
    assert (has(driver, "pools", "ground/fire"), has(driver, "pools", "ground/grass")) == (True, False)
    assert [light[:2] for light in driver.screen.scene.scenery.ground.lights] == [(3.5, 1.5)]


def test_ground_costs_by_the_view(driver):
    dungeon = driver.start("\n".join(["1" + '"' * 149, *['"' * 150] * 149]), LEGEND)
    dungeon.floor.seen[:] = bytes([1]) * len(dungeon.floor.seen)
    driver.screenshot()
    assert 0 < len(driver.screen.scene.sprites["pools"]) < 1000


def test_a_maps_own_grass_tile_is_painted_over_once_it_has_burnt(app):
    dungeon = drawn_dungeon("action", '1."', legend=LEGEND)
    dungeon.level = replace(dungeon.level, picture=picture_of(from_ascii("..#")))
    sprites = GroundSprites(dungeon)
    covered = []
    for element in ("", "fire"):
        ground.touch(dungeon, [(2, 0)], element)
        sprites.pose((0, 0, 3, 1), 0)
        covered.append(art.texture("mark/fill") in [sprite.texture for sprite in sprites.low])
    assert covered == [False, True]


def test_a_secret_door_is_wall_until_it_is_pushed(driver):
    dungeon = driver.start("#####\n#1?.#\n#####", LEGEND)
    walls = len(driver.screen.scene.sprites["map/walls"])
    assert has(driver, "ground", "door/secret")
    driver.hold("D")
    driver.until(lambda: dungeon.floor.features[0].state == "open")
    assert (has(driver, "ground", "door/secret"), driver.shows("A secret passage!")) == (False, True)
    assert len(driver.screen.scene.sprites["map/walls"]) == walls - 1


def test_a_lock_shows_its_key_and_the_panel_holds_the_keys(driver):
    dungeon = driver.start("1k..L.", LEGEND)
    assert has(driver, "features", "lock/iron")
    driver.hold("D")
    driver.until(lambda: dungeon.party.keys)
    driver.texts()
    driver.point(*driver.screen.hud.boxes["keys"].centre)
    assert {"Iron key", "Found: Iron key."} <= set(driver.texts())


def test_a_trap_that_comes_into_view_while_it_warns_is_marked(driver):
    dungeon = driver.start("1#d...\n......", LEGEND, mode="tabletop")
    dungeon.floor.seen[:] = bytes([1]) * len(dungeon.floor.seen)
    dungeon.features[2, 0].state = "warning"
    driver.screen.scene.sync()
    assert has(driver, "threats", "mark/danger")


def test_a_warning_trap_marks_its_lane(driver):
    dungeon = driver.start("1#d...\n......", LEGEND, mode="tabletop")
    dungeon.floor.seen[:] = bytes([1]) * len(dungeon.floor.seen)
    assert not has(driver, "threats", "mark/danger")
    happen(driver, lambda: features.spring(dungeon, dungeon.features[2, 0]))
    assert has(driver, "threats", "mark/danger")


def test_in_tabletop_a_barrel_stands_until_the_blow_is_shown(driver):
    dungeon = driver.start("1.....P", LEGEND, mode="tabletop")
    load_die(dungeon, 6)
    driver.press("SPACE")
    driver.advance(1)
    driver.click_cell((6, 0))
    assert (dungeon.floor.features[0].state, has(driver, "features", "barrel/powder")) == ("broken", True)
    driver.advance(3)
    assert not has(driver, "features", "barrel/powder")


def test_a_sign_is_read_on_approach_as_plain_text(driver):
    driver.start("1...i", LEGEND)
    assert not driver.shows("Mind")
    driver.hold("D")
    driver.until(lambda: driver.screen.hero.x > 3)
    assert driver.shows("Mind {the} 100% gap")


def test_grass_hides_a_monster_and_a_champion_shows_its_trait(driver):
    dungeon = driver.start("1.....hK", LEGEND, mode="tabletop")
    lurker, champion = dungeon.floor.monsters
    lurker.alert = False
    assert (has(driver, "badges", "champion/swift"), driver.shows("Swift")) == (True, True)
    assert driver.screen.scene.actors.keys() == {0, champion.id}


@pytest.mark.parametrize(
    ("cause", "name"),
    [
        ("trap/spikes", "Spikes"),
        ("ground/fire", "Fire"),
        ("shrine/blood", "Shrine of Blood"),
        ("wall", "A hard landing"),
    ],
)
def test_game_over_names_the_hazard(driver, cause, name):
    dungeon = driver.start("1.")
    dungeon.hero(0).health -= 1  # One who is unhurt would survive any hit.
    happen(driver, lambda: harm(dungeon, dungeon.hero(0), 100, cause))
    driver.until(lambda: driver.is_on("GameOverView"))
    assert name in driver.texts()


def test_a_packs_own_pictures_fill_one_cell_each(driver, app, home, monkeypatch):
    (pack := home / "packs" / "mine").mkdir(parents=True)
    (pack / "pack.toml").write_text(
        '[traps.maw]\nname = "Maw"\neffects = { stab = 1 }\n[ground.tar]\nname = "Tar"\nslows = true\n'
    )
    for name in ("maw", "tar"):
        Image.new("RGBA", (64, 32), "magenta").save(pack / f"{name}.png")
    content, problems = load_content()
    assert problems == []
    monkeypatch.setattr(app, "content", content)
    driver.start("1.xy", {"x": ("trap", "maw"), "y": "tar"})
    sprites = driver.screen.scene.sprites
    own = [each for each in (*sprites["ground"], *sprites["pools"]) if each.texture.size == (32, 32)]
    assert [(abs(each.width), each.height) for each in own] == [(16, 16)] * 2
