"""Seats say which keys or pad play which hero, when several people share a computer."""

from collections.abc import Collection, Sequence

from game.ui.input.controls import KEYS1, KEYS2, Device


class Seats:
    """A device keeps its hero for the whole run, so a pad that is plugged in again gets theirs back."""

    def __init__(self, people: Sequence[int]) -> None:
        self.people = list(people)
        """These heroes are meant for people. A bot plays any of them that has no device."""
        self._heroes: dict[Device, int] = {}
        self._present: list[Device] = []
        self._in_hand: list[Device] = []
        """Somebody is known to be holding each of these. The last one used comes first."""

    def seat(self, devices: Sequence[Device]) -> None:
        """Give each new device a hero: the keys first, then the pads, then the second keys if needed."""
        self._present = sorted(devices, key=lambda device: (device != KEYS1, device == KEYS2))
        for device in self._present:
            if device in self._heroes:
                continue
            vacant = [hero for hero in self.people if not self.devices_of(hero)]
            padless = [hero for hero in self.people[::-1] if not any(d.is_pad for d in self.devices_of(hero))]
            if choices := vacant or (padless if device.is_pad else []):
                self._heroes[device] = choices[0]

    @property
    def split_keyboard(self) -> bool:
        return KEYS2 in self._heroes

    def hero_of(self, device: Device) -> int | None:
        return self._heroes.get(device)

    def devices_of(self, hero: int) -> list[Device]:
        return [device for device in self._present if self._heroes.get(device) == hero]

    def note_press(self, device: Device) -> None:
        self._in_hand = list(dict.fromkeys([device, *self._in_hand]))

    def assume_all_are_held(self) -> None:
        self._in_hand = list(dict.fromkeys([*self._in_hand, *self._present]))

    def share_keyboard(self) -> None:
        self._in_hand = [device for device in self._in_hand if device != KEYS2]

    def held_for(self, hero: int) -> list[Device]:
        return [device for device in self._in_hand if device in self.devices_of(hero)]

    def may_play_for(self, device: Device, heroes: Collection[int]) -> bool:
        """Return whether a device may make a decision that belongs to some heroes.

        Anybody may play for a hero whose own keys or pad nobody has taken up, so one can be passed round.
        """
        return not heroes or self.hero_of(device) in (None, *heroes) or not all(map(self.held_for, heroes))
