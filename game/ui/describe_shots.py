"""How a weapon shoots in Action, in words."""

from collections.abc import Sequence

from game.content.attacks import Attack
from game.i18n import _
from game.ui.widgets.canvas import Line

# A shot that is this much wider than a bolt is worth a word.
_WIDE = 0.3


def shot_lines(attacks: Sequence[Attack]) -> list[Line]:
    lines: list[Line] = []
    for attack in attacks:
        if (shot := attack.projectiles) and attack.reload:
            strength = f"{shot.count}×{shot.strength}" if shot.count > 1 else shot.strength
            pace = _("{strength}% of a hit every {seconds} s").format(
                strength=strength, seconds=attack.reload
            )
            traits = {
                _("wide"): shot.size >= _WIDE,
                _("pierces"): shot.pierce,
                _("bounces"): shot.bounce,
                _("bursts"): shot.burst,
                _("charges up"): shot.charge,
            }
            lines.append((", ".join([pace, *filter(traits.get, traits)]), "orange"))
    return lines
