"""A run's stage is stored, and is worked out for the files of earlier releases."""

from pathlib import Path

import pytest

from game.api import Game
from game.campaign import AtPortal, Descend, Ended, InVault, Lost, OnFloor, Stage
from game.host.viewer import Viewer
from game.rules.chase import GiveUp
from game.storage.replays import read_replay
from tests.loops import loop_until

STORED = Path(__file__).parents[1] / "storage"


@pytest.mark.window
def test_every_stage_has_a_view():
    from game.ui.navigation.stages import STAGE_VIEWS

    assert set(STAGE_VIEWS) == set(Stage.__subclasses__())


def stage_by_the_rest_of(run):
    """Release 2 worked the stage out like this."""
    if run.floor.exit is None:
        return OnFloor if run.party.standing else Lost
    if run.portal and run.portal.ending:
        return Ended
    return InVault if run.vault and run.vault.outcome is None else AtPortal


@pytest.mark.slow
@pytest.mark.parametrize("name", ["mixed", "tabletop"])
def test_each_frame_of_release_2_gets_its_stage(name):
    viewer = Viewer(read_replay(STORED / f"format2/runs/replays/{name}.bdreplay"))
    for _round in loop_until(lambda: viewer.has_ended):
        viewer.next_frame()
        assert type(viewer.game.state.stage) is stage_by_the_rest_of(viewer.game.state)


@pytest.mark.parametrize("release", ["format1", "format2"])
def test_an_old_save_in_the_vault_goes_on_by_the_portal(release):
    game = Game.load(next((STORED / release / "runs/vault").rglob("*.bdsave")))._game
    assert isinstance(game.state.stage, InVault)
    assert game.state.stage.prize > 0
    game.apply(GiveUp())
    assert game.state.stage == AtPortal()
    game.apply(Descend("tabletop"))
    assert game.state.stage == OnFloor()
