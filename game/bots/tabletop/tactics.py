"""A bot tries each blow, action and reaction on a copy of the floor, so it can use a pack's too."""

import math
from collections.abc import Iterable, Iterator, Sequence

from game.bots.tabletop.appraisal import (
    CHANCE_OF_A_LATER_BLOW,
    WORTH_OF_A_FRESH_FIGHTER,
    WORTH_OF_A_KILL,
    WORTH_OF_A_PIP,
    Style,
    drink_for,
)
from game.level.model import Cell, steps_apart
from game.rules.core import features
from game.rules.core.combat import damage_through
from game.rules.core.commands import Command, RefusalError
from game.rules.core.hazards import is_hazard
from game.rules.core.state import FULL_CHARGE, Hero
from game.rules.tabletop import (
    Assist,
    EndTurn,
    HandOver,
    Perform,
    Piece,
    Strike,
    TabletopDungeon,
    Walk,
    actions,
    handover,
    situation,
)
from game.rules.tabletop.choices import skill_commands
from game.rules.tabletop.commands import Target
from game.rules.tabletop.dispatch import carry_out
from game.rules.tabletop.monsters import moves_this_round
from game.rules.tabletop.trial import Trial

# Worths are counted in points of damage dealt.
_WORTH_OF_HEALTH = 4
# This comes on top of all that a standing hero's health is worth.
_COST_OF_FALLING = 9
_MORE_THAN_ANY_HARM = 10_000
_WORTH_OF_A_POTION = 1.5
_WORTH_OF_A_SKILL = 2.5
_WORTH_OF_A_DOUBLE_HIT = 1.5
# An action or a reaction is used only if it gains more than this.
_LEAST_GAIN = 0.05
_TARGETS_TRIED = 2
_BARREL_RANGE = 3


