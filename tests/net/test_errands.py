"""A guest sees the floor's errand as the host does."""

from msgspec.structs import replace

from game.campaign.stages.floor import ChangeMap
from game.rules.core.errands import errand_here
from game.rules.tabletop import Pass
from game.ui.hud.quests import step_text


def test_a_guest_follows_an_errands_clock(table):
    game = table(heroes=("warrior", "mage"))
    guest = game.join("mage")
    host = game.begin("@>...\n.....")
    host.apply(ChangeMap(replace(host.game.dungeon.level, errand="candle")))
    game.until(lambda: errand_here(guest.guest.game.dungeon) == "errand/candle")
    host.apply(Pass(0))
    game.give(guest, Pass(1))
    game.until(lambda: step_text(guest.guest.game.dungeon, "errand/candle").endswith("29 rounds"))
    assert host.game.state.party.quests == guest.guest.game.state.party.quests
