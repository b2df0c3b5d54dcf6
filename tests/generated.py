"""Tests that need a generated floor, but do not test the generator, get one here."""

import msgspec

from game.campaign import make_level
from game.content import load_registry

_made = {}


def remembered_level(request):
    """Make a level as the game does, but only once for equal requests. A level never changes."""
    if request.map or request.content is not load_registry():
        return make_level(request)
    key = msgspec.msgpack.encode(msgspec.structs.replace(request, content=None))
    if key not in _made:
        _made[key] = make_level(request)
    return _made[key]
