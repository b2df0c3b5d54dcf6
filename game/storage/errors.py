"""What can be wrong with a save or a replay."""


class StorageError(Exception):
    """A file cannot be used. The message is for the player."""


class DamagedError(StorageError):
    """A file is cut, altered or impossible. The message is the reason alone, without the file's name."""
