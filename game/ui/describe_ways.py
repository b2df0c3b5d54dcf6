"""This module says in words what a way brings."""

from typing import NamedTuple

from game.content import Registry
from game.content.fields import Entry
from game.content.quests import ErrandKind
from game.content.ways import Way
from game.i18n import _
from game.ui.describe import rule_lines
from game.ui.widgets.canvas import Line


class Term(NamedTuple):
    """A term is a way's reward, its errand or its curse, as it is shown."""

    heading: str
    about: str
    picture: str
    colour: str
    aim: str = ""
    """An errand has the line of its last step, and its pay."""
    pay: str = ""


def terms_of(content: Registry, way: Way, scale: int) -> list[Term]:
    """Return a way's reward, its errand and its curse, as far as it has them."""

    def term(heading: str, entry: Entry, colour: str) -> Term:
        about = _(entry.description) if entry.description else " ".join(rule_lines(content, entry, scale))
        return Term(heading.format(name=_(entry.name)), about, entry.sprite, colour)

    terms = []
    if way.reward:
        reward = content.rewards[way.reward]
        terms.append(term("{name}", reward, "gold" if reward.great else "lime"))
    if way.errand:
        terms.append(errand_term(content.errands[way.errand]))
    if way.curse:
        terms.append(term(_("Curse: {name}"), content.curses[way.curse], "rose"))
    return terms


def errand_term(errand: ErrandKind) -> Term:
    heading, aim = _("Errand: {name}").format(name=_(errand.name)), _(errand.steps[-1].say)
    about = _(errand.description) if errand.description else aim
    return Term(heading, about, errand.sprite, "ice", aim, pay_text(errand.pay) if errand.pay else "")


def pay_text(pay: str) -> str:
    return _("Pays: {pay}").format(pay=_(pay))


def way_lines(content: Registry, way: Way, scale: int) -> list[Line]:
    """Describe a way whole: its floor and place, its boss, its reward, its errand and its curse."""
    place = _("Floor {depth} · {name}").format(depth=way.depth, name=_(content.places[way.place].name))
    lines: list[Line] = [place, (_(content.bosses[way.boss].name), "silver")]
    for term in terms_of(content, way, scale):
        lines += [(term.heading, term.colour), (term.about, "silver")]
    return lines
