"""These events have no look, sound or line in a level's log, on purpose."""

from game.campaign import events as campaign
from game.rules.action import events as action
from game.rules.core import events as core
from game.rules.core.story_events import ScreenAsked

SILENT: set[type[core.Event]] = {
    # The scene draws these from the state.
    *(core.StatusGained, core.CellChanged, action.WoundUp, action.SpawnWarned),
    # Another View opens for these.
    *(core.ShopEntered, ScreenAsked, campaign.FloorCleared, campaign.VaultPaid),
    *(campaign.RunWon, campaign.RunLost, campaign.EndingReached),
}
