"""This module gives a stage to the saves and frames of formats 1 and 2, which stored none.

It works on plain data.
"""

from typing import Any

from msgspec import msgpack

Plain = dict[str, Any]


def add_stage(run: Plain, free_prize: int = 0) -> None:
    """Work a run's stage out from the rest of its state. Every vault of release 1 paid `free_prize`."""
    floor, vault, prize = run["floor"], run.get("vault"), run.pop("vault_prize", None)
    if floor.get("exit") is None:
        is_alive = any(hero["health"] > 0 for hero in run["party"]["heroes"])
        run["stage"] = {"type": "OnFloor" if is_alive else "Lost"}
    elif ending := _portal_taken(floor).get("ending"):
        run["stage"] = {"type": "Ended", "text": ending}
    elif vault and vault.get("outcome") is None:
        run["stage"] = {"type": "InVault", "prize": free_prize if prize is None else prize}
    else:
        run["stage"] = {"type": "AtPortal"}


def _portal_taken(floor: Plain) -> Plain:
    portals = (marker for marker in floor["level"]["markers"] if marker["role"] == "portal")
    return next((portal for portal in portals if portal["cell"] == floor["exit"]), {})


def frames_with_stages(stored: bytes) -> bytes:
    """Return a block's frames, which are MessagePack, with a change of stage wherever one took place."""
    frames = msgpack.decode(stored)
    for frame in frames:
        # A frame is an array of its ticks, changes, events and whole state, less any empty ones at its end.
        _ticks, changes, events, run = (*frame, None, None, None, None)[:4]
        if run:
            add_stage(run)
        elif changes is not None and (stage := _stage_after(changes, events or [])):
            changes["stage"] = [stage]
    return msgpack.encode(frames)


def _stage_after(changes: Plain, events: list[Plain]) -> Plain | None:
    """Return the stage that a frame leads to, or None if it stays. A new floor comes as a whole state."""
    for event in events:
        if event["type"] == "RunLost":
            return {"type": "Lost"}
        if event["type"] == "EndingReached":
            return {"type": "Ended", "text": event["text"]}
    match changes:
        case {"vault": [dict()]}:
            # A frame lacks the prize if it is the same as the last one, but a replay never shows it.
            return {"type": "InVault", "prize": changes.get("vault_prize", [0])[0]}
        case {"floor": {"exit": [list()]}} | {"vault": {"outcome": [str()]}}:
            return {"type": "AtPortal"}
    return None
