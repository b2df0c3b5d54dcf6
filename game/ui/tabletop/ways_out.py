"""This module finds the moves on the spot that the cursor proposes when the usual ones would fell a hero."""

from collections.abc import Iterator

from game.i18n import _
from game.rules.core.commands import Drink
from game.rules.tabletop import EndTurn, HandOver, Perform, Strike, TabletopDungeon, Unleash, situation
from game.rules.tabletop.choices import legal_commands
from game.ui.tabletop.plans import Intent


def ways_out(dungeon: TabletopDungeon) -> Iterator[Intent]:
    """Yield the moves on the spot that may save a hero when every plain strike and walk would fell one."""
    hero, foe = dungeon.current, situation.opponent(dungeon)
    for command in legal_commands(dungeon):
        if command.hero != hero.id:
            continue
        match command:
            case EndTurn():
                yield Intent((command,), name_of_holding(dungeon))
            case Drink(what=what):
                yield Intent((command,), _("Potion") if what == "potion" else _("Elixir"))
            case Unleash():
                yield Intent((command,), _("Skill"), target=dungeon.piece(command.target))
            case HandOver():
                yield Intent((command,), _("Hand over"), target=foe)
            case Perform(action=action) if foe:
                kind = dungeon.content.actions[action]
                # A quick action ends nothing, so it is judged with the strike that follows it.
                strike = () if kind.use == "blow" else (Strike(hero.id, foe.id),)
                yield Intent((command, *strike), _(kind.name), target=foe)


def name_of_holding(dungeon: TabletopDungeon) -> str:
    if dungeon.foe is None:
        return _("End turn")
    return _("Hold") if situation.can_hit_back(dungeon, dungeon.foe, dungeon.current.cell) else _("Flee")
