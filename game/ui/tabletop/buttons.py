"""These functions list Tabletop's action and reaction buttons, with what each does."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.rules.core.commands import Command, Refusal
from game.rules.core.state import Hero
from game.rules.tabletop import Assist, TabletopDungeon, actions, outcomes
from game.ui.hud.action_bar import Button, action_lines
from game.ui.hud.forecasts import outcome_lines
from game.ui.names import picture_of_action
from game.ui.refusals import refusal_text
from game.ui.tabletop.cursor import Cursor
from game.ui.tabletop.options import ALONE
from game.ui.tabletop.reactions import Readied
from game.ui.widgets.canvas import Line


def action_buttons(dungeon: TabletopDungeon, cursor: Cursor, choose: Callable[[str], None]) -> list[Button]:
    hero, usable = dungeon.current, cursor.options.usable_actions

    def about(action: str) -> list[Line]:
        if action == ALONE:
            return [(_("Walk alone"), "lemon"), _("While no enemy is alert, a walk leads the whole party.")]
        obstacle = actions.obstacle_to(dungeon, hero, action) or Refusal.OUT_OF_RANGE
        why = _("Roll the die first.") if obstacle is Refusal.NOT_NOW else refusal_text(obstacle)
        return action_lines(dungeon.content, dungeon.content.actions[action]) + (
            [] if action in usable else [(why, "rose")]
        )

    looks = {
        action: (picture_of_action(action, kind), kind.cost)
        for action, kind in actions.known_to(dungeon, hero).items()
        if kind.use != "reaction"
    }
    looks |= {ALONE: ("action/lead", 0)} if ALONE in usable else {}
    return [
        Button(
            each, *look, each in usable, each == cursor.action, partial(choose, each), partial(about, each)
        )
        for each, look in looks.items()
    ]


def reaction_buttons(
    dungeon: TabletopDungeon, hero: Hero, readied: Readied, cursor: Cursor, send: Callable[[Command], None]
) -> list[Button]:
    """Return a hero's reaction buttons. One click readies a reaction, and a second gives or cancels it."""

    def press(action: str) -> None:
        if readied.choices.pop(hero.id, "") != action:
            readied.choices[hero.id] = action
        elif Assist(hero.id, action) in cursor.reactions_now:
            send(Assist(hero.id, action))

    def about(action: str) -> list[Line]:
        lines = action_lines(dungeon.content, dungeon.content.actions[action])
        if Assist(hero.id, action) in cursor.reactions_now:
            lines += outcome_lines(dungeon, outcomes.odds_of(dungeon, [Assist(hero.id, action)]), None)
            return [*lines, (_("Click to ready it for the blow, and again to give it now."), "gold")]
        if not hero.standing:
            return [*lines, (_("Click to ready it. It is given before a blow, in every turn."), "gold")]
        return [*lines, (_("Click to ready it. It is given before a blow, if it is in range."), "gold")]

    return [
        Button(
            f"{action} {hero.id}",
            picture_of_action(action, dungeon.content.actions[action]),
            0,
            Assist(hero.id, action) in cursor.reactions_ahead(),
            readied.choices.get(hero.id) == action,
            partial(press, action),
            partial(about, action),
        )
        for action in readied.available_to(hero)
    ]
