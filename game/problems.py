"""What is wrong with a file, said for the person who wrote or opened it."""

from game.i18n import _


class StorageError(Exception):
    """A file cannot be used. The message is for the player."""


def unreadable(path: object, error: Exception) -> str:
    reason = getattr(error, "strerror", None) or error
    return _("{path} cannot be read: {reason}.").format(path=path, reason=reason)
