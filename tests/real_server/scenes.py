"""Numbers of the shipped rules and of the stock data, and steps that many tests begin with."""
import csv
from pathlib import Path

RULES = Path(__file__).parents[2] / "rules"
SNACK, BOX, YOUNG_BOOK, BOOK_CHEST, EGG, SEAL = 55001, 55002, 55003, 55009, 55401, 55701
SWORD = 19
RESTORATION, HASTE, IMMORTAL, PANACEA, FEATHER = 55019, 55017, 55026, 55027, 55038
WILD_MATERIALS = {YOUNG_BOOK: 10, 30058: 10, 30073: 10, 30041: 10, 30017: 10, 30074: 5, 30088: 5}
HATCH_YANG, UPGRADE_YANG, EGG_YANG = 100_000, 2_000_000, 250_000
MONKEY, HEROIC_MONKEY, TRAINER, WILD_DOG = 34041, 34042, 20950, 101
FIELD = (800, 700)  # metres on the first map, outside town
TRAINERS_CORNER = (680, 565)
QUEST_SPAWNS_DOGS, QUEST_DROPS_A_SWORD, QUEST_OPENS_THE_STOREROOM = 38100, 38101, 31091  # items of pet_witness.quest


def rows_of(table):
    with open(RULES / table, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def go_to(player, place):
    x, y = player.body.x, player.body.y
    player.say("/goto %d %d" % place)
    player.until(lambda: player.view.vid in player.view.bodies and (player.body.x, player.body.y) != (x, y))
    player.wait(0.3)


def find_trainer(player):
    return player.until(lambda: player.view.body_of(TRAINER))


def slay(gm, monster):
    """With bare fists. A weakened monster soon regenerates more than those take, so it is weakened again."""
    for blow in range(60):
        if blow % 6 == 0:
            gm.walk_to(monster.x, monster.y)
            gm.say("/weaken")
        gm.hit(monster)
        if monster.is_dead:
            return
    raise TimeoutError("the monster lives")


def kill_a_dog(gm):
    """At a low level, since a dog is worth nothing to a veteran."""
    go_to(gm, FIELD)
    gm.say("/level 3")
    gm.say("/cannot_dead")
    dog = gm.spawn(WILD_DOG)
    gm.say("/weaken")
    gm.kill(dog)
    gm.until(lambda: gm.pet["mob_exp"] > 0)
    gm.say("/level 105")


def hatch(player, name="Bobo"):
    assert player.ask("hatch", [player.conjure(EGG)], text=name) == "hatched"


def summon_new_pet(player, name="Bobo"):
    hatch(player, name)
    assert player.ask("summon", pet_id=player.pet["id"]) == "summoned"
    return player.until(lambda: player.view.body_named(name))


def summon_hero(player, *books):
    summon_new_pet(player)
    player.set(stage="heroic", level=100, slots=3)
    for book in books:
        assert player.ask("use", [player.conjure(book)]) == "skill_learnt"
