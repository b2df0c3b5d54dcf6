"""Friends in Tabletop are not kept waiting for a player who has their shop, inventory or boons open."""

from game.rules.tabletop import EndTurn, Pass, RollDie, TabletopDungeon
from game.rules.tabletop.lead import can_lead
from game.ui.current_run import CurrentRun
from game.ui.views.boon_view import BoonView
from game.ui.views.controlled_level_view import ControlledLevelView
from game.ui.views.inventory_view import InventoryView
from game.ui.views.shop_view import ShopView

_BUSY_VIEWS = ShopView, InventoryView, BoonView
_SECONDS_TO_HAND_ON = 1.5


class BusyTurns:
    """This class passes the turns of such a player after a moment, if that risks nothing."""

    def __init__(self, run: CurrentRun) -> None:
        self._run, self._busy_for = run, 0.0

    def update(self, level: ControlledLevelView, seconds: float) -> None:
        run, dungeon = self._run, level.dungeon
        is_busy = isinstance(run.app.views[:2][-1], _BUSY_VIEWS) and not run.host.is_waiting
        if not (is_busy and isinstance(dungeon, TabletopDungeon) and dungeon.current.id in run.people):
            self._busy_for = 0
            return
        self._busy_for += seconds
        if self._busy_for > _SECONDS_TO_HAND_ON:
            self._busy_for = 0
            self._hand_die_on(level, dungeon)

    def _hand_die_on(self, level: ControlledLevelView, dungeon: TabletopDungeon) -> None:
        hero, friends = dungeon.current, map(dungeon.hero, self._run.friends)
        is_awaited = any(each.standing and not dungeon.in_shop(each) for each in friends)
        if is_awaited and (can_lead(dungeon) or dungeon.in_shop(hero)):
            rolls = dungeon.floor.turn.phase == "roll"
            hand_on = Pass if can_lead(dungeon) else RollDie
            level.send(hand_on(hero.id) if rolls else EndTurn(hero.id), quietly=True)
