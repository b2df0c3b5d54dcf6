"""The tour visits every screen of the game, for the tests that look at all of them."""

from msgspec.structs import replace

from game.api.packs import load_pack
from game.campaign import AtPortal
from game.i18n import _
from game.net.addresses import LOOPBACK, Address
from game.rules.core.boons import offer
from game.rules.core.combat import wound
from game.rules.core.inventory import equip
from game.rules.core.loot import drop
from game.storage.locations import REPLAY_SUFFIX
from game.storage.profile import Profile
from game.ui.input import Control
from tests.loops import loop_until
from tests.rules.drawn import load_die

PARTY = ("warrior", "tank", "archer", "mage")
LAIR = """
    ###############
    #SSS#.........#
    #SSS....1...G.#
    #SSS#.......>.#
    #####.O..b....#
    ###############
"""
STORY = """
[people.miller]
name = "The Miller"
[[people.miller.talk]]
say = "Will you fetch my herbs?"
choices = [{ say = "Yes.", do = { set = "asked" } }, { say = "Toss for it.", chance = 50 }]
[quests]
rats = { name = "Rats", steps = [{ say = "Ask about them", until = "asked" }] }
nap = { name = "A Nap", unless = "asked", steps = [{ say = "Sleep", until = "slept" }] }
herbs = { name = "Herbs", needs = "asked", steps = [{ say = "Find three herbs", until = "herb 3" }] }
"""


def tour(driver):
    """Yields a name at each screen."""
    yield from _menus(driver)
    yield from _lobby(driver)
    yield from _action(driver)
    yield from _tabletop(driver)
    yield from story_stops(driver)
    driver.app.go.inn(driver.app.choices)
    driver.advance(0.1)
    yield "inn"
    driver.press("I")
    yield "next run"
    driver.start(mode="chase")
    yield "chase"
    for _round in loop_until(lambda: driver.app.playing.game.over, most=500):
        driver.press("D")
    driver.advance(0.6)
    yield "chase over"
    driver.app.go.menu()
    driver.click("continue")
    yield "saved runs"
    driver.click("delete")
    yield "delete a run"
    driver.app.go.menu()
    driver.app.go.chronicle()
    yield "chronicle"
    driver.press("DOWN", "DOWN", "DOWN")
    yield "chronicle of a party"
    yield from _whole_run(driver)


def _menus(driver):
    yield "menu"
    driver.press("ESCAPE")
    yield "leave the game"
    driver.press("ESCAPE")
    driver.app.profile.met = {*driver.app.content.enemies, *driver.app.content.bosses}
    driver.app.profile.feats = {"first_boss"}
    labels = {
        "challenges": _("Challenges"),
        "maps": _("Adventures"),
        "books": _("Books"),
        "host": _("Host"),
        "join": _("Join"),
    }
    for name, key in (
        labels | {"heroes": ("hero", 1), "seed": "seed", "kits": "kit", "house rules": "house rules"}
    ).items():
        driver.click(key)
        yield name
        driver.press("ESCAPE")
    driver.click(_("Challenges"))
    driver.press("ENTER")
    yield "daily"
    driver.press("ESCAPE")
    for row, name in enumerate(("empty chronicle", "feats", "bestiary")):
        driver.click(_("Books"))
        driver.press(*["DOWN"] * row, "ENTER")
        yield name
        driver.press("ESCAPE")
    driver.click(_("Settings"))
    yield "settings"
    driver.click("controls")
    yield "controls"
    driver.app.input.bindings.bind("keys1", Control.FIRE, "BACKSPACE")
    yield "conflicting controls"
    driver.app.input.bindings.reset()
    driver.click(Control.INVENTORY)
    yield "press a key"
    driver.press("ESCAPE", "ESCAPE", "ESCAPE")
    for mode in ("action", "tabletop", "chase"):
        yield f"menu {mode}"
        driver.press("F1")
        yield f"help {mode}"
        for page in ("keys", "dungeon", "ways")[: {"action": 3, "tabletop": 1, "chase": 0}[mode]]:
            driver.press("RIGHT")
            yield f"{page} {mode}"
        driver.press("ESCAPE")
        driver.app.top.ui.focus = "mode"
        driver.press("RIGHT")


