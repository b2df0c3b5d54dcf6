"""A floor's style decides the shape of its passages, and its theme decides their hazards."""

from typing import NamedTuple

from game.level.generate.plan import Plan


class Passages(NamedTuple):
    lengths: tuple[int, ...]
    """A passage between two rooms is one of these lengths, in blocks."""
    winding: int
    """This is the chance of a bend at each block, in per cent."""
    longest_loop: int
    """A loop is at most this many blocks long."""
    room_share: int
    """The rooms may take this many per cent of the floor."""
    maze: bool = False
    """A maze leaves the rock between the rooms full of passages."""
    widened: bool = False
    worn: bool = False
    """Worn walls crumble into the rock behind them."""
    channel: str | None = None
    """This kind of ground runs down the middle of a widened passage."""


class Hazards(NamedTuple):
    patches: str
    """This kind of ground lies about in patches. It must be harmless to walk on."""
    patch_share: int
    """The patches cover this many per cent of the open floor."""
    traps: tuple[str, ...]
    barrels: tuple[str, ...]
    keeps_to_own_rooms: bool = False
    """Where the theme has rooms of its own for a role, no others are used for that role."""
    has_pits: bool = False
    """The rock between the rooms has fallen away, which leaves the passages as bridges."""


_WIDE = {
    "rooms": Passages((1, 2), 10, 6, 62),
    "canals": Passages((2, 3), 15, 12, 52, widened=True, channel="water"),
    "caves": Passages((1, 2), 45, 7, 56, worn=True),
    "maze": Passages((1, 2), 55, 9, 56, maze=True),
    "halls": Passages((1, 2), 0, 8, 62, widened=True),
}
_NARROW = {
    "rooms": Passages((0, 1, 2), 40, 9, 74, maze=True),
    "canals": Passages((1, 2, 3), 10, 9, 68, maze=True),
    "caves": Passages((1, 2), 60, 9, 70, maze=True, worn=True),
    "maze": Passages((1, 2, 3), 70, 12, 66, maze=True),
    "halls": Passages((0, 1, 2), 10, 9, 76, maze=True),
}
_HAZARDS = {
    "crypt": Hazards("web", 3, ("spikes", "snare", "spikes"), ("crate", "crate", "powder")),
    "cisterns": Hazards("water", 8, ("frost_rune", "spring", "snare"), ("water", "crate", "oil")),
    "grotto": Hazards("grass", 16, ("gas_vent", "snare"), ("crate", "oil")),
    "forge": Hazards("oil", 5, ("fire_vent", "mine"), ("powder", "oil", "water")),
    "sanctum": Hazards("ice", 4, ("rift", "alarm", "frost_rune"), ("powder", "crate")),
    "ossuary": Hazards("web", 3, ("snare", "spikes", "alarm"), ("crate", "oil"), keeps_to_own_rooms=True),
    "chasm": Hazards(
        "grass", 3, ("spring", "snare"), ("crate", "powder"), keeps_to_own_rooms=True, has_pits=True
    ),
    "clockworks": Hazards("oil", 2, ("spikes", "spring", "mine"), ("powder", "oil"), keeps_to_own_rooms=True),
    "still": Hazards("spirit", 4, ("gas_vent", "snare"), ("crate", "water"), keeps_to_own_rooms=True),
    "smugglers_run": Hazards(
        "high_tide", 25, ("snare", "spring"), ("crate", "powder"), keeps_to_own_rooms=True
    ),
}


def passages_of(plan: Plan) -> Passages:
    return (_WIDE if plan.mode == "action" else _NARROW)[plan.style]


def hazards_of(plan: Plan) -> Hazards:
    """Return the hazards of a plan's theme. A pack's own theme gets the crypt's."""
    return _HAZARDS.get(plan.theme, _HAZARDS["crypt"])
