"""These checks find the mistakes in what people say, in the steps of quests and in the pages of tales."""

from collections.abc import Iterator

from game.content.fields import Entry
from game.content.memories import MemoryKind
from game.content.people import MOST_CHOICES, Choice, PersonKind, Talk
from game.content.quests import ErrandKind, QuestKind
from game.content.registry import Registry
from game.content.rules import RuleSet
from game.content.tales import OTHER_HERO, TaleKind
from game.flags import read_flags
from game.i18n import _
from game.packs.rule_checks import mistakes_in_rule, rule_mistakes
from game.packs.set_piece_checks import check_things
from game.problems import Problem, problem_at, unknown
from game.rules.core.triggers import TRIGGERS


def story_mistakes(
    content: Registry, entry: PersonKind | QuestKind | MemoryKind | TaleKind
) -> Iterator[Problem]:
    if isinstance(entry, PersonKind):
        return check_person(content, entry)
    if isinstance(entry, TaleKind):
        return _check_tale(content, entry)
    return check_quest(content, entry) if isinstance(entry, QuestKind) else _check_no_rules(entry)


def check_person(content: Registry, person: PersonKind) -> Iterator[Problem]:
    yield from _check_no_rules(person)
    topics = [talk.topic for talk in person.talk if talk.topic]
    for where, outcome in person.outcomes():
        for mistake in mistakes_in_rule(content, outcome.rule, ("person",)):
            # Unlike a rule, a line may be said and do nothing.
            if outcome.do or mistake.place.field != "do":
                yield mistake.under(where)
        if outcome.next and outcome.next not in topics:
            yield problem_at(f"{where}.next", unknown(_("There is no topic {name}."), outcome.next, topics))
        if isinstance(outcome, Choice) and outcome.otherwise and outcome.chance == 100:
            yield problem_at(
                f"{where}.otherwise", _("This never happens. Give the choice a chance."), "warning"
            )
        if isinstance(outcome, Talk) and len(outcome.choices) > MOST_CHOICES:
            message = _("There is room for at most {most} choices. Move some to another topic.")
            yield problem_at(f"{where}.choices", message.format(most=MOST_CHOICES))
    yield from _check_order(person)


def _check_order(person: PersonKind) -> Iterator[Problem]:
    """Warn of the entries that stand behind one which is always spoken, or whose topic nothing leads to."""
    open_topics = {"", *(outcome.next for _where, outcome in person.outcomes())}
    for number, talk in enumerate(person.talk, 1):
        if talk.topic not in open_topics:
            message = _("This is never said. Put it before the entries with no needs, or lead to its topic.")
            yield problem_at(f"talk[{number}]", message, "warning")
        if not (talk.needs or talk.unless or talk.conditions):
            open_topics.discard(talk.topic)


def check_quest(content: Registry, quest: QuestKind) -> Iterator[Problem]:
    yield from rule_mistakes(content, RuleSet(quest.effects), ("hero",))
    for number, rule in enumerate(quest.rules, 1):
        is_own = any(each.name == rule.when and "quest" in each.owners for each in TRIGGERS)
        mistakes = mistakes_in_rule(content, rule, ("quest",) if is_own else ("hero",))
        yield from (each.under(f"rules[{number}]") for each in mistakes)
    if isinstance(quest, ErrandKind):
        for number, piece in enumerate(quest.pieces, 1):
            yield from check_things(content, piece.things, f"pieces[{number}].things")
    for number, step in enumerate(quest.steps, 1):
        if not read_flags(step.until):
            yield problem_at(f"steps[{number}].until", _("It must not be empty."))


def _check_tale(content: Registry, tale: TaleKind) -> Iterator[Problem]:
    yield from _check_no_rules(tale)
    heroes = [*content.heroes, OTHER_HERO]
    for number, page in enumerate(tale.pages, 1):
        if page.hero and page.hero not in heroes:
            yield problem_at(
                f"pages[{number}].hero", unknown(_("There is no hero {name}."), page.hero, heroes)
            )


def _check_no_rules(entry: Entry) -> Iterator[Problem]:
    if entry.rule_set:
        where = "rules" if entry.rules else "effects"
        yield problem_at(where, _("Rules do not run here. Write the actions in a “do” of someone's talk."))
