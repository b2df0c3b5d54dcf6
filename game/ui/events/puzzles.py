"""These functions show blocks that move, and timed switches that run down."""

from game.i18n import _
from game.rules.core import puzzle_events as puzzles
from game.rules.core.state import middle
from game.ui.events.output import Output, shows
from game.ui.hud.log import PLAIN
from game.ui.sprites.sprays import Spray


@shows(puzzles.BlockPushed)
def _block_pushed(event: puzzles.BlockPushed, out: Output) -> None:
    out.scene.scenery.blocks.slide(event.block, event.start, out.scene.clock)
    out.effects.scatter(middle(event.start), "steel", Spray.FALL)
    if block := next((each for each in out.dungeon.floor.features if each.id == event.block), None):
        out.play(out.dungeon.kind_of(block).sound or "block_pushed", middle(event.end))


@shows(puzzles.BlocksPutBack)
def _blocks_put_back(event: puzzles.BlocksPutBack, out: Output) -> None:
    for cell in event.cells:
        out.effects.burst("fx/puff", middle(cell))
    out.play("blocks_back")
    out.log(_("The blocks return to their places."), PLAIN)


@shows(puzzles.SwitchTicked)
def _switch_ticked(event: puzzles.SwitchTicked, out: Output) -> None:
    out.texts.add(str(event.beats_left), middle(event.cell), "gold")
    out.play("switch_tick")