def _lobby(driver):
    driver.app.choices = replace(driver.app.choices, mode="action", house_rules=("flambe", "mingle"))
    driver.click(_("Host"))
    driver.screen.hosting = driver.screen.hosting._replace(address=Address(LOOPBACK, 0))
    driver.click("open")
    driver.click(("place", 1))
    yield "lobby"
    driver.press("T")
    yield "chat"
    driver.press("ESCAPE")
    driver.click(_("Start"))
    driver.advance(0.1)
    driver.press("ESCAPE")
    yield "pause of a shared game"
    driver.click("players")
    yield "players"
    driver.click(("rest", 0))
    driver.advance(0.1)
    yield "a break"


def _action(driver):
    dungeon = driver.start(LAIR, heroes=PARTY, bots=(1, 2, 3), house_rules=("mingle", "no_singing"))
    for item in ("rusty_dagger", "horned_helm", "phoenix_robe"):
        equip(dungeon, dungeon.hero(0), item)
    dungeon.party.coins = 60
    driver.advance(0.7)
    yield "action"
    drop(dungeon, dungeon.hero(0).point, "item", "battle_axe")
    yield "swap"
    for name, key in {"inventory": "I", "map": "M", "log": "H", "pause": "ESCAPE"}.items():
        driver.press(key)
        yield name
        driver.press("ESCAPE")
    driver.press("I")
    driver.click("build")
    yield "build"
    driver.press("ESCAPE", "ESCAPE", "ESCAPE")
    driver.click("house rules")
    yield "house rules of a run"
    driver.press("ESCAPE", "ESCAPE")
    dungeon.put(dungeon.hero(0), (2, 2))
    driver.until(lambda: driver.is_on("ShopView"))
    driver.press("DOWN")
    yield "shop"
    driver.press("ENTER")
    yield "replace"
    driver.press("ESCAPE")
    driver.click("bar")
    yield "bar"
    driver.click(_("Recipes"))
    yield "recipes"
    driver.press("ESCAPE", "ESCAPE")
    dungeon.hero(0).boons = ["echo", "frostbite"]
    driver.click(_("Improve"))
    yield "improvements"
    driver.press("ESCAPE")
    driver.click(_("Blackjack"))
    yield "table"
    driver.press("ENTER")
    yield "cards"
    for _round in loop_until(lambda: driver.is_on("ActionView"), most=500):
        driver.press("ESCAPE")
    for hero in dungeon.party.heroes:
        hero.spent.append("second_wind")
        wound(dungeon, hero, 1000, "stone_golem")
    # No command felled them, so the stage has to be told.
    game = driver.app.playing.game
    game.state.stage.after_command(game)
    driver.until(lambda: driver.is_on("GameOverView"))
    yield "game over"


def story_stops(driver):
    content = driver.app.content
    driver.app.content = load_pack(content, STORY).content
    driver.start("1m.\n...", {"m": ("person", "miller")})
    driver.app.content = content
    driver.press("E")
    driver.until(lambda: driver.is_on("ConversationView"))
    driver.advance(1)
    yield "conversation"
    driver.press("E")
    driver.advance(0.2)
    yield "objective"
    driver.press("N")
    assert driver.is_on("JournalView")
    yield "journal"
    driver.press("ESCAPE")


def _tabletop(driver):
    table = driver.start(LAIR, mode="tabletop", heroes=PARTY)
    load_die(table, 4)
    driver.press("SPACE")
    driver.advance(4)
    yield "tabletop"
    driver.press("I")
    yield "inventory tabletop"
    driver.press("ESCAPE")
    offer(table, table.hero(0))
    driver.press("I")
    driver.advance(0.5)
    yield "boons"
    driver.press("ESCAPE")
    driver.app.playing.game.state.stage, table.party.coins = AtPortal(), 60
    driver.app.playing.game.state.floors_cleared = 5
    driver.advance(1)
    yield "victory"
    driver.press("ENTER")
    yield "portal"
    driver.click("vault")
    yield "vault"
    driver.press("ESCAPE")
    yield "give the vault up"


def _whole_run(driver):
    app = driver.app
    app.profile = Profile()
    driver.start(mode="tabletop", heroes=PARTY)
    driver.advance(3)
    yield "opening"
    state = app.playing.game.state
    state.stage, state.floors_cleared = AtPortal(), 1
    driver.until(lambda: driver.is_on("PortalView"))
    yield "ways"
    state.floors_cleared = 5
    app.playing.move_on()
    yield "ending"
    driver.start("1.")
    [replay] = [path for path in app.end_game() if path.suffix == REPLAY_SUFFIX]
    app.go.replay(replay)
    yield "replay"
    app.go.menu()
    app.go.replay(replay.with_stem("missing"))
    yield "notice"
