"""What a bot may want next. Any step may be refused, which ends the wish."""
import time

from connection import offer_of
from m2pets.client import world_messages as world
from m2pets.errors import Refusal
from servers import ENDLESS_LEVEL

SKILL_BOOK = "resist_warrior_book"
TAMED, LURE, MEAL, ACCESSORY = "baphomet_jr", "book_of_the_devil", "honey", "skull_helm"
# What no shop sells.
STOCK = {"young_pet_book": 400, SKILL_BOOK: 12, "pet_reverti": 10, LURE: 200, "protein_snack": 200}
BOX_PRICE = 12345


def hatch(bot, me, name="Hatchling"):
    me.pay("hatch", items=me.piece("monkey_egg"), text=name)


def evolve(me, pet):
    if not pet["summoned"]:
        me.request("summon", pet_id=pet["id"])
    me.say(f"/kill 1 {ENDLESS_LEVEL}")
    me.pay("evolve")


def raise_a_pet(bot, me):
    young = [pet for pet in me.pets("growth") if pet["stage"] == "young"]
    evolve(me, young[0]) if young else hatch(bot, me)


def feed(bot, me):
    spare = me.pets("growth")
    eats_a_pet = len(spare) > 1 and me.meter_is_out
    me.pay("feed", items=offer_of(me.holder_of(bot.dice.choice(spare))) if eats_a_pet else me.piece("protein_snack"))


def teach(bot, me):
    pet = me.meter_pet()
    if not pet:
        return
    if not pet["skills"]:
        me.pay("learn", "use", pet_id=pet["id"], items=offer_of(me.holds(SKILL_BOOK)))
    elif pet["skills"][0]["next_value"]:
        me.pay("upgrade", pet_id=pet["id"], slot=0)
    else:
        me.pay("forget", "use", pet_id=pet["id"], items=offer_of(me.holds("pet_reverti")))


def box(bot, me):
    carried = me.pets("growth") + me.pets("tamed")
    if carried and not me.pets(boxed=True):
        me.pay("box", "use", pet_id=bot.dice.choice(carried)["id"], items=me.piece("transport_box"))


def unbox(bot, me):
    me.request("list")
    for pet in me.pets(boxed=True)[:1]:
        me.pay("unbox", pet_id=pet["id"])


def trade(bot, me):
    """His partner accepts when he next looks, and gets some Yang with the box."""
    for pet in me.pets(boxed=True)[:1]:
        try:
            me.call(world.OfferTrade, to=bot.partner.name, items=offer_of(me.holder_of(pet)), gold=BOX_PRICE)
        except Refusal as refusal:
            if refusal.key == "no_such_character" and bot.roams:
                bot.leave(bot.partner.channel)
            raise
        time.sleep(2 * bot.pause_s)
        me.call(world.CancelTrade)
        me.request("list")


def keep_a_companion(bot, me):
    if me.pets("companion"):
        companion = me.pets("companion")[0]
        if bot.dice.random() < 0.1:
            me.order("hand_back")
        elif companion["companion"][0]["unspent_points"]:
            me.pay("train", text=bot.dice.choice(["attack", "health"]))
        elif companion["level"] < 4:
            me.order(f"give_exp 700 #{companion['id']}")
        else:
            me.pay("reset_points")
    else:
        has_token = any(item["key"] == "black_market_token" for item in me.view.bag)
        me.order("adopt snow_bear" if has_token else "earn_token")


def capture(bot, me):
    if len(me.pets("tamed")) > 1 or not bot.roams:
        return
    lure = me.piece(LURE)
    me.say(f"/spawn {TAMED}")
    try:
        if me.pay("capture", items=lure) == "captured":
            return
    except Refusal as refusal:
        if refusal.key != "payment_pending":
            raise
    warp(bot, me)  # a fight would bring Yang and EXP that the books do not know


def tend(bot, me):
    """Meal after meal makes it run away in the end, which makes room for the next."""
    for pet in me.pets("tamed")[:1]:
        if bot.dice.random() < 0.6:
            me.pay("snack", "use", pet_id=pet["id"], items=me.piece(MEAL))
        elif pet["tamed"][0]["is_dressed"]:
            me.pay("undress", pet_id=pet["id"])
        else:
            me.pay("dress", "use", pet_id=pet["id"], items=me.piece(ACCESSORY))


def show_off(bot, me):
    if me.pets():
        me.request("summon", pet_id=bot.dice.choice(me.pets())["id"])
        time.sleep(bot.pause_s)


def warp(bot, me):
    if bot.roams:
        me.call(world.Warp, map_index=bot.dice.randint(1, 3))


def relog(bot, me):
    if bot.roams:
        if bot.dice.random() < 0.5:
            me.log_out()
        bot.leave()


WISHES = {raise_a_pet: 12, feed: 8, teach: 12, box: 6, unbox: 5, trade: 6, keep_a_companion: 12, capture: 8, tend: 14,
          show_off: 3, warp: 2, relog: 2}
