"""Chooses which places of a grid are joined: all of them somehow, and some by more than one way."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from game.level.model import Cell
from game.rng import Rng

Link = tuple[Cell, Cell]


def grid_links(columns: Sequence[int], rows: Sequence[int]) -> list[Link]:
    """The links between neighbouring crossings: row by row, then column by column."""
    across = [((x, y), (next_x, y)) for y in rows for x, next_x in pairwise(columns)]
    return across + [((x, y), (x, next_y)) for x in columns for y, next_y in pairwise(rows)]


def weave(
    rng: Rng, bundles: Sequence[Sequence[Link]], loop_percent: int, given: Iterable[Link] = ()
) -> list[Link]:
    """Kruskal's maze with loops, on top of the links given. A bundle is opened whole or not at all."""
    parents: dict[Cell, Cell] = {}

    def root(place: Cell) -> Cell:
        while (parent := parents.get(place, place)) != place:
            parents[place] = place = parents.get(parent, parent)
        return place

    def join(link: Link) -> bool:
        one, other = root(link[0]), root(link[1])
        parents[one] = other
        return one != other

    links = list(given)
    for link in links:
        join(link)
    for bundle in rng.shuffled(bundles):
        joined = [join(link) for link in bundle]
        if any(joined) or rng.chance(loop_percent):
            links += bundle
    return links


def singly(links: Iterable[Link]) -> list[list[Link]]:
    return [[link] for link in links]
