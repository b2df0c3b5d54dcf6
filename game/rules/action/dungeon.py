"""This dungeon is an Action floor in play. It decides what the shared rules leave to each mode."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

import msgspec

from game.content import Registry
from game.content.attacks import Attack
from game.content.tuning import ActionTuning
from game.level.arenas import arenas_of
from game.level.model import Cell
from game.rules.action.physics import Physics
from game.rules.action.state import STILL, ActionFloor, Mob, steps
from game.rules.core.cells import refresh_view
from game.rules.core.dungeon import Dungeon
from game.rules.core.loot import draw_coins, draw_item, drop
from game.rules.core.phases import call_escort, escort_of, is_sheltered, wave_size
from game.rules.core.state import Actor, Hero, Monster, Party, middle

# Monsters further than this from the party, along either axis, sleep.
WAKING_RADIUS = 26
FLICKER_STEPS = steps(2)
GRACE_STEPS = steps(0.5)
ROAR_STEPS = steps(1.5)


class AttackOption(NamedTuple):
    """A monster may choose this attack."""

    number: int
    """This is the attack's place in `all_attacks`."""
    attack: Attack
    farthest: float
    """The attack is not worth trying beyond this distance."""


class EscortLeft(NamedTuple):
    enemies: int
    wave: int
    waves: int


