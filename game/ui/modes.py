"""The three ways to play, as the player reads them."""

from typing import Literal

from game.i18n import N_

PlayMode = Literal["action", "tabletop", "chase"]

MODE_NAMES: dict[PlayMode, str] = {"action": N_("Action"), "tabletop": N_("Tabletop"), "chase": N_("Chase")}
MODE_SUMMARIES: dict[PlayMode, str] = {
    "action": N_("Shoot and dodge in real time."),
    "tabletop": N_("Take turns, roll the die and plan every fight."),
    "chase": N_("A one-minute race for five coins."),
}
