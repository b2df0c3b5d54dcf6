"""Tips appear when they are first needed, and then stay away for good."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache

from game.i18n import N_, _
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.features import is_unused
from game.rules.core.interacting import features_at_hand
from game.rules.core.nearby import features_near
from game.rules.core.state import FULL_CHARGE, Hero
from game.rules.vocabulary.questions import explodes
from game.storage.profile import Profile
from game.ui.hud import bar, overlay
from game.ui.input import Control, Input
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.keyed_text import KeyedText
from game.ui.widgets.placing import place_notice
from game.ui.widgets.repainting import painted_on_change

TIPS = {
    "walk": N_(
        "Walk with {up}{left}{down}{right}. Aim and shoot with the mouse, or shoot with {fire} and {ice}."
    ),
    "roll": N_(
        "Roll the die with {roll}. Then click a cell, or pick it with {up}{left}{down}{right} and {confirm}."
    ),
    "lead": N_("While no enemy is alert, one roll leads the whole party."),
    "fight": N_("Pick an enemy to walk up and strike. Red stripes show where enemies can hit."),
    "actions": N_("What you do not walk of a roll buys actions. Pick one with {action}, then its target."),
    "reactions": N_("Allies can react once a round. Ready a reaction beside your card, or with your key."),
    "intents": N_("Orange shows where each enemy will go at the round's end, and whom it will hit."),
    "skill": N_("Your skill is charged. Use it with {skill}."),
    "dash": N_("Dash with {dash}. Nothing can hurt you while it lasts."),
    "dodge": N_("Red stripes show what is about to be hit. Leave them, or dash."),
    "marks": N_("The boss will strike the red cells after your move. Stop on any other cell to avoid it."),
    "raise": N_("An ally is down. Stand next to them to raise them."),
    "shop": N_("Walk onto the shop's rug to spend coins. Nobody can hurt you there."),
    "bar": N_("You carry a spirit and a mixer. The shop will mix them into a drink that fights for you."),
    "well": N_("The well restores all health."),
    "trap": N_("Traps hurt monsters too. Step round them, and lead enemies across."),
    "barrel": N_("Strike a barrel from afar when enemies stand beside it."),
    "secret": N_("A draught comes through a cracked wall nearby. Walk into it."),
    "lock": N_("A lock shows the key that opens it. The key lies on this floor."),
    "grass": N_("Tall grass hides whoever stands in it, and it burns."),
    "champion": N_("A champion has a trait of its own, and leaves a prize."),
    "boon": N_("A boon is on offer. Choose it with {inventory} whenever you like."),
    "portal": N_("The portal is open. Take it when you are ready."),
}
_ON_A_PAD = {
    "walk": N_("Walk with the left stick and aim with the right. Shoot with {fire} and {ice}."),
    "roll": N_("Roll the die with {roll}. Then pick a cell with the stick and {confirm}."),
    "reactions": N_("Allies can react once a round. Ready a reaction with {march}, before the roll."),
}
_OF_THE_FLOOR = ("trap", "barrel", "secret", "lock", "grass", "champion")
_OF_BOTH_MODES = (*_OF_THE_FLOOR, "boon", "skill", "raise", "bar", "shop", "well", "portal")
_SECONDS, _SECONDS_TO_READ, _SECONDS_AFTER_A_MOVE = 7.0, 3.0, 0.5
_SECONDS_BETWEEN_CHECKS = 0.25
_NEAR = 4
_SIDE_TOP, _SIDE_WIDTH, _WIDEST = 41, 136, 280


class Tips:
    def __init__(self, profile: Profile, hub: Input, own: Sequence[str], waits_for_a_move: bool) -> None:
        """Prepare the tips of both modes, and the `own` tips that only this mode has.

        With `waits_for_a_move`, a tip that still applies stays until the player has made a move.
        """
        self._waits_for_a_move, self._is_held = waits_for_a_move, False
        self._profile, self._hub, self._names = profile, hub, {*own, *_OF_BOTH_MODES}
        self._showing, self._seconds_left = "", 0.0
        self._next_check_in = 0.0

    def paint(self, canvas: Canvas, hero: Hero, at_the_side: bool) -> None:
        """Paint the tip: at the side, where it hides no cell, or else see-through and near the middle."""
        if self._seconds_left <= 0:
            return
        device = self._hub.device_of([hero.id])
        text = _((TIPS | _ON_A_PAD if device.is_pad else TIPS)[self._showing])
        keys = []
        for control in _controls_in(text):
            pressed = Control.MARCH if device.is_pad and control is Control.ACTION else control
            keys.append((control.value, self._hub.label(pressed, device)))
        room = _SIDE_WIDTH if at_the_side else min(canvas.width - 220, _WIDEST)
        words = _words_of(text, tuple(keys), room)
        box = Box(overlay.MARGIN - 2, _SIDE_TOP, words.width + 10, words.height + 6)
        if not at_the_side:
            box = box._replace(
                x=(canvas.width - box.width) // 2, y=canvas.height - bar.HEIGHT - box.height - 5
            )
        _paint_tip(canvas, place_notice(canvas, box), text, tuple(keys), room, 235 if at_the_side else 70)

    def note_move(self) -> None:
        self._is_held = False

    def update(self, seconds: float, dungeon: AnyDungeon, hero: Hero, can_act: Callable[[], object]) -> None:
        """Let time pass. A tip shows only once, so none begins while the player waits or lies fallen."""
        self._seconds_left = max(
            self._seconds_left - seconds, _SECONDS_AFTER_A_MOVE if self._is_held else -math.inf
        )
        self._next_check_in -= seconds
        if 0 < self._seconds_left < _SECONDS - _SECONDS_TO_READ and self._next_check_in <= 0:
            self._next_check_in = _SECONDS_BETWEEN_CHECKS
            if self._showing not in _needed(dungeon, hero):
                self._seconds_left, self._is_held = 0, False
        if (self._seconds_left < -1 or not self._showing) and can_act():
            needed = (name for name in _needed(dungeon, hero) if name in self._names)
            fresh = next(filter(self._profile.show_hint, needed), None)
            self._showing, self._seconds_left = fresh or "walk", _SECONDS if fresh else -0.5
            self._is_held = self._waits_for_a_move and fresh is not None


@cache
def _controls_in(text: str) -> list[Control]:
    return [control for control in Control if f"{{{control.value}}}" in text]


@lru_cache(maxsize=4)
def _words_of(text: str, keys: tuple[tuple[str, str], ...], room: int) -> KeyedText:
    return KeyedText(text, dict(keys), room)


@painted_on_change
def _paint_tip(
    canvas: Canvas, box: Box, text: str, keys: tuple[tuple[str, str], ...], room: int, alpha: int
) -> None:
    canvas.panel(*box, "plain", alpha)
    _words_of(text, keys, room).paint(canvas, box.x + 5, box.y + 3, "lemon")


def _needed(dungeon: AnyDungeon, hero: Hero) -> Iterator[str]:
    """Yield the names of the tips that apply now, the most pressing first."""
    if dungeon.party.visit:
        return
    floor = dungeon.floor
    foes = list(filter(dungeon.is_in_view, floor.monsters))
    near = [each for each in features_near(dungeon, hero.point, _NEAR) if is_unused(dungeon, each)]
    ground = dungeon.ground_at(hero.cell)
    at_hand = features_at_hand(dungeon, hero)
    health = hero.health / dungeon.stats(hero).health
    needs = {
        **dict.fromkeys(("roll", "walk"), True),
        "marks": any(foe.boss and foe.alert for foe in foes),
        "dash": any(foe.alert for foe in foes),
        "dodge": any(foe.threat and foe.threat.cells for foe in foes),
        "raise": floor.raisings_left > 0 and len(dungeon.party.standing) < len(dungeon.party.heroes),
        "boon": bool(hero.offer),
        "fight": bool(foes),
        "actions": bool(foes and dungeon.content.actions),
        "lead": len(dungeon.party.standing) > 1 and not foes,
        "reactions": bool(foes and dungeon.content.actions) and len(dungeon.party.standing) > 1,
        "intents": any(foe.alert for foe in foes),
        "skill": hero.charge >= FULL_CHARGE and bool(foes) and dungeon.party.kills > 1,
        "champion": any(foe.champion for foe in foes),
        "trap": any(dungeon.traits_of(each).is_trap for each in near),
        "barrel": bool(foes)
        and any(explodes(dungeon, each) for each in near if dungeon.traits_of(each).is_only_struck),
        "lock": any(each.marker.key for each in at_hand),
        "secret": any(each.marker.secret for each in at_hand),
        "grass": ground is not None and ground.hides,
        "shop": not dungeon.visible.isdisjoint(dungeon.shop_cells),
        "well": health < 1 and not dungeon.visible.isdisjoint(dungeon.wells),
        "bar": bool(dungeon.party.ingredients and dungeon.party.kills and dungeon.shop_cells)
        and not (hero.drinks or foes),
        "portal": floor.portal_open
        and not dungeon.visible.isdisjoint(set(dungeon.portals) - dungeon.doorways),
    }
    yield from (name for name, needed in needs.items() if needed)
