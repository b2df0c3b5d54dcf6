"""This module makes the set-up of a visit to the inn, and that of the run which follows it.

A visit is a game of its own on the inn's map. It keeps no files, and counts as no run.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from game import paths
from game.content import Registry
from game.content.drinks import Mixture
from game.content.set_pieces import count_patrons
from game.content.tuning import Mode
from game.flags import written_flags
from game.host.memory import HEARD_AT_INN
from game.setup import InnVisit, LastRun, Setup, fresh_seed
from game.storage.profile import CAMPAIGN, Profile


def has_inn(content: Registry) -> bool:
    """Say whether a registry has the inn's people. That of a run from an earlier release has no people."""
    return bool(content.people)


def visit_setup(party: Setup, profile: Profile, content: Registry) -> Setup:
    """Return the set-up of a visit by the party of another set-up, whose other choices it keeps.

    It is played in Action even between runs of Tabletop, so that nobody waits for a die.
    """
    run = run_setup(party)
    last = profile.last_run if profile.last_run and _is_known(profile.last_run, content) else None
    memory = profile.memory.get(CAMPAIGN, {})
    run_mode: Mode = "tabletop" if run.mode == "tabletop" else "action"
    return replace(
        run,
        mode="action",
        map=str(paths.INN),
        visit=InnVisit(last, tuple(profile.memory.get(HEARD_AT_INN, ())), run_mode),
        flags=", ".join(["at_inn", *(_flags_of(last, content) if last else ())]),
        memory=written_flags(memory | count_patrons(content.patrons, memory)),
        wants_memory=False,
        house_rules=(),
    )


def run_setup(party: Setup) -> Setup:
    """Return the set-up of an ordinary run with a new seed, for the party of another set-up."""
    mode = party.visit.run_mode if party.visit else party.mode
    return Setup(
        seed=fresh_seed(),
        mode="action" if mode == "chase" else mode,
        heroes=party.heroes,
        bots=party.bots,
        names=party.names,
        difficulty=party.difficulty,
        kit=party.kit,
        wants_memory=True,
    )


def _is_known(last: LastRun, content: Registry) -> bool:
    """Say whether the last run can be spoken of. It may have been played with a pack that has gone since."""
    is_drink = len(last.drink) in (0, 2, 3) and content.ingredients.keys() >= set(last.drink)
    return last.hero in content.heroes and last.place in content.places and is_drink


def _flags_of(last: LastRun, content: Registry) -> Iterator[str]:
    """Yield the flags by which people at the inn can tell how the last run went."""
    yield from (
        "last_won" if last.won else "last_lost",
        f"last_floor {last.depth}",
        f"last_place_{last.place}",
    )
    if not last.won:
        by = (
            "boss" if last.cause in content.bosses else "enemy" if last.cause in content.enemies else "hazard"
        )
        killer = last.cause.rpartition("/")[2]
        yield from (f"last_fell_{last.hero}", f"last_killer_{killer}", f"last_by_{by}")
    if last.drink:
        yield "last_drink"
        if recipe := content.recipe_of(Mixture(*last.drink)):
            yield f"last_recipe_{recipe}"
