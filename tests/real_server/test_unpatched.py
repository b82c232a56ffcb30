"""A stock client: it gets no pet packet, but chat lines, clicks, the trainer and GM commands."""
import re

import pytest

from scenes import (BOOK_CHEST, BOX, EGG, EGG_YANG, FIELD, HASTE, HATCH_YANG, SEAL, SNACK, SWORD, TRAINERS_CORNER,
                    UPGRADE_YANG, WILD_MATERIALS, find_trainer, go_to)
from view import LEVEL

WEAPON_CELL = 94
SCROLL, RESIST_SURA, TREAT, REVERTI, REVERTUS, ORB, ENCHANT, BITES = (
    55008, 55011, 55028, 55029, 55030, 55032, 55033, 55100)
ASKED = "To go on, type /mypet yes"


def let_letters_arrive(player):
    """A jump in level starts dozens of the host's quests, whose letters come as pages too."""
    pages = None
    while pages != len(player.view.pages):
        pages = len(player.view.pages)
        player.wait(2)


class Keeper:
    """A player who is no GM, beside the Pet Trainer. A GM stands in for weeks of play: drops, levels and age."""

    def __init__(self, join):
        self.gm, self.player = join(), join(role="player")
        go_to(self.gm, TRAINERS_CORNER)
        self.gm.say(f"/advance {self.player.name} 105")
        self.gm.say(f"/set {self.player.name} gold 100000000")
        self.player.until(lambda: self.player.view.points[LEVEL] == 105 and self.player.yang >= 100000000)
        self.gm.say(f"/transfer {self.player.name}")
        self.player.until(lambda: self.player.view.must_warp)
        self.player.log_in()
        let_letters_arrive(self.player)
        self.trainer = find_trainer(self.player)
        self.player.does(lambda: self.player.hand_over(self.buy("Monkey", EGG), self.trainer, "Bobo", "Yes"), "hatched")
        self.id = re.search(r"#(\d+)", self.type("/mypet", "Bobo (#"))[1]
        self.player.does(lambda: self.player.use(self.seal), "Bobo is at your side.")

    @property
    def seal(self):
        return self.player.view.stacks(SEAL)[0]

    def buy(self, words, vnum):
        self.player.does(lambda: self.player.talk(self.trainer, "Buy", words, "Yes"), "You receive 1 x ")
        return self.player.until(lambda: self.player.view.stacks(vnum))[-1]

    def find(self, vnum, count=1):
        held, known = self.player.view.count(vnum), set(self.player.view.ground)
        self.gm.wait(1.1)  # the host lets an item be dropped once a second
        self.gm.throw_away(self.gm.conjure(vnum, count))
        self.player.pick_up(self.player.until(lambda: next(
            (drop for vid, drop in self.player.view.ground.items() if vid not in known), None)))
        self.player.until(lambda: self.player.view.count(vnum) == held + count)
        return self.player.view.stacks(vnum)[-1]

    def set(self, **fields):
        for field, value in fields.items():
            self.player.server.m2pets("pet", "set", self.id, field, value)

    def type(self, line, expected):
        self.player.wait(0.5)  # the flood limit
        return self.player.type(line, expected)

    def told(self, act, last_words=ASKED):
        heard = len(self.player.view.chat)
        self.player.does(act, last_words)
        return "\n".join(self.player.view.chat[heard:])

    def drag(self, stack, last_words=ASKED):
        return self.told(lambda: self.player.drag(stack, self.seal), last_words)

    def ask_trainer(self, *answers, expected):
        self.player.does(lambda: self.player.talk(self.trainer, "my pets", *answers), expected)


@pytest.fixture
def keeper(join):
    return Keeper(join)


def test_selftest_reaches_every_hook_that_it_can(join):
    gm = join()
    gm.log_in()
    go_to(gm, FIELD)
    assert gm.type("/pet selftest", " failed").endswith(" ok, 0 failed, 1 not tested"), gm.view.chat


