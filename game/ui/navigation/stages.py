"""Each stage of a run has a View that goes with it. The table is at the end."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.campaign import AtPortal, Descend, Ended, InVault, Lost, NextMapFailed, OnFloor, Stage
from game.campaign.stages import vault
from game.campaign.stages.inn import LeftInn
from game.campaign.ways import is_hidden
from game.content.tales import HIDDEN_WAY, OPENING, VICTORY, TaleKind, TalePage
from game.content.tuning import Mode
from game.host import Host
from game.i18n import _
from game.ui.current_run import CurrentRun
from game.ui.dialogs.notice_view import NoticeView
from game.ui.names import name_of, sprite_of
from game.ui.views.action_view import ActionView
from game.ui.views.chase_view import ChaseView, Runner
from game.ui.views.ending_view import Restarts
from game.ui.views.game_over_view import GameOverView
from game.ui.views.inn_view import InnView
from game.ui.views.level_view import LevelView
from game.ui.views.portal_view import PortalView
from game.ui.views.tabletop_view import TabletopView
from game.ui.views.tale_view import TaleView
from game.ui.views.victory_view import VictoryView

_LEVEL_VIEWS: dict[Mode, type[LevelView]] = {"action": ActionView, "tabletop": TabletopView}


def _open_level(run: CurrentRun) -> LevelView | None:
    """Open the View of the floor in play and return it, unless it is open already."""
    app, dungeon = run.app, run.dungeon_game.dungeon
    if isinstance(level := app.views[0], LevelView) and level.dungeon is dungeon:
        return None
    app.show(level := InnView(run) if run.game.setup.visit else _LEVEL_VIEWS[dungeon.mode](run))
    return level


def _show_floor(run: CurrentRun, stage: OnFloor, again: Restarts) -> None:
    if (level := _open_level(run)) and not run.editing:
        level.hud.introduce_floor()
        floor, tale = level.dungeon.floor, run.game.content.tales.get(OPENING)
        is_first_floor = floor.level.place and floor.depth == 1
        if tale and is_first_floor and run.people and run.app.profile.show_hint(OPENING):
            level.narration.tell(tale.pages)


def _show_portal(run: CurrentRun, stage: AtPortal, again: Restarts) -> None:
    _open_level(run)
    game = run.dungeon_game
    if game.setup.adventure or game.state.goes_back:
        _pass_through(run)
        return
    run.app.push(PortalView(run))
    if game.state.floors_cleared == len(game.content.floors) and vault.is_offered(game):
        run.app.push(VictoryView(run, again))
        if (tale := game.content.tales.get(VICTORY)) and game.state.floor.level.place:
            _tell(run, tale)


def _tell(run: CurrentRun, tale: TaleKind) -> None:
    """Tell a tale over the View on top, which ignores a press too many when the tale is over."""
    game, party = run.dungeon_game, run.dungeon_game.state.party
    flags = party.flags | {HIDDEN_WAY: any(is_hidden(game.content, way) for way in game.ways)}
    if pages := tale.pages_for(flags, [hero.kind for hero in party.heroes]):
        run.app.audio.music(tale.music)
        run.app.push(TaleView(run.app, game, _(tale.name), pages, run.app.top.ui.guard))


def _pass_through(run: CurrentRun) -> None:
    """Take a portal at which there is nothing to choose."""
    if run.host.is_waiting:
        return
    events = run.host.apply(Descend(run.dungeon_game.dungeon.mode))
    if isinstance(run.dungeon_game.state.stage, AtPortal):
        return
    run.app.audio.play("descend")
    run.move_on()
    for event in events:
        if isinstance(event, NextMapFailed):
            run.app.push(NoticeView(run.app, _("The map cannot be played"), event.problems))


def _show_vault(run: CurrentRun, stage: InVault, again: Restarts) -> None:
    chase, runner = vault.chase_of(run.dungeon_game), partial(_runner, run)
    theme = run.dungeon_game.dungeon.level.theme
    run.app.show(
        ChaseView(run.app, chase, run.host.apply, run.move_on, prize=stage.prize, runner=runner, theme=theme)
    )


def _runner(run: CurrentRun) -> Runner | None:
    if (runner := run.runner) is None:
        return None
    hero, content = run.dungeon_game.state.party.heroes[runner], run.game.content
    return Runner(hero.id, name_of(content, hero.kind), sprite_of(content, "hero", hero.kind))


def _show_defeat(run: CurrentRun, stage: Lost, again: Restarts) -> None:
    _open_level(run)
    run.app.push(GameOverView(run, again))


def _show_ending(run: CurrentRun, stage: Ended, again: Restarts) -> None:
    _open_level(run)
    app, game = run.app, run.dungeon_game
    app.push(victory := VictoryView(run, again))
    if tale := game.content.tales.get(stage.text):
        _tell(run, tale)
    else:
        title, page = (
            _(stage.title) if stage.title else _("The end"),
            TalePage(stage.text, stage.pack_picture),
        )
        app.push(TaleView(app, game, title, [page], victory.ui.guard, stage.picture))


def _leave_inn(run: CurrentRun, stage: LeftInn, again: Restarts) -> None:
    """Begin the run. A guest stays at the inn until the host has begun it."""
    if isinstance(run.host, Host):
        run.app.audio.play("descend")
        again.new_seed()
    else:
        _open_level(run)


STAGE_VIEWS: dict[type[Stage], Callable[[CurrentRun, Any, Restarts], None]] = {
    OnFloor: _show_floor,
    AtPortal: _show_portal,
    InVault: _show_vault,
    Lost: _show_defeat,
    LeftInn: _leave_inn,
    Ended: _show_ending,
}
