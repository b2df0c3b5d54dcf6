"""These functions show an arena closing and opening, and a boss that recovers where it has none."""

from game.i18n import _
from game.rules.action import events as action
from game.ui.events.output import Output, shows
from game.ui.hud.log import HARM, NEWS
from game.ui.sprites.sprays import Spray


@shows(action.ArenaClosed)
def _arena_closed(event: action.ArenaClosed, out: Output) -> None:
    out.play("boss_slam")
    out.log(_("The gates fall. Nobody leaves early."), HARM)


@shows(action.ArenaOpened)
def _arena_opened(event: action.ArenaOpened, out: Output) -> None:
    out.play("door")
    out.log(_("The gates rise."), NEWS)


@shows(action.BroughtIn)
def _brought_in(event: action.BroughtIn, out: Output) -> None:
    out.effects.burst("fx/puff", event.actor.point)
    out.effects.scatter(event.to, "orchid", Spray.ARRIVAL)
    out.effects.ring(event.to, 1, "orchid")


@shows(action.BossRecovered)
def _boss_recovered(event: action.BossRecovered, out: Output) -> None:
    text = _("{boss} can reach nobody, and is healing!").format(boss=out.name(event.boss.kind))
    if not out.banner.has_caption(text):
        out.log(text, HARM)
    out.banner.caption(text)
    out.effects.ring(event.boss.point, 2, "lime")
