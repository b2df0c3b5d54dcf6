"""These checks name what cannot be proved about a map's puzzles, and the plates that lack a weight."""

from collections import Counter
from collections.abc import Sequence

from game.i18n import _
from game.level.traits import traits_of
from game.problems import shortened
from game.tiled.markers import Found
from game.tiled.problems import Report


def check_puzzles(found: Sequence[Found], report: Report) -> None:
    blocks = [each for each in found if traits_of(each.marker).is_pushable]
    for block in {each.marker.group: each for each in reversed(blocks)}.values():
        message = _(
            "The check cannot solve a block puzzle, and takes this one as solved. Play it to be sure."
        )
        report.warn(block.place, message)
    plates = [each for each in found if traits_of(each.marker).is_held and each.marker.switch]
    counts = Counter(each.marker.switch for each in plates)
    for name, plate in {each.marker.switch: each for each in reversed(plates)}.items():
        if counts[name] > len(blocks):
            message = _(
                "“{name}” has more plates to hold ({plates}) than the map has blocks ({blocks}), so a lone "
                "hero or a bot cannot pass. Add a block."
            )
            report.warn(
                plate.place, message.format(name=shortened(name), plates=counts[name], blocks=len(blocks))
            )
