"""These functions show the events that only Tabletop has."""

from game.i18n import _
from game.rules.core.events import Who
from game.rules.core.state import MAX_HEROES, middle
from game.rules.tabletop import events as tabletop
from game.ui.events.output import Output, shows
from game.ui.hud.log import HARM, NEWS, PLAIN
from game.ui.names import picture_of_action


@shows(tabletop.TurnBegan)
def _turn_began(event: tabletop.TurnBegan, out: Output) -> None:
    out.turn.hero = out.turn.hero_in_focus = event.hero.id


@shows(tabletop.RoundEnded)
def _round_ended(event: tabletop.RoundEnded, out: Output) -> None:
    out.log_heading(_("The heroes' turns in round {round}:").format(round=event.round))


@shows(tabletop.Rolled, pause=0.4)
def _rolled(event: tabletop.Rolled, out: Output) -> None:
    out.turn.die_is_rolling, out.turn.pips = True, event.pips
    out.play("roll")


@shows(tabletop.Nudged, pause=0.2)
def _nudged(event: tabletop.Nudged, out: Output) -> None:
    out.turn.pips = event.pips
    out.play("roll")
    out.log(_("The die is turned to {pips}."), NEWS, routine=True, pips=event.pips)


@shows(tabletop.Walked)
def _walked(event: tabletop.Walked, out: Output) -> None:
    """Play the footsteps. `TurnAnimation` moves the sprites, because several may walk at once."""
    out.play("step", event.actor.point)


@shows(tabletop.Undone)
def _undone(event: tabletop.Undone, out: Output) -> None:
    out.turn.hero = out.turn.hero_in_focus = event.hero.id
    out.play("back")
    out.log(_("{hero} takes the walk back."), PLAIN, routine=True, hero=event.hero)


@shows(tabletop.Performed, pause=0.3)
def _performed(event: tabletop.Performed, out: Output) -> None:
    kind = out.content.actions[event.action]
    out.texts.add(_(kind.name), event.hero.point, "ice" if event.reaction else "lemon")
    out.effects.burst(picture_of_action(event.action, kind), middle(event.cell), 0.45)
    out.play("assist" if event.reaction else "shove", event.hero.point)
    out.log("{hero}: {action}.", NEWS, routine=True, hero=event.hero, action=_(kind.name))


@shows(tabletop.FeatureStruck, swing=lambda event: (event.hero, Who(MAX_HEROES, "", middle(event.cell))))
def _feature_struck(event: tabletop.FeatureStruck, out: Output) -> None:
    """The swing is all that there is to show. The feature's own event follows it."""


@shows(tabletop.FightBegan)
def _fight_began(event: tabletop.FightBegan, out: Output) -> None:
    hero, foe = event.hero, event.foe
    out.scene.actor(hero).face(foe.point[0] - hero.point[0])
    out.scene.actor(foe).face(hero.point[0] - foe.point[0])
    out.play("fight", hero.point)
    out.log(_("A fight: {hero} and {foe}."), NEWS, routine=True, hero=hero, foe=foe)


@shows(tabletop.Fled)
def _fled(event: tabletop.Fled, out: Output) -> None:
    out.effects.burst("fx/puff", event.hero.point)
    out.play("flee", event.hero.point)
    out.log(_("{hero} breaks off the fight."), PLAIN, routine=True, hero=event.hero)


@shows(tabletop.Enraged)
def _enraged(event: tabletop.Enraged, out: Output) -> None:
    out.texts.add("!!", event.monster.point, "negroni")
    out.play("charge", event.monster.point)
    out.log(_("{monster} is enraged, and moves further."), HARM, monster=event.monster)


@shows(tabletop.MarkLingered)
def _mark_lingered(event: tabletop.MarkLingered, out: Output) -> None:
    out.log(_("{hero} is still marked, and must move after rolling."), HARM, routine=True, hero=event.hero)
