"""A guest checks the host's content as packs and maps are checked, and keeps it in memory."""

from game.content import Registry, load_registry
from game.content.media import own_references
from game.net.messages import Welcome
from game.packs import pack_media_data
from game.packs.checks import entry_mistakes
from game.packs.media import check_received


def pictures_of(content: Registry, adventure: str | None) -> dict[str, bytes]:
    return pack_media_data(content, adventure)


def check_welcome(welcome: Welcome) -> None:
    """Raise an exception if a pack with the host's content would have been refused."""
    content, shipped, references = welcome.content, load_registry(), own_references(welcome.content)
    for family, entries in content.all_families.items():
        for kind, entry in entries.items():
            is_ours = getattr(shipped, family).get(kind) == entry
            for problem in () if is_ours else entry_mistakes(content, family, entry):
                if problem.is_error:
                    raise ValueError(problem.under(f"{family}.{kind}").message)
    check_terms(welcome)
    for name, data in welcome.pictures.items():
        if all(each.name != name for each in references):
            raise ValueError(f"nothing looks like {name}")
        check_received(name, data, references)


def check_terms(welcome: Welcome) -> None:
    """Raise an exception if the difficulty or a house rule is not in the host's content."""
    if welcome.difficulty not in welcome.content.difficulties:
        raise ValueError("there is no such difficulty")
    if not welcome.content.house_rules.keys() >= set(welcome.house_rules):
        raise ValueError("there is no such house rule")