def test_the_trainer_sells_and_hatches_also_after_a_quest_reload(join):
    gm = join()
    go_to(gm, TRAINERS_CORNER)
    let_letters_arrive(gm)
    yang, trainer = gm.yang, find_trainer(gm)
    gm.does(lambda: gm.talk(trainer, "Buy", "Monkey", "Yes"), "You receive 1 x Monkey Egg.")
    gm.say("/reload q")
    gm.wait(2)
    gm.does(lambda: gm.talk(trainer, "Hatch", "Monkey", "Bo", "Retry", "Bobo", "Yes"), "Bobo has hatched.")
    assert (gm.yang, gm.view.count(EGG), gm.view.count(SEAL)) == (yang - EGG_YANG - HATCH_YANG, 0, 1)
    assert "To become Wild, Bobo needs:" in gm.talk(trainer, "my pets", "Evolution")


def test_clicks_and_drags_work_and_no_pet_packet_comes(join):
    gm = join()
    gm.conjure(EGG)
    gm.type("/pet hatch monkey_egg Bobo", "Bobo has hatched.")
    seal, = gm.view.stacks(SEAL)
    snack = gm.conjure(SNACK, 2)
    gm.does(lambda: gm.use(snack), "Summon a pet first.")
    gm.does(lambda: gm.use(seal), "Bobo is at your side.")
    gm.type("/pet life_s 600", "Done.")
    gm.does(lambda: gm.drag(snack, seal), "Bobo has eaten")
    assert gm.view.count(SNACK) == 1

    book, *_ = [gm.conjure(vnum, count) for vnum, count in WILD_MATERIALS.items()]
    gm.does(lambda: gm.drag(book, seal), "Bobo must reach level 40 first.")
    gm.does(lambda: gm.use(gm.conjure(BOOK_CHEST)), "You receive 1 x ")
    gm.type("/pet list", "Bobo (#")
    gm.type("/pet buy |cFF%s%n", "There is no item called ||cFF%s%n.")
    gm.does(lambda: gm.use(seal), "Bobo has left your side.")
    gm.until(lambda: not gm.view.body_named("Bobo"))
    assert gm.server.header_down not in gm.view.headers_seen
    assert not [line for line in gm.view.commands if line.startswith("m2pets")]


def test_the_hosts_own_items_work_as_before(join):
    gm = join()
    gm.wait(2)  # the host equips nothing just after a skill reset
    gm.use(gm.conjure(SWORD))
    gm.until(lambda: WEAPON_CELL in gm.view.bag)


def test_a_player_is_no_gm(join):
    player = join(role="player")
    player.type("/pet buy monkey_egg", "Only a GM can do that.")
    player.type("/pet selftest", "Only a GM can do that.")


def test_a_player_looks_at_his_pet_and_hatches_by_chat(keeper):
    player = keeper.player
    assert re.search(r"Bobo is of type [A-Z][a-z]+\.", keeper.drag(keeper.buy("Orb", ORB), "is of type"))
    card = keeper.told(lambda: player.say("/mypet"), "Young Pet Book 0 / 10")
    for words in ("Young, level 1", "Red bubbles: 0 of", "Lifespan: ", "Bonuses: HP +", "To become Wild", " 0 / 10"):
        assert words in card
    keeper.told(lambda: player.use(keeper.buy("Monkey", EGG)), "/mypet hatch NAME")
    for name, reason in (("Mo", "at least 4"), ("M" + "o" * 20, "at most 20"), ("Mo  mo", "two in a row"),
                         ("Mo[mo", "brackets"), ("100%s!", "only the letters and digits")):
        keeper.type("/mypet hatch " + name, reason)
    keeper.type("/mypet hatch Momo", ASKED)
    keeper.type("/mypet yes", "Momo has hatched.")
    player.until(lambda: len(player.view.stacks(SEAL)) == 2)
    keeper.set(life_s=600)
    assert "Momo (level 1) will be gone for good." in keeper.drag(player.view.stacks(SEAL)[1])
    keeper.type("/mypet yes", "Bobo has eaten")


