"""These bots play Tabletop. Each plays one floor, and gives one command at a time."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from game.autowalk.approach import approach
from game.autowalk.march import keeps_up
from game.bots.agenda import Agenda, Pace
from game.bots.knowledge import wants_to_use, warned_cells
from game.bots.shopping import Shopper, wants_item
from game.bots.tabletop.appraisal import Appraisal, Style, drink_for
from game.bots.tabletop.positions import cell_to_lead_to, distance_from_task, known_route_to
from game.bots.tabletop.tactics import Tactics
from game.bots.tasks import Task, needs_a_well
from game.level.model import Cell, steps_apart
from game.level.pathfinding import UNREACHABLE, Route
from game.rng import Rng
from game.rules.core.commands import Command, EnterPortal, Interact, SwapItem
from game.rules.core.interacting import portal_at_hand
from game.rules.core.inventory import item_underfoot
from game.rules.core.known_floor import hazard_cells, is_leaving
from game.rules.core.quests import open_steps
from game.rules.core.state import Feature, Hero
from game.rules.tabletop import (
    DrawWater,
    GoNext,
    Lead,
    Pass,
    RollDie,
    Strike,
    TabletopDungeon,
    Walk,
    order,
    situation,
)
from game.rules.tabletop.choices import commands_on_the_spot, legal_commands
from game.rules.tabletop.lead import can_lead, is_gathered
from game.rules.tabletop.moves import walks_of_hero

_PATIENCE = 120
_COST_OF_A_STEP = 0.2
# Caution halves with every so many rounds in which nothing is gained, so that no stand-off lasts.
_ROUNDS_A_HALVING = 3
# Once its caution is down to this share, the bot would rather fall than keep running.
_LEAST_CAUTION = 0.05
_CELLS_TRIED = 16
_HUNTING_RANGE = 9
# The bot drinks when it is this near to an enemy, even one that has not seen it.
_DRINKING_RANGE = 6
_HAZARD_STEPS = 9
_ALMOST_THERE = 4
_EXCHANGES_A_TURN = 2
# An ally who has watched so many rolls is given the die first.
_LONG_WAIT = 3
# Each roll that the allies are kept waiting costs so many points of damage. It is never worth a hero's fall.
_COST_OF_A_DELAY, _MOST_COST_OF_DELAY = 4, 7
# Every step is paid for with rolls, so the bot goes less far out of its way than in Action.
_LONGEST_DETOUR = 10
# Every few steps cost a roll, which a little more shopping is not worth.
_PURSE_FOR_A_LONG_WALK = 60


class Careful:
    """This bot fights when the trade is good, runs when it is not, and shops, drinks and raises."""

    style = Style()

    def __init__(self, rng: Rng, shopper: Shopper | None = None) -> None:
        self._shopper = shopper or Shopper()
        self._agenda: Agenda | None = None
        self._progress: tuple[int, ...] = ()
        self._progress_round = self._exchanges = 0
        self._waits = Counter[int]()
        """This counts the rolls that each hero has watched since their own last one."""

    def decide(self, dungeon: TabletopDungeon, people: Collection[int] = ()) -> Command | None:
        """Return a bot's command. Bots follow the people's heroes, and leave them the purse and portal."""
        hero, phase = dungeon.current, dungeon.floor.turn.phase
        leader = next((each for each in dungeon.party.standing if each.id in people), None)
        allies = [each for each in dungeon.party.heroes if each.id not in people]
        if hero.id in people:
            foe = situation.opponent(dungeon) if phase != "roll" else None
            return Tactics(dungeon, self.style).reaction(allies, Strike(hero.id, foe.id)) if foe else None
        if not situation.in_a_fight(dungeon) and (chore := self._chore(dungeon, leader)):
            return chore
        if phase == "roll":
            return self._begin_exchange(dungeon, leader)
        barrel = self._agenda.barrel_to_break() if self._agenda and not leader and can_lead(dungeon) else None
        if barrel and (deeds := approach(dungeon, barrel, walks_of_hero(dungeon))):
            return deeds[0]
        caution_left, has_allies = self._caution_left(dungeon), len(dungeon.party.standing) > 1
        delay = self._exchanges if leader else max(self._exchanges, self._extra_wait(dungeon))
        care_for_allies = caution_left if has_allies else 0
        style = replace(
            self.style,
            caution=self.style.caution * caution_left,
            heeds_forecasts=self.style.heeds_forecasts and caution_left > _LEAST_CAUTION,
            wish_to_hand_over=care_for_allies * min((delay + 1) / _EXCHANGES_A_TURN, 1),
            cost_of_delay=care_for_allies * min(_COST_OF_A_DELAY * delay, _MOST_COST_OF_DELAY),
        )
        if phase == "act":
            return Tactics(dungeon, style).next_deed(allies)
        return self._move(dungeon, style, leader)

    def _begin_exchange(self, dungeon: TabletopDungeon, leader: Hero | None) -> Command:
        """Roll or pass, or else give the die to an ally who has been kept waiting.

        A companion leaves the order of turns to the people.
        """
        hero, waits = dungeon.current, self._waits
        if self.style.acts and not (leader or order.has_begun(dungeon) or can_lead(dungeon)):
            longest = max([hero, *order.yet_to_go(dungeon)], key=lambda each: waits[each.id])
            if longest is not hero and waits[longest.id] >= _LONG_WAIT:
                return GoNext(hero.id, longest.id)
        self._exchanges = self._exchanges + 1 if dungeon.foe else 0
        passes = self._needs_no_roll(dungeon, leader)
        self._waits = Counter({h.id: waits[h.id] + 1 for h in dungeon.party.standing if h is not hero})
        return Pass(hero.id) if passes else RollDie(hero.id)

    def _extra_wait(self, dungeon: TabletopDungeon) -> int:
        """Return by how many rolls an ally's wait would exceed a plain round's, if this turn ended now."""
        queue = dict.fromkeys(hero.id for hero in (*order.yet_to_go(dungeon), *dungeon.party.standing))
        del queue[dungeon.current.id]
        waits = [self._waits[hero] + place for place, hero in enumerate(queue)]
        return max(max(waits, default=0) - len(waits), 0)

    def _move(self, dungeon: TabletopDungeon, style: Style, leader: Hero | None) -> Command:
        hero, walks, warned = dungeon.current, walks_of_hero(dungeon), warned_cells(dungeon)
        task, route = self._destination(dungeon, leader)
        appraisal, hazards = Appraisal(dungeon, style, walks), hazard_cells(dungeon)

        def worth(cell: Cell) -> float:
            # The route counts a hazard too, so one is crossed only when there is no cheaper way.
            detour = _HAZARD_STEPS * (
                sum(each in hazards for each in walks[cell] if steps_apart(each, task.cell) > 1)
                + (cell in warned)
            )
            return appraisal.worth_of(cell) - _COST_OF_A_STEP * (
                distance_from_task(dungeon, task, route, cell) + detour
            )

        best = sorted(walks, key=worth, reverse=True)[:_CELLS_TRIED]
        end = best[0]
        if style.heeds_forecasts and situation.pieces_in_view(dungeon):
            end = next(filter(Tactics(dungeon, style).can_survive_on, best), end)
        if leader is None and can_lead(dungeon):
            fights = situation.targets_from(dungeon, end)
            return Lead(hero.id, end if fights else cell_to_lead_to(dungeon, task, route, end), not fights)
        return Walk(hero.id, end, keeps_turn=style.acts and dungeon.is_contested())

    def _needs_no_roll(self, dungeon: TabletopDungeon, leader: Hero | None) -> bool:
        """Return whether to pass in peace: the hero is by the leader, or another is nearer the task."""
        if leader:
            is_idle = (
                len(dungeon.party.standing) == len(dungeon.party.heroes) or not dungeon.floor.raisings_left
            )
            return is_idle and can_lead(dungeon) and keeps_up(dungeon, dungeon.current, leader)
        if not can_lead(dungeon) or not (plan := self._plans(dungeon).current()):
            return False
        task, route = plan
        steps = {h.id: route.steps_from(h.cell) for h in dungeon.party.standing if h.id in task.heroes}
        least = min(steps.values())
        is_near = least <= _ALMOST_THERE and task.purpose not in ("explore", "boss")
        return is_near and steps.get(dungeon.current.id, UNREACHABLE) > least

    def _chore(self, dungeon: TabletopDungeon, leader: Hero | None) -> Command | None:
        hero = dungeon.current
        for command in commands_on_the_spot(dungeon):
            if self._wants(dungeon, command, leader):
                return command
        if not self.style.drinks:
            return None
        if leader is None and (order := self._shopper.order(dungeon, hero)):
            return order
        return drink_for(dungeon) if _is_in_danger(dungeon, hero) else None

    def _wants(self, dungeon: TabletopDungeon, command: Command, leader: Hero | None) -> bool:
        match command:
            case SwapItem():
                item = item_underfoot(dungeon, dungeon.current)
                return item is not None and wants_item(dungeon, dungeon.current, item.kind)
            case Interact(feature=feature):
                # A companion leaves bargains and chests to the people.
                return leader is None and self._would_use(dungeon, dungeon.feature(feature))
            case DrawWater():
                return self.style.drinks and needs_a_well(dungeon, dungeon.current)
            case EnterPortal():
                plan = None if leader else self._plans(dungeon).current()
                at_hand = portal_at_hand(dungeon, dungeon.current)
                return plan is not None and (plan[0].purpose, plan[0].cell) == ("portal", at_hand)
        return self.style.drinks

    def _would_use(self, dungeon: TabletopDungeon, thing: Feature) -> bool:
        hero = dungeon.current
        if wants_to_use(dungeon, hero, thing):
            return True
        if not dungeon.traits_of(thing).moves:
            return False
        agenda = self._plans(dungeon)
        return agenda.current() is not None and thing in (
            agenda.block_to_push(hero),
            agenda.person_to_visit(hero),
        )

    def _destination(self, dungeon: TabletopDungeon, leader: Hero | None) -> tuple[Task, Route]:
        hero = dungeon.current
        if dungeon.floor.raisings_left and self.style.drinks and not is_leaving(dungeon):
            for fallen in dungeon.party.heroes:
                if not fallen.standing and hero.distance_to(fallen.point) <= _HUNTING_RANGE:
                    return Task("raise", fallen.cell, (hero.id,)), known_route_to(dungeon, fallen.cell)
        foes = [
            p
            for p in situation.pieces_in_view(dungeon)
            if p.alert
            and p.distance_to(hero.point) <= _HUNTING_RANGE
            and dungeon.could_walk_between(hero.cell, p.cell)
        ]
        # A party that must hold an area for a time lets its foes come to it.
        holds = leader is None and any(step.within and step.time for _name, step in open_steps(dungeon))
        if foes and not holds:
            cell = min(foes, key=lambda piece: piece.distance_to(hero.point)).cell
            if self._agenda:
                self._agenda.reconsider()
            return Task("boss", cell, (hero.id,)), known_route_to(dungeon, cell)
        if leader is None and (plan := self._plans(dungeon).current()):
            return plan
        cell = (leader or hero).cell
        return Task("explore", cell, ()), known_route_to(dungeon, cell)

    def _plans(self, dungeon: TabletopDungeon) -> Agenda:
        if self._agenda is None:
            users = dungeon.floor.well_users
            pace = Pace(
                _PATIENCE,
                has_water=lambda hero, _well: hero.id not in users,
                longest_detour=_LONGEST_DETOUR,
                is_gathered=is_gathered,
                purse_for_a_long_walk=_PURSE_FOR_A_LONG_WALK,
            )
            self._agenda = Agenda(dungeon, pace, self._shopper, self.style.drinks)
        return self._agenda

    def _caution_left(self, dungeon: TabletopDungeon) -> float:
        """Return the share of its caution that the bot keeps, which falls while a fight gains nothing."""
        progress = (
            dungeon.party.kills,
            sum(piece.stats.health - piece.health for piece in situation.pieces_in_view(dungeon)),
        )
        if not self._progress or progress[0] > self._progress[0] or progress[1] > self._progress[1]:
            self._progress, self._progress_round = progress, dungeon.floor.round
        if not any(piece.alert for piece in situation.pieces_in_view(dungeon)):
            self._progress, self._progress_round = progress, dungeon.floor.round
        return 0.5 ** min((dungeon.floor.round - self._progress_round) // _ROUNDS_A_HALVING, 20)


class Plain(Careful):
    """This bot uses no action and no reaction. It exists to show what they are worth."""

    style = Style(acts=False)


class Reckless(Careful):
    """This bot makes for the boss, and hits whatever is in the way until one of them drops."""

    style = Style(caution=0, drinks=False, acts=False, heeds_forecasts=False)


class HitAndRun(Careful):
    """This bot strikes once and then flees. It exists to show that this is no better than standing."""

    style = Style(stands=False)


class Random:
    def __init__(self, rng: Rng, shopper: Shopper | None = None) -> None:
        self._rng = rng

    def decide(self, dungeon: TabletopDungeon, people: Collection[int] = ()) -> Command | None:
        commands = [command for command in legal_commands(dungeon) if command.hero not in people]
        return self._rng.choice(commands) if commands else None


def _is_in_danger(dungeon: TabletopDungeon, hero: Hero) -> bool:
    """Say whether a hero is near an enemy, or so weak that a trap or a fire could fell them."""
    return 3 * hero.health <= dungeon.stats(hero).health or any(
        piece.alert or piece.distance_to(hero.point) <= _DRINKING_RANGE
        for piece in situation.pieces_in_view(dungeon)
    )
