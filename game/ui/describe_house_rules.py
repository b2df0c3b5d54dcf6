"""This module says in words what house rules do."""

from collections.abc import Sequence

from game.content import Registry
from game.i18n import _
from game.ui.widgets.canvas import Line


def about_house_rule(content: Registry, name: str) -> str:
    """Return a house rule's description, or else the sentences of its rules in Tabletop's figures."""
    from game.ui.describe import rule_lines  # it needs the rules, and the menu does not

    rule = content.house_rules[name]
    if rule.description:
        return _(rule.description)
    return " ".join(rule_lines(content, rule, 1, "monster" if rule.borne_by == "monsters" else "hero"))


def house_rules_count(names: Sequence[str]) -> str:
    return _("House rules: {count}").format(count=len(names))


def house_rule_lines(content: Registry, names: Sequence[str]) -> list[Line]:
    """Return a tooltip that names some house rules."""
    return [house_rules_count(names), *((_(content.house_rules[name].name), "rose") for name in names)]
