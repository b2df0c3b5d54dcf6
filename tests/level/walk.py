"""This walk through a level shares no code with the generator or the map checks."""

STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def open_cells(level):
    return {(x, y) for y, row in enumerate(level.rows()) for x, sign in enumerate(row) if sign == "."}


def beside(cell):
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in STEPS]


def flood(cells, start):
    """The steps to each of the cells that can be walked to."""
    steps, left, front, count = {start: 0}, set(cells) - {start}, [start], 0
    while front:
        front = left & {(x + dx, y + dy) for x, y in front for dx, dy in STEPS}
        left -= front
        count += 1
        steps.update(dict.fromkeys(front, count))
    return steps


def is_solid(marker):
    return marker.role in ("well", "chest", "shrine") or (marker.role, marker.kind) == ("switch", "lever")


def plain_walk(level):
    """With no key, switch or secret, breaking nothing, and keeping off traps and harmful ground."""
    barred = {cell for cell, kind in level.ground_cells().items() if kind in ("embers", "fire", "gas")}
    for marker in level.markers:
        locked = marker.role == "door" and (marker.key or marker.switch or marker.secret)
        if locked or is_solid(marker) or marker.role in ("barrel", "trap"):
            barred.add(marker.cell)
    return flood(open_cells(level) - barred, level.cells_of("start")[0])


def thorough_walk(level):
    """The markers that are left out of reach when every key is taken and every switch thrown."""
    floor = open_cells(level) - {marker.cell for marker in level.markers if is_solid(marker)}
    left = list(level.markers)
    while True:
        keys = {marker.kind for marker in level.markers if marker.role == "key" and marker not in left}
        waiting = {marker.switch for marker in left if marker.role == "switch"}

        def is_shut(marker, keys=keys, waiting=waiting):
            return (marker.key and marker.key not in keys) or (
                marker.role == "door" and marker.switch in waiting
            )

        shut = {marker.cell for marker in level.markers if is_shut(marker)}
        steps = flood(floor - shut, level.cells_of("start")[0])
        still = [
            marker
            for marker in left
            if is_shut(marker)
            or not any(cell in steps for cell in (beside(marker.cell) if is_solid(marker) else [marker.cell]))
        ]
        if len(still) == len(left):
            return left
        left = still