class Tactics:
    """Tactics choose for a hero who has walked, and for their allies. They are good for one decision."""

    def __init__(self, dungeon: TabletopDungeon, style: Style) -> None:
        self._dungeon, self._style, self._hero = dungeon, style, dungeon.current
        self._foes = situation.pieces_in_view(dungeon)
        self._best_plan_is_fatal = False
        """This is set once the best plan has proved fatal. Trials then run on through the round's end."""

    def next_deed(self, allies: Sequence[Hero]) -> Command:
        """Return the first command of the best plan. Like a player, it heeds a forecast of its own fall."""
        plan = self._plan(allies)
        if self._style.heeds_forecasts and self._is_fatal(*plan):
            self._best_plan_is_fatal = True
            plan = self._plan(allies)
        return plan[0]

    def can_survive_on(self, cell: Cell) -> bool:
        """Say whether the hero could walk to a cell, and then end the exchange without falling."""
        trial = self._try([Walk(self._hero.id, cell, keeps_turn=True)], whole_round=True)
        if not trial.hero(self._hero.id).standing:
            return False
        there = Tactics(trial, self._style)
        return trial.floor.turn.phase == "roll" or not all(map(there._is_fatal, there._endings()))

    def _is_fatal(self, *commands: Command) -> bool:
        return not self._try(commands, whole_round=True).hero(self._hero.id).standing

    def _plan(self, allies: Sequence[Hero]) -> list[Command]:
        """Return the best ending, after a quick action or an ally's reaction if one improves it."""
        options = list(self._action_commands(self._hero))
        kinds = self._dungeon.content.actions
        quick = [each for each in options if kinds[each.action].use == "quick"]
        endings = [*self._endings(), *(each for each in options if each not in quick)]
        worth, ending = max(((self._worth(each), each) for each in endings), key=lambda pair: pair[0])
        first = self._best(quick, ending, worth) or self.reaction(allies, ending, worth)
        return [first, ending] if first else [ending]

    def reaction(self, allies: Iterable[Hero], ending: Command, worth: float | None = None) -> Command | None:
        """Return the allies' best reaction, given how the fighter is going to end the exchange."""
        others = (ally for ally in allies if ally is not self._hero)
        if not (reactions := [each for ally in others for each in self._action_commands(ally)]):
            return None
        return self._best(reactions, ending, self._worth(ending) if worth is None else worth)

    def _best(self, openers: Iterable[Command], ending: Command, to_beat: float) -> Command | None:
        tried = [(self._worth(each, ending), each) for each in openers]
        worth, best = max(tried, key=lambda pair: pair[0], default=(-math.inf, None))
        return best if worth > to_beat + _LEAST_GAIN else None

    def _endings(self) -> Iterator[Command]:
        dungeon, hero = self._dungeon, self._hero
        targets = situation.targets_from(dungeon, hero.cell)
        yield from (Strike(hero.id, piece.id) for piece in targets)
        if self._style.acts:
            yield from (HandOver(hero.id, ally.id) for ally in handover.allies_to_hand_over_to(dungeon))
        if not targets:
            yield EndTurn(hero.id)
        for barrel in situation.breakables_from(dungeon, hero.cell):
            if features.can_be_broken_through(dungeon, barrel) and any(
                steps_apart(piece.cell, barrel.cell) <= _BARREL_RANGE for piece in self._foes
            ):
                yield Strike(hero.id, barrel.id)
        if situation.in_a_fight(dungeon):
            yield from skill_commands(dungeon, targets)
        if self._style.drinks and situation.in_a_fight(dungeon) and (drink := drink_for(dungeon)):
            yield drink

    def _action_commands(self, hero: Hero) -> Iterator[Perform | Assist]:
        """Yield a hero's actions, each aimed at the few of its targets that are nearest to an enemy."""
        for option in actions.options(self._dungeon, hero) if self._style.acts and self._foes else ():
            near = sorted(option.targets, key=self._steps_to_a_foe)
            yield from (option.command(hero.id, target) for target in near[:_TARGETS_TRIED])

    def _steps_to_a_foe(self, target: Target) -> int:
        return 0 if isinstance(target, int) else min(steps_apart(target, piece.cell) for piece in self._foes)

    def _try(self, commands: Sequence[Command], whole_round: bool) -> Trial:
        """Give some commands on a trial. If one makes the next impossible, the hero does nothing more."""
        trial = Trial(self._dungeon)
        trial.stops_at_round_end = not whole_round

        def give() -> None:
            for command in commands:
                if trial.floor.turn.phase != "roll" and trial.party.standing:
                    try:
                        carry_out(trial, command)
                    except RefusalError:
                        carry_out(trial, EndTurn(self._hero.id))

        trial.attempt(give)
        return trial

    def _worth(self, *commands: Command) -> float:
        """Score what some commands would lead to."""
        trial = self._try(commands, whole_round=self._best_plan_is_fatal)
        falls = self._best_plan_is_fatal and not trial.hero(self._hero.id).standing
        harm = sum(_harm_done(trial, piece) for piece in self._foes)
        owed = WORTH_OF_A_PIP * sum(trial.floor.owed.values())
        blows = _later_blows(trial)
        fights_on = trial.foe is not None and trial.floor.turn.hero == self._hero.id
        style = self._style
        delay = style.wish_to_hand_over * WORTH_OF_A_FRESH_FIGHTER + style.cost_of_delay if fights_on else 0
        return (
            harm
            - owed
            - delay
            - (_MORE_THAN_ANY_HARM if falls else 0)
            + sum(self._worth_of_condition(trial, hero, blows[hero.id]) for hero in trial.party.heroes)
        )

    def _worth_of_condition(self, trial: Trial, hero: Hero, later: float) -> float:
        """Score a hero's condition. A point of health is worth more when there is little left."""
        if not hero.standing:
            return -self._style.caution * _COST_OF_FALLING
        burning = sum(hero.statuses.get(status, 0) for status in trial.content.statuses_with["ignites"])
        later += burning + is_hazard(trial, hero.cell) + trial.has_trait(hero, "stops_moving") / 2
        health = max(hero.health + hero.temporary_health - later, 0)
        return (
            self._style.caution * _WORTH_OF_HEALTH * math.log(health + 1)
            + _WORTH_OF_A_POTION * (hero.potions + hero.elixirs)
            + _WORTH_OF_A_SKILL * hero.charge / FULL_CHARGE
            + _WORTH_OF_A_DOUBLE_HIT * trial.has_trait(hero, "doubles_hit")
        )


def _harm_done(trial: Trial, before: Piece) -> float:
    piece = trial.piece(before.id)
    if piece is None:
        return before.health + WORTH_OF_A_KILL
    lasting = sum(trial.content.statuses[status].worth * beats for status, beats in piece.statuses.items())
    return before.health - piece.health + min(lasting, piece.health / 2)


def _later_blows(trial: Trial) -> list[float]:
    """Estimate the damage that each hero will take at the end of the round."""
    blows = [0.0] * len(trial.party.heroes)
    for piece in trial.floor.monsters:
        if piece.alert and not piece.boss and not trial.has_trait(piece, "stops_acting"):
            walks = moves_this_round(trial) and not trial.has_trait(piece, "stops_moving")
            reach = piece.stats.range + (trial.speed(piece) if walks else 0)
            near = [hero for hero in trial.party.standing if steps_apart(hero.cell, piece.cell) <= reach]
            if near:
                hero = next((hero for hero in near if hero.id == piece.quarry), near[0])
                armour = piece.stats.attack if trial.has_trait(hero, "shields") else trial.stats(hero).armour
                blows[hero.id] += CHANCE_OF_A_LATER_BLOW * damage_through(piece.stats.attack, armour)
    return blows
