"""The figures that only Action has. Speeds are cells a second, and times are seconds."""

from game.content.tuning.common import ByParty, ModeTuning


class ActionTuning(ModeTuning, frozen=True, kw_only=True):
    hero_speed: float
    move_speed: float
    """What each point of move adds."""
    enemy_speed: float
    """For each point of an enemy's speed."""
    bolt_speed: float
    shot_speed: float
    hero_reload: float
    retreat_delay: float = 0
    """How much longer a reload takes if the hero backs away during it."""
    enemy_reload: float
    wind_up: float
    """How long an enemy stands still before it shoots."""
    element_beats: int
    """How long fire burns and ice slows."""
    skill_charge: int
    """In percent a second."""
    cap: ByParty
    spawns_a_minute: ByParty
    spawns_tire: ByParty
    """After this many kills on a floor, spawns come half as often, so that farming pays ever less."""
    boss_warning: float
    boss_opening: float
    """How long a boss's guard is down after an attack."""
    boss_openings: int
    """It closes early once the boss has lost one part in this many of its health."""
    boss_pause: float
    well_refill: float
    drop_life: float
