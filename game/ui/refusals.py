"""This module says in words why a command was refused."""

from game.i18n import N_, _
from game.rules.core.commands import Refusal

_REFUSALS = {
    Refusal.MALFORMED: N_("The game does not understand that."),
    Refusal.ALREADY_WORN: N_("That hero already has it."),
    Refusal.LOCKED: N_("It is locked. Find its key."),
    Refusal.BARRED: N_("It opens by a switch."),
    Refusal.TOO_WEAK: N_("That would take the hero's last drop."),
    Refusal.GAME_OVER: N_("The game is over."),
    Refusal.NOT_NOW: N_("Not now."),
    Refusal.NO_SUCH_THING: N_("There is nothing there."),
    Refusal.HERO_IS_DOWN: N_("That hero is down."),
    Refusal.TOO_FAR: N_("That is too far away."),
    Refusal.FULL_HEALTH: N_("Health is already full."),
    Refusal.NONE_LEFT: N_("There are none left."),
    Refusal.WRONG_CLASS: N_("That is for another class."),
    Refusal.SQUARE_FILLED: N_("That square is already filled."),
    Refusal.TOO_DEAR: N_("Not enough coins."),
    Refusal.OUTSIDE_SHOP: N_("That can only be done in the shop."),
    Refusal.INSIDE_SHOP: N_("Nobody attacks from inside the shop."),
    Refusal.NO_HANDS_LEFT: N_("The dealer has had enough for this floor."),
    Refusal.WELL_EMPTY: N_("The well is dry."),
    Refusal.PORTAL_CLOSED: N_("The portal opens when the boss is dead."),
    Refusal.NO_RAISINGS_LEFT: N_("No raisings are left on this floor."),
    Refusal.SKILL_NOT_READY: N_("The skill is not charged yet."),
    Refusal.NOT_YOURS: N_("That is for another player to decide."),
    Refusal.NOT_YOUR_TURN: N_("It is another hero's turn."),
    Refusal.BLOCKED: N_("The way is blocked."),
    Refusal.OUT_OF_RANGE: N_("That is out of range."),
    Refusal.TOO_FEW_PIPS: N_("Too few pips are left for that."),
    Refusal.ROLL_TOO_HIGH: N_("That needs a lower roll."),
    Refusal.ALREADY_USED: N_("An action is good once a turn, and a reaction once a round."),
    Refusal.NO_SUCH_INGREDIENT: N_("The party has no such ingredient."),
    Refusal.TOO_MANY_DRINKS: N_("A hero carries three drinks. Choose one to pour away."),
    Refusal.TOO_MANY_POTIONS: N_("A hero carries at most three potions."),
    Refusal.HIGHEST_RANK: N_("That boon is at its highest rank."),
    Refusal.STILL_DRINKING: N_("The hero is still drinking."),
    Refusal.NO_EFFECT: N_("That would do nothing now."),
}


def refusal_text(reason: Refusal) -> str:
    return _(_REFUSALS[reason])
