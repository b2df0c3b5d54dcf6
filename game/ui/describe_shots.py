"""This module says in words how a weapon shoots in Action."""

from collections.abc import Sequence

from game.content.attacks import Attack, Projectiles
from game.i18n import _, ngettext, pgettext
from game.ui.widgets.canvas import Line

# A shot of at least this size is described as wide.
_WIDE = 0.3


def shot_lines(attacks: Sequence[Attack]) -> list[Line]:
    return [
        (
            " ".join(filter(None, (_pace(attack.projectiles, attack.reload), _traits(attack.projectiles)))),
            "orange",
        )
        for attack in attacks
        if attack.projectiles and attack.reload
    ]


def _pace(shot: Projectiles, reload: float) -> str:
    seconds = f"{reload:g}".replace(".", pgettext("decimal point", "."))
    figures = {"count": shot.count, "strength": shot.strength, "seconds": seconds}
    if shot.count > 1:
        text = ngettext(
            "Fires {count} shot every {seconds} s, each for {strength}% of a hit.",
            "Fires {count} shots every {seconds} s, each for {strength}% of a hit.",
            shot.count,
        )
    elif shot.strength != 100:
        text = _("Attacks every {seconds} s, for {strength}% of a hit.")
    else:
        text = _("Attacks every {seconds} s.")
    return text.format_map(figures)


def _traits(shot: Projectiles) -> str:
    traits = {
        _("It sweeps wide."): shot.size >= _WIDE,
        _("It passes through foes."): shot.pierce,
        _("It bounces off walls."): shot.bounce,
        _("It bursts where it lands."): shot.burst,
        _("Hold your fire to charge it."): shot.charge,
    }
    return " ".join(filter(traits.get, traits))