def test_a_player_is_asked_before_a_waste_and_sacrifices_the_very_piece(keeper):
    player = keeper.player
    treat, snack = keeper.buy("Tasty Treat", TREAT), keeper.buy("Snack", SNACK)
    assert "Gains 15 item EXP. Wasted: 799,985." in keeper.told(lambda: player.use(treat))
    assert "Wasted: 799,985." in keeper.drag(treat)
    assert "Wasted: 799,985" in player.hand_over(treat, keeper.trainer)
    player.talk_on("Cancel")
    assert "Wasted: " in keeper.drag(snack)
    assert (player.view.count(TREAT), player.view.count(SNACK)) == (1, 1)

    keeper.set(level=60)
    kept, dragged, handed = [keeper.find(SWORD) for _ in range(3)]
    others = {stack.cell for stack in player.view.stacks(SWORD)} - {dragged.cell, handed.cell}
    assert kept.cell in others
    assert re.search(r"That uses up 1 x \D+\+9", keeper.drag(dragged))
    keeper.type("/mypet yes", "item EXP")
    player.does(lambda: player.hand_over(handed, keeper.trainer, "Yes"), "item EXP")
    player.until(lambda: {stack.cell for stack in player.view.stacks(SWORD)} == others)


def test_a_player_evolves_learns_upgrades_and_forgets(keeper):
    player = keeper.player
    *_, hosts_material = [keeper.find(vnum, count) for vnum, count in WILD_MATERIALS.items()]
    keeper.drag(hosts_material, "Bobo must reach level 40 first.")
    keeper.set(level=40)
    red, blue = re.findall(r"of ([\d,]+)", keeper.type("/mypet", "Red bubbles").replace(",", ""))
    keeper.set(mob_exp=red, item_exp=blue)
    keeper.type("/mypet", "It is ready.")
    keeper.ask_trainer("Evolution", "Yes", expected="is now Wild")

    keeper.set(level=81, stage="heroic", slots=3)
    for book in (RESIST_SURA, HASTE):
        keeper.drag(keeper.find(book), "Bobo has learnt")
    yang = player.yang
    assert "Level 2 gives no more. Level " in keeper.told(lambda: player.say("/mypet upgrade 1"))
    keeper.type("/mypet yes", "to level 2.")
    keeper.ask_trainer("Raise", "Haste", "Yes", expected="Haste to level 2.")
    assert player.yang == yang - 2 * UPGRADE_YANG

    keeper.drag(keeper.find(REVERTUS, 2), "forget NUMBER")
    keeper.type("/mypet forget 2", ASKED)
    keeper.type("/mypet yes", "Bobo has forgotten Haste.")
    assert "Resistance (Sura) will be forgotten." in keeper.drag(keeper.find(REVERTI))
    keeper.ask_trainer("Forget", "Sura", "Yes", expected="Bobo has forgotten Resistance (Sura).")


def test_a_player_renames_enchants_revives_and_boxes(keeper):
    player = keeper.player
    keeper.buy("Scroll", SCROLL)
    keeper.ask_trainer("Name", "Rexy", "Yes", expected="Bobo is now called Rexy.")
    keeper.drag(keeper.buy("Scroll", SCROLL), "/mypet name NAME")
    keeper.type("/mypet name Bobo", ASKED)
    keeper.type("/mypet yes", "Rexy is now called Bobo.")
    keeper.type("/mypet dismiss", "has left your side")
    keeper.drag(keeper.find(ENCHANT))
    keeper.type("/mypet yes", "has been enchanted")

    keeper.set(life_s=0)
    assert "Its age starts again from zero." in keeper.drag(keeper.buy("Snack", SNACK))
    keeper.drag(keeper.find(BITES))
    keeper.type("/mypet yes", "Bobo is alive again.")

    keeper.drag(keeper.buy("Box", BOX), "Bobo is in the box")
    player.until(lambda: not player.view.count(SEAL) and player.view.count(BOX))
    keeper.told(lambda: player.use(player.view.stacks(BOX)[0]))
    keeper.type("/mypet yes", "Bobo is out of the box.")
