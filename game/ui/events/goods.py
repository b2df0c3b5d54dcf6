"""These functions show what the party finds, buys, drinks, wins and earns."""

from game.i18n import _, ngettext
from game.rules.core import events as core
from game.rules.core.state import middle
from game.ui.events.output import Output, shows
from game.ui.hud.boons import ranked_name
from game.ui.hud.log import GOOD, LOOT, PLAIN
from game.ui.sprites.pickups import goods_sprite


@shows(core.PickedUp)
def _picked_up(event: core.PickedUp, out: Output) -> None:
    pickup, _since = out.scene.scenery.pickups.pop(event.pickup, (None, 0))
    hero, start = out.scene.actor(event.hero), pickup.point if pickup else event.hero.point
    picture = goods_sprite(out.content, event.goods, event.kind, event.amount)
    out.effects.flight(picture, start, lambda: hero.point, 0.35, hop=1)
    if event.goods == "coins":
        if not out.scene.in_boss_fight:
            out.texts.add_up(hero, "coins", event.amount, "gold")
        if out.in_action:
            # Nearly every foe drops some, which would fill the log.
            out.play("coin", event.hero.point)
        else:
            _coins_gained(core.CoinsGained(event.hero, event.amount), out)
    elif event.goods == "ingredient":
        name = _(out.content.ingredients[event.kind].name)
        out.play("pickup", start)
        out.texts.add(name, event.hero.point, "gold")
        out.log(_("{hero} finds an ingredient: {thing}."), LOOT, hero=event.hero, thing=name)
    else:
        out.play("powerup" if event.goods == "powerup" else "pickup", start)
        thing = out.name(event.kind) if event.kind else _drink_name(event.goods)
        out.log(_("{hero} finds: {thing}."), LOOT, hero=event.hero, thing=thing)


@shows(core.CoinsGained)
def _coins_gained(event: core.CoinsGained, out: Output) -> None:
    out.play("coin", event.hero.point)
    text = ngettext("{count} coin for the purse.", "{count} coins for the purse.", event.amount)
    out.log(text, LOOT, routine=True, count=event.amount)


@shows(core.Bought)
def _bought(event: core.Bought, out: Output) -> None:
    out.play("buy")
    thing = out.name(event.item) if event.item else _("Potion")
    if event.buyer:
        text = _("{hero} buys for {friend}: {thing}.")
        out.log(text, LOOT, hero=event.buyer, friend=event.hero, thing=thing)
    else:
        out.log(_("{hero} buys: {thing}."), LOOT, hero=event.hero, thing=thing)


@shows(core.BargainPaid)
def _bargain_paid(event: core.BargainPaid, out: Output) -> None:
    out.play("buy")
    text = ngettext("{hero} pays {count} coin.", "{hero} pays {count} coins.", event.price)
    out.log(text, LOOT, hero=event.hero, count=event.price)


@shows(core.Drank, pause=0.2)
def _drank(event: core.Drank, out: Output) -> None:
    out.play("potion", event.hero.point)
    if out.in_action:
        hero = out.scene.actor(event.hero)
        seconds = out.content.tuning.action.drink_time
        out.effects.flight(f"pickup/{event.what}", event.hero.point, lambda: hero.point, seconds, hop=1)
    out.log(_("{hero} drinks: {thing}."), GOOD, hero=event.hero, thing=_drink_name(event.what))


def _drink_name(drink: str) -> str:
    return _("Potion") if drink == "potion" else _("Elixir")


@shows(core.WellUsed)
def _well_used(event: core.WellUsed, out: Output) -> None:
    out.play("well", middle(event.well))
    out.log(_("{hero} drinks from the well."), GOOD, hero=event.hero)


@shows(core.ItemDestroyed)
def _item_destroyed(event: core.ItemDestroyed, out: Output) -> None:
    out.play("destroy")
    out.log(_("Destroyed: {item}."), PLAIN, item=out.name(event.item))


@shows(core.CardsDealt)
def _cards_dealt(event: core.CardsDealt, out: Output) -> None:
    out.play("card")


@shows(core.HandEnded)
def _hand_ended(event: core.HandEnded, out: Output) -> None:
    out.play("win" if event.payout > event.stake else "lose" if event.payout < event.stake else "card")


@shows(core.LevelGained)
def _level_gained(event: core.LevelGained, out: Output) -> None:
    for hero in out.dungeon.party.standing:
        out.effects.ring(out.scene.actors[hero.id].point, 1.2, "gold")
    out.play("level_up")
    out.log(_("Level {level}! Boons are on offer."), LOOT, level=event.level)


@shows(core.BoonsOffered)
def _boons_offered(event: core.BoonsOffered, out: Output) -> None:
    out.play("boon_offer")


@shows(core.BoonTaken)
def _boon_taken(event: core.BoonTaken, out: Output) -> None:
    boon = ranked_name(out.content.boons[event.boon], event.rank)
    out.texts.add(boon, event.hero.point, "gold")
    out.play("boon_take")
    out.log(_("{hero} takes a boon: {boon}."), LOOT, hero=event.hero, boon=boon)


@shows(core.Tempered)
def _tempered(event: core.Tempered, out: Output) -> None:
    out.play("block")
    out.play("powerup")
    out.log(_("{hero} has the weapon tempered."), LOOT, hero=event.hero)


@shows(core.OfferRedrawn)
def _offer_redrawn(event: core.OfferRedrawn, out: Output) -> None:
    out.play("buy")
