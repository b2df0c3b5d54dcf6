"""These functions choose the look of a floor's fixtures, which are its landmarks and its features."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import product

from game.level.model import Cell, Level, Marker
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import FeatureState, Threat
from game.rules.vocabulary.questions import threatened_cells
from game.ui.sprites.features import Shown, look_of
from game.ui.sprites.landmarks import LANDMARK_LOOKS, FeatureLook
from game.ui.sprites.own_pictures import OwnPictures


class Fixtures:
    def __init__(self, dungeon: AnyDungeon, changed_at: Mapping[Cell, float]) -> None:
        self._dungeon, self._changed_at = dungeon, changed_at
        self._landmarks = [marker for marker in dungeon.level.markers if _is_landmark(marker, dungeon.level)]
        self._own_pictures = OwnPictures(dungeon.level)
        self._secrets = [each.cell for each in dungeon.floor.features if each.marker.secret]
        self.states: dict[Cell, FeatureState] = {}
        """The features in view are shown in these states. Until `sync`, only an event changes one."""
        self.looks: list[FeatureLook] = []
        self.trap_threats: dict[Cell, Threat] = {}
        """These are the areas that the traps in view are about to hit."""

    def sync(self) -> None:
        self.states = {cell: self._dungeon.features[cell].state for cell in self.states}

    def opened_secrets(self) -> set[Cell]:
        secrets = (self._dungeon.features[cell] for cell in self._secrets)
        return {each.cell for each in secrets if self.states.get(each.cell, each.state) == "open"}

    def pose(
        self,
        view: Sequence[float],
        clock: float,
        is_shown: Callable[[Cell], bool],
        is_ready: Callable[[Marker], bool],
    ) -> None:
        """Work out `looks` and `trap_threats`. `is_ready` says whether a well is full or a portal is open."""
        landmarks = (each for each in self._landmarks if any(map(is_shown, each.area or [each.cell])))
        self.looks = [self._landmark_look(each, is_ready(each)) for each in landmarks]
        self.looks += self._feature_looks(filter(is_shown, self._cells_to_search(view)), clock)
        warning = (cell for cell, state in self.states.items() if state == "warning")
        self.trap_threats = {cell: self._threat_of_trap(cell) for cell in warning}

    def _landmark_look(self, marker: Marker, is_ready: bool) -> FeatureLook:
        look = LANDMARK_LOOKS[marker.role](self._dungeon.content, marker, is_ready)
        return self._own_pictures.of_landmark(marker, look)

    def _cells_to_search(self, view: Sequence[float]) -> Iterable[Cell]:
        """Return the cells of all the features, or only of those about the view if that is quicker."""
        features, (left, top, right, bottom) = self._dungeon.features, map(int, view)
        across, down = range(left - 2, right + 3), range(top - 2, bottom + 3)
        many = len(features) > len(across) * len(down)
        return filter(features.__contains__, product(across, down)) if many else features

    def _feature_looks(self, cells: Iterable[Cell], clock: float) -> Iterator[FeatureLook]:
        dungeon, before, self.states = self._dungeon, self.states, {}
        for feature in (dungeon.features[cell] for cell in cells):
            state = self.states[feature.cell] = before.get(feature.cell, feature.state)
            age = clock - self._changed_at.get(feature.cell, -math.inf)
            shown = Shown(feature, dungeon.kind_of(feature), state, age)
            yield look_of(dungeon, shown, self._own_pictures.mark_of(feature.marker))

    def _threat_of_trap(self, cell: Cell) -> Threat:
        cells = threatened_cells(self._dungeon, self._dungeon.features[cell])
        return Threat(cells=tuple(filter(self._dungeon.floor.has_seen, cells)))


def _is_landmark(marker: Marker, level: Level) -> bool:
    """Say whether the game draws a marker. Only a generated floor has stairs without asking for them."""
    if marker.role == "start":
        return marker.stairs or level.picture is None
    return marker.role in LANDMARK_LOOKS
