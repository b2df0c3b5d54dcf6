"""Which keys or pad play which hero in Action."""

from collections.abc import Sequence

from game.ui.input import KEYS1, KEYS2, Device


class Seats:
    """A device keeps its hero for the whole run, so a pad that is plugged in again gets theirs back."""

    def __init__(self, people: Sequence[int]) -> None:
        self._people = list(people)
        """The heroes who are meant for people. A bot plays any of them that has no device."""
        self._heroes: dict[Device, int] = {}
        self._present: list[Device] = []

    def seat(self, devices: Sequence[Device]) -> None:
        """The keys and mouse come first, then the pads, and the second set of keys only if it is needed."""
        self._present = sorted(devices, key=lambda device: (device != KEYS1, device == KEYS2))
        for device in self._present:
            if device in self._heroes:
                continue
            vacant = [hero for hero in self._people if not self.devices_of(hero)]
            padless = [
                hero for hero in self._people[::-1] if not any(d.is_pad for d in self.devices_of(hero))
            ]
            if choices := vacant or (padless if device.is_pad else []):
                self._heroes[device] = choices[0]

    @property
    def split_keyboard(self) -> bool:
        return KEYS2 in self._heroes

    def hero_of(self, device: Device) -> int | None:
        return self._heroes.get(device)

    def devices_of(self, hero: int) -> list[Device]:
        return [device for device in self._present if self._heroes.get(device) == hero]
