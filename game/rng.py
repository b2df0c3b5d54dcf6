"""All of the game's chance comes from these seeded streams."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import TypeVar

import msgspec

T = TypeVar("T")
_MASK = (1 << 64) - 1


class Rng(msgspec.Struct):
    """This is a SplitMix64 stream.

    Saves and replays need a state that is plain data and draws that never change. `random.Random` has a
    state of 625 numbers, and Python promises nothing about its `choice` or `shuffle` between versions.
    """

    state: int

    def _next(self) -> int:
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        return bits ^ (bits >> 31)

    def between(self, low: int, high: int) -> int:
        """Return a whole number from `low` to `high`, both included."""
        return low + (self._next() * (high - low + 1) >> 64)

    def fraction(self) -> float:
        """Return a number from 0 up to, but not including, 1."""
        return (self._next() >> 11) / (1 << 53)

    def chance(self, percent: int) -> bool:
        return self.between(1, 100) <= percent

    def choice(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def weighted(self, weights: Mapping[T, int]) -> T:
        """Draw one key, with a chance in proportion to its weight. The order of the mapping matters."""
        ticket = self.between(1, sum(weights.values()))
        for option, weight in weights.items():
            ticket -= weight
            if ticket <= 0:
                return option
        raise ValueError("nothing has any weight")

    def shuffled(self, options: Sequence[T]) -> list[T]:
        deck = list(options)
        for last in range(len(deck) - 1, 0, -1):
            other = self.between(0, last)
            deck[last], deck[other] = deck[other], deck[last]
        return deck


def normal_seed(seed: str) -> str:
    """Return a seed trimmed and in lower case, so that it may be typed in any way."""
    return seed.strip().casefold()


def stream(seed: str, *purpose: str | int) -> Rng:
    """Return the stream for one purpose of a seed, such as `stream(seed, "shop", depth, mode)`."""
    key = "\0".join([normal_seed(seed), *map(str, purpose)]).encode("utf-8", "surrogatepass")
    return Rng(int.from_bytes(hashlib.blake2b(key, digest_size=8).digest(), "big"))
