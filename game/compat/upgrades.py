"""These functions turn the registry and the state in a file of format 1 or 2 into today's.

It works on plain data.
"""

from typing import Any

import msgspec

from game.campaign import Run
from game.compat.keys import add_key_flags
from game.compat.renames import renamed
from game.content import load_registry
from game.rules.chase import Chase

Plain = dict[str, Any]

# Release 1's tuning lacks these. Its balance is kept, and it gets today's rules against safe places.
_ABSENT_IN_BOTH_MODES = {"spared_alone": [], "surge": [0, 0, 0, 0], "hazard_strength": 100}
_ABSENT_IN_ACTION = {"dash_length": 3, "dash_recharge": 1.5, "draw_time": 1.2, "patience": 3, "recovery": 20}
_NO_EXPERIENCE = {"a_kill": {"action": [0] * 4, "tabletop": [0] * 4}, "head_start": 1, "most_a_floor": 1}
_FREE_VAULT = {"size": [21, 13], "stake": 0, "payout": 0}


def upgrade_replay(replay: Plain) -> Plain:
    """Upgrade its registry. Its frames are renamed as they are shown: see `renames.py`."""
    if _began_in_release_1(replay) and replay["setup"]["mode"] != "chase":
        # Today's tuning has no fields for the few figures that only release 1's behaviour reads.
        replay["release1"] = dict(replay["content"]["tuning"]["action"])
    upgrade_registry(replay["content"], _began_in_release_1(replay))
    return replay


def upgrade_save(save: Plain) -> Plain:
    """Upgrade its registry and state, and begin a new replay, since its commands were for other rules."""
    replay = save["replay"]
    upgrade_registry(replay["content"], _began_in_release_1(replay))
    replay.update(levels=[], pages=[], log=[], steps=0)
    # Under another name, so that the replay of the run so far stays as it is.
    save["replay_name"] += "-continued"
    save["state"], save["chase"] = renamed(save["state"], Run), renamed(save.get("chase"), Chase)
    if save["state"]:
        add_key_flags(save["state"]["party"])
    if save["state"] and (hand := save["state"]["floor"]["shop"].get("hand")):
        hand["seat"] = hand.get("seat") or 0
    return save


def upgrade_registry(content: Plain, is_of_release_1: bool) -> None:
    """Turn a stored registry into today's, in place."""
    # These tables, the elements of bolts and the list of harmless ground were once part of the code.
    today = load_registry()
    for table in ("statuses", "skills", "defaults", "hazards"):
        content[table] = msgspec.to_builtins(getattr(today, table))
    for name, ground in content.get("ground", {}).items():
        ground["harmless"] = name in today.harmless_ground
    content["tuning"]["action"]["element_effects"] = today.tuning.action.element_effects
    _add_music(content)
    _name_places(content)
    if is_of_release_1:
        _add_what_release_1_lacks(content)


def _add_music(content: Plain) -> None:
    """Give each place its theme's music, as it had, and the game's bosses today's music and lines."""
    for place in content["floors"]:
        place["music"] = place["theme"]
    for name, boss in load_registry().bosses.items():
        if name in content["bosses"]:
            content["bosses"][name]["music"] = boss.music
            content["bosses"][name]["line"] = boss.line


def _name_places(content: Plain) -> None:
    """Turn the list of floors into places. Each had a theme of its own, which becomes its id."""
    floors = enumerate(content.pop("floors"), 1)
    content["places"] = {floor["theme"]: floor | {"depth": depth} for depth, floor in floors}
    content["usual_places"] = list(content["places"])


def _began_in_release_1(replay: Plain) -> bool:
    return bool(replay["setup"]["rules"] == 1)


def _add_what_release_1_lacks(content: Plain) -> None:
    for tuning in content["tuning"].values():
        tuning |= _ABSENT_IN_BOTH_MODES
        # Its bosses grew by the same share of their health as its enemies did.
        tuning["boss_growth"] = [health * tuning["health_growth"] // 100 for health in tuning["boss_health"]]
    content["tuning"]["action"] |= _ABSENT_IN_ACTION
    content["loot"]["vaults"] = [_FREE_VAULT]
    content["experience"] = _NO_EXPERIENCE
