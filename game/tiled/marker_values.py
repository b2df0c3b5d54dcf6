"""This module reads the value of each property that a marker can have, and reports faulty ones."""

from dataclasses import dataclass
from os.path import exists
from pathlib import Path

from game.content import Registry
from game.files import storable
from game.flags import read_flags, written_flags
from game.i18n import N_, _
from game.ids import as_id, find_id
from game.level.model import FEATURE_ROLES, POTION, Role
from game.level.placing import BAR
from game.problems import Place, Severity, printable, shortened, suggestion, unknown
from game.tiled.parsing.document import Document
from game.tiled.problems import PartError, Report
from game.tiled.properties import Properties, as_flag, as_number

MOST_COINS = 1_000_000
LONGEST_SIGN = 300
LONGEST_ENDING = 1200
LONGEST_NAME = 40
LONGEST_TIME = 600
LONGEST_STOCK = 7
WIDEST_PICTURE = 2048
ANY_CHAMPION = "any"


@dataclass(frozen=True)
class ValueReader:
    document: Document
    content: Registry
    kinds: dict[Role, list[str]]
    report: Report
    in_adventure: bool

    def text(self, properties: Properties, place: Place) -> str:
        return self._cut(printable(str(properties.get("text", ""))).strip(), LONGEST_SIGN, place)

    def ending(self, properties: Properties, place: Place) -> str:
        return self._cut(_ending(properties.get("ending")), LONGEST_ENDING, place)

    def title(self, properties: Properties, place: Place) -> str:
        return self._cut(printable(str(properties.get("title", ""))).strip(), LONGEST_NAME, place)

    def picture(self, properties: Properties, place: Place) -> bytes:
        """Return the file of an ending's picture, or nothing if it has none."""
        if image := self.document.pictures.get(str(properties.get("picture"))):
            with self.report.part(place):
                if max(image.width, image.height) > WIDEST_PICTURE:
                    message = _("An ending's picture may be {most} pixels a side at most. Make it smaller.")
                    raise PartError(message.format(most=WIDEST_PICTURE))
                return image.as_file()
        return b""

    def stock(self, written: object, place: Place) -> tuple[str, ...] | None:
        """Return the goods that a shop's `stock` lists, or None if it lists none that exist."""
        known, stock = [POTION, BAR, *self.content.items], []
        for name in filter(str.strip, str(written or "").split(",")):
            if found := find_id(name, known):
                stock.append(found)
            else:
                self.report.warn(place, unknown(_("There is no item {name} to sell."), name.strip(), known))
        if len(stock) > LONGEST_STOCK:
            message = _("A shop has room for {most} things, so the rest were left out.")
            self.report.warn(place, message.format(most=LONGEST_STOCK))
        # A shop needs something on its shelves, so one with only a bar gets the drawn stock.
        return tuple(stock[:LONGEST_STOCK]) if set(stock) - {BAR} else None

    def keeper(self, written: object, place: Place) -> str | None:
        known = [*self.content.people, *self.content.heroes, *self.content.enemies, *self.content.bosses]
        if as_id(written) and not find_id(written, known):
            self.report.warn(place, unknown(_("There is no keeper {name}."), str(written), known))
        return find_id(written, known)

    def _cut(self, text: str, longest: int, place: Place) -> str:
        if len(text) > longest:
            message = _("This text has {length} characters, and only the first {most} are shown. Shorten it.")
            self.report.warn(place, message.format(length=len(text), most=longest))
        return text[:longest].rstrip()

    def time(self, written: object, place: Place) -> int:
        time = as_number(written or 0)
        if time is None or not (time == 0 or 1 <= time <= LONGEST_TIME):
            message = _(
                "The time cannot be “{value}”, so the switch stays thrown. Give a number from 1 to {most}."
            )
            self.report.warn(place, message.format(value=shortened(written), most=LONGEST_TIME))
            return 0
        return round(time)

    def champion(self, written: object, place: Place) -> str | None:
        trait = as_id(written)
        if trait in ("", "none") or as_flag(written) is False:
            return None
        if found := find_id(written, list(self.content.champions)):
            return found
        if not (trait in (ANY_CHAMPION, "random") or as_flag(written)):
            self.report.warn(
                place, unknown(_("There is no champion {name}."), str(written), list(self.content.champions))
            )
        return ANY_CHAMPION

    def kind(self, role: Role, written: object, place: Place) -> str | None:
        kind, known = as_id(written), self.kinds[role]
        if kind and (found := find_id(written, known)):
            return found
        # The drop-down lists of the Tiled project begin with "random".
        if kind not in ("", "random") and (known or role not in ("feature", "person")):
            is_feature = role in FEATURE_ROLES
            others = [other for other, kinds in self.kinds.items() if find_id(kind, kinds)]
            other = others[0] if others and not is_feature else None
            message = (
                _("“{kind}” is not of the class {role}. Change the class to {other}.")
                if other
                else _("There is no {role} of the kind “{kind}”. {hint}")
            )
            # Maps made for other games have their own kinds of chest and trap.
            self.report.add(
                "warning" if is_feature else "error",
                place,
                message.format(role=role, kind=shortened(written), hint=suggestion(kind, known), other=other),
            )
        return None

    def amount(self, written: object, place: Place, severity: Severity = "error") -> int | None:
        amount = as_number(written)
        # Tiled gives a number that was left alone the value 0.
        if written in (None, "") or amount == 0:
            return None
        if amount is None or not 1 <= amount <= MOST_COINS:
            message = _("The amount cannot be “{value}”. Give a number from 1 to {most}.")
            self.report.add(severity, place, message.format(value=shortened(written), most=MOST_COINS))
            return None
        return round(amount)

    def next_map(self, path: object, place: Place) -> str | None:
        if not isinstance(path, Path):
            return None
        # An adventure has no generated floors, and its own check says what is missing.
        if not (self.in_adventure or exists(path)):
            message = _("The next map, {path}, is missing. A generated floor takes its place.")
            self.report.warn(place, message.format(path=path))
        return storable(path)


def flags_set(properties: Properties) -> str:
    return written_flags(read_flags(printable(str(properties.get("set") or ""))))


def _ending(written: object) -> str:
    """Return an ending's text, with its paragraphs. A ticked box in place of a text is an ending too."""
    if (flag := as_flag(written)) is not None:
        return N_("The end.") if flag else ""
    return "\n".join(map(printable, str(written or "").splitlines())).strip()


def as_name(written: object) -> str | None:
    """Return a key's, a switch's or a group's name, which is the mapmaker's to choose."""
    return printable(as_id(written))[:LONGEST_NAME] or None