class ActionDungeon(Dungeon[ActionFloor]):
    mode = "action"
    tuning: ActionTuning
    reach = 1.5
    pulses_a_beat = 3
    tracking_radius = WAKING_RADIUS

    def __init__(self, content: Registry, party: Party, floor: ActionFloor) -> None:
        super().__init__(content, party, floor)
        self.physics = Physics(self.grid, self.wells, self.shop_cells)
        self.mobs = {mob.id: mob for mob in floor.monsters}
        self.arenas = [(arena, frozenset(arena.cells)) for arena in arenas_of(self.level)]
        """This pairs each arena of the level with the cells that it covers."""
        self.hero_cells: list[Cell] = []
        """The heroes stood on these cells when the fog and the walls were last brought up to date."""
        self.attack_options: dict[tuple[str, int, int], list[AttackOption]] = {}
        """This lists the attacks that monsters can choose from, by their kind, phase and range."""
        self.moving_ground = [n for n, kind in enumerate(content.ground.values(), 1) if kind.carries]
        """The kinds of ground with these numbers move whoever stands on them."""
        self._patience = steps(self.tuning.patience)
        for mob in floor.monsters:
            if not mob.asleep:
                self.physics.add(mob)
                self.physics.drive(mob, mob.heading)
        refresh_view(self)

    def on_cell_changed(self, cell: Cell) -> None:
        super().on_cell_changed(cell)
        self.physics.rebuild_walls(cell)

    def on_level_changed(self) -> None:
        super().on_level_changed()
        self.physics.rebuild_all(self.wells, self.shop_cells)

    def dismiss(self, monster: Monster) -> bool:
        self.forget(monster)
        return super().dismiss(monster)

    def on_state_changed(self, floor_fields: Collection[str], heroes: Iterable[int]) -> None:
        super().on_state_changed(floor_fields, heroes)
        self.mobs = {mob.id: mob for mob in self.floor.monsters}

    def add_monster(self, monster: Monster) -> Mob:
        mob = self.mobs[monster.id] = Mob(**msgspec.structs.asdict(monster))
        self.floor.monsters.append(mob)
        self.physics.add(mob)
        return mob

    def forget(self, monster: Monster) -> None:
        """Take a monster out of the caches."""
        mob = self.mobs.pop(monster.id)
        self.physics.remove(mob)
        for bolt in self.floor.bolts:
            if bolt.owner == mob.id:
                bolt.slain_owner = mob

    def on_slain(self, monster: Monster) -> None:
        if not self.mobs[monster.id].placed:
            self.floor.spawns_slain += 1
        self.forget(monster)
        if monster.group:
            self._renew_escorts()
        if monster.boss:
            self._end_bolts_of(monster)
            drop(self, monster.point, "coins", amount=draw_coins(self, monster))
            return
        goods = self.rng.weighted(self.content.loot.drops)
        kind = draw_item(self) if goods == "item" else ""
        pickup = drop(self, monster.point, goods, kind, draw_coins(self) if goods == "coins" else 1)
        pickup.expires = self.floor.step + steps(self.tuning.drop_life)

    def put(self, actor: Actor, cell: Cell) -> None:
        actor.x, actor.y = middle(cell)
        self.physics.place(actor)

    def can_be_hurt(self, actor: Actor) -> bool:
        if isinstance(actor, Mob):
            return actor.health > 0 and not (actor.boss and self.is_untouchable(actor))
        untouchable = self.floor.step - self.floor.stances[actor.id].hit_at < GRACE_STEPS or self.is_dashing(
            actor
        )
        return super().can_be_hurt(actor) and not untouchable

    def capped_damage(self, target: Actor, damage: int, volley: tuple[int, int] | None = None) -> int:
        """Return the damage, less what would let one hit or one volley fell a hero from full health."""
        if not isinstance(target, Hero):
            return damage
        stance = self.floor.stances[target.id]
        if target.health == self.stats(target).health:
            stance.spared_by = volley
        elif volley is None or volley != stance.spared_by:
            return damage
        return min(damage, target.health + target.temporary_health - 1)

    def is_untouchable(self, boss: Mob) -> bool:
        """Say whether an actor is beyond all harm.

        A mere shield would not do for a sheltered boss here, where a party strikes many times a second.
        """
        return self.floor.step < boss.roars_until or bool(self.sheltering(boss))

    def deflects_bolts(self, mob: Mob) -> bool:
        return not self.can_be_hurt(mob)

    def impatience(self, mob: Mob) -> float:
        """Return how long a monster has been kept from attacking, from 0 to the 1 at which it hurls."""
        return mob.kept_waiting / self._patience if mob.kept_waiting < self._patience else 1

    def is_stuck(self, mob: Mob, quarry: Hero) -> bool:
        """Return whether a monster has waited too long to attack, or is hit from where it cannot go."""
        return mob.kept_waiting >= self._patience or (
            self.is_flickering(mob) and self.is_cut_off(mob, quarry)
        )

    def is_cut_off(self, mob: Mob, hero: Hero) -> bool:
        return not self.route_to(hero.cell).leads_from(mob.cell)

    def sheltering(self, boss: Monster) -> list[Mob]:
        """Return the monsters that must be slain before a boss can be hurt."""
        return [self.mobs[each.id] for each in escort_of(self, boss)] if is_sheltered(self, boss) else []

    def escort_left(self, boss: Monster) -> EscortLeft:
        """Return what is left of a boss's escort in this phase, with the waves that have not come yet."""
        phase, standing, wave = self.phase_of(boss), len(escort_of(self, boss)), self.mobs[boss.id].waves
        if phase is None:
            return EscortLeft(standing, 1, 1)
        return EscortLeft(standing + (phase.waves - wave) * wave_size(self, phase), wave, phase.waves)

    def _renew_escorts(self) -> None:
        for boss in [mob for mob in self.floor.monsters if mob.phase]:
            if (phase := self.phase_of(boss)) and boss.waves < phase.waves and not escort_of(self, boss):
                boss.waves += 1
                call_escort(self, boss, phase)

    def on_phase(self, boss: Monster) -> None:
        mob = self.mobs[boss.id]
        mob.roars_until = mob.loaded_at = self.floor.step + ROAR_STEPS
        mob.threat, mob.strikes_at, mob.repeats, mob.heading, mob.waves = None, None, 0, STILL, 1
        self.physics.drive(mob, STILL)
        self._end_bolts_of(boss)

    def _end_bolts_of(self, boss: Monster) -> None:
        for bolt in self.floor.bolts:
            if bolt.owner == boss.id:
                bolt.steps_left = 0

    def on_hit(self, attacker: Actor, target: Actor) -> None:
        if isinstance(target, Mob):
            target.hit_at = self.floor.step
            if target.quarry is None and isinstance(attacker, Hero):
                target.quarry = attacker.id
        else:
            self.floor.stances[target.id].hit_at = self.floor.step

    def is_flickering(self, actor: Actor) -> bool:
        hit_at = actor.hit_at if isinstance(actor, Mob) else self.floor.stances[actor.id].hit_at
        return self.floor.step - hit_at < FLICKER_STEPS

    def is_dashing(self, hero: Actor) -> bool:
        return self.floor.step <= self.floor.stances[hero.id].dash_ends_at
