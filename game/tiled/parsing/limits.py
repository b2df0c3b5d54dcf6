"""These limits say how big a map may be. Each limit is checked before the memory is spent."""

from game.i18n import _
from game.tiled.problems import LimitError

MAX_SIDE = 1024
MAX_LAYERS = 256
MAX_CELLS = 16_000_000
MAX_GROUP_DEPTH = 32
MAX_FILE_MEGABYTES = 128
MAX_IMAGE_SIDE = 16_384


def check_size(columns: int, rows: int) -> None:
    if max(columns, rows) > MAX_SIDE:
        message = _("The size in cells is {columns}×{rows}, and the limit is {limit}×{limit}. Crop the map.")
        raise LimitError(message.format(columns=columns, rows=rows, limit=MAX_SIDE))


def check_layers(count: int) -> None:
    if count > MAX_LAYERS:
        message = _("The map has too many layers: the limit is {limit}. Merge some of them.")
        raise LimitError(message.format(limit=MAX_LAYERS))


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        message = _("The layers have too many cells in all: the limit is {limit} million. Merge some layers.")
        raise LimitError(message.format(limit=MAX_CELLS // 1_000_000))


def check_group_depth(depth: int) -> None:
    if depth > MAX_GROUP_DEPTH:
        raise too_deep()


def too_deep() -> LimitError:
    message = _("The groups are nested too deep: the limit is {limit}. Ungroup some of them.")
    return LimitError(message.format(limit=MAX_GROUP_DEPTH))
