"""From egg to Heroic with a stock client, no GM and nothing but Yang. Only rates and the age gate are changed."""
import re
import time

import pytest

from hunter import Hunter
from scenes import BOOK_CHEST, HEROIC_MONKEY, RULES, SEAL, TRAINER, rows_of
from view import LEVEL

YANG, TREATS, TREAT = 500_000_000, 150, 55028
WEAPON_DEALER, OLD_MAN = 9001, 20009
DEALERS_PLACE, TRAINERS_PLACE, OLD_MANS_PLACE = (469200, 951900), (477600, 952700), (417400, 956100)
AROUND_TOWN = (477600, 978000), (477600, 993000), (462000, 978000), (462000, 962000), (489000, 962000)
WESTERN_WOODS = ((431600, 918000), (429600, 904000), (417600, 904000), (431600, 922000), (431600, 933000),
                 (417600, 963000), (431600, 978000), (417600, 1006000), (446600, 994000), (431600, 978000))
MOUNT_SOHAN = (462000, 240000), (444000, 238000), (433200, 227600), (433800, 205400)
SOHANS_MONSTERS, SOHANS_STONES = range(1101, 1108), ((433800, 205400), (433200, 227600))
LEVEL_15_SWORD, LEVEL_36_SWORD = 40, 80
FIRST_WEAPONS = 50187, 10, 19  # a new character's chest, and the swords that servers give
# A kill gives at most a tenth of a level, and its EXP times the rate must fit 31 bits. So the rate rises once the level
# gap has left 1% of the prey's EXP. Each hunt: up to which level, the weapons to put on, the prey, and the route.
FIRST_EXP_PERCENT, SECOND_EXP_PERCENT = 800_000, 300_000_000
SMALL_BEASTS = {*range(101, 106), 108, *range(171, 176), 178}
UP_TO_LEVEL_21 = {105, 106, 107, *range(109, 115), 176, 177, *range(179, 185), 301, 302, 351, 352}
FROM_LEVEL_18 = {*range(112, 116), *range(182, 186), *range(301, 305), *range(351, 355)}
FIRST_HUNTS = ((15, FIRST_WEAPONS, SMALL_BEASTS, AROUND_TOWN), (24, [LEVEL_15_SWORD], UP_TO_LEVEL_21, WESTERN_WOODS),
               (36, (), FROM_LEVEL_18, WESTERN_WOODS))
SECOND_HUNTS = [(82, [LEVEL_36_SWORD], UP_TO_LEVEL_21, WESTERN_WOODS)]
STAGES, FIRST_GATE, SECOND_GATE = ("Young", "Wild", "Valiant", "Heroic"), 40, 80
CARE_EVERY_S, PATIENCE_S = 1.2, 3000


@pytest.fixture
def set_rates(server, change_rules):
    """Gives a function that restarts the host with other event flags, in percent."""
    def set_rates(mob_exp=100, mob_item=100, mob_dam=100):
        server.control("stop", "channel1", "channel2", "db")
        for name, percent in (("mob_exp", mob_exp), ("mob_item", mob_item), ("mob_dam", mob_dam)):
            server.sql(f"REPLACE player.quest (dwPID, szName, szState, lValue) VALUES (0, '{name}', '', {percent})")
        server.control("start", "db", "channel1")

    stages = (RULES / "stages.csv").read_text()
    change_rules({"stages.csv": stages.replace(",81,no,30,", ",81,no,,")},
                 mob_exp_event_percent=5000, item_exp_event_percent=5000, drop_event_percent=10_000_000)
    yield set_rates
    set_rates()
    server.control("start")


def materials_of(stage):
    """Counts by vnum. The book comes first."""
    vnums = {row["key"]: int(row["vnum"]) for row in rows_of("items.csv")}
    return {vnums[row["item"]]: int(row["count"]) for row in rows_of("materials.csv") if row["stage"] == stage}


def shop_and_hatch(bot):
    bot.buy(bot.find_npc(WEAPON_DEALER, DEALERS_PLACE), [LEVEL_15_SWORD, LEVEL_36_SWORD])
    trainer = bot.find_npc(TRAINER, TRAINERS_PLACE)
    bot.does(lambda: bot.talk(trainer, "Buy", "Monkey", "Yes"), "You receive 1 x Monkey Egg.")
    bot.does(lambda: bot.talk(trainer, "Hatch", "Monkey", "Bobo", "Yes"), "Bobo has hatched.")
    while bot.view.count(TREAT) < TREATS:
        bot.does(lambda: bot.talk(trainer, "Buy", "Tasty Treat -", "Ten"), "You receive 10 x Tasty Treat.")
    bot.does(lambda: bot.use(bot.view.stacks(SEAL)[0]), "Bobo is at your side.")


def travel_to_mount_sohan(bot):
    bot.talk(bot.find_npc(OLD_MAN, OLD_MANS_PLACE))
    bot.press(0)  # by position, since the host has its own language: the journey,
    bot.press(0)  # yes,
    bot.answer(1)  # and the second land
    bot.follow_warp()


class Keeper:
    """Gives treats for the blue bubble, and drags the book onto the seal once all materials are there."""

    def __init__(self, bot):
        self.bot, self.deadline = bot, time.monotonic() + PATIENCE_S
        self.needs = {stage: materials_of(stage.lower()) for stage in STAGES[1:]}
        self.stage, self.level = STAGES[0], 1
        self._drags_next = False

    def hunt_until(self, is_done, prey, route):
        bot, heard, care_due = self.bot, len(self.bot.view.chat), 0
        while not is_done():
            assert time.monotonic() < self.deadline, (bot.view.points[LEVEL], bot.view.chat[-10:])
            bot.wanted = {vnum: count for needs in self.needs.values() for vnum, count in needs.items()}
            bot.hunt(prey, route)
            news, heard = " ".join(bot.view.chat[heard:]), len(bot.view.chat)
            if status := re.search(r"Bobo \(#\d+\): (\w+), level (\d+)", news):
                self.stage, self.level = status[1], int(status[2])
            if self.needs.pop(self.stage, None):
                print(f"{self.stage} at the owner's level {bot.view.points[LEVEL]}, after {bot.kills} kills")
            elif "/mypet yes" in news:
                bot.say("/mypet yes")
            elif time.monotonic() > care_due:
                care_due = time.monotonic() + CARE_EVERY_S
                self._care(next(iter(self.needs.values())))

    def _care(self, needs):
        bot = self.bot
        bot.say("/mypet")
        is_at_gate = self.level == FIRST_GATE or self.level >= SECOND_GATE
        has_all = all(bot.view.count(vnum) >= count for vnum, count in needs.items())
        self._drags_next = is_at_gate and has_all and not self._drags_next  # a pet does one thing at a time
        if self._drags_next:
            return bot.drag(bot.view.stacks(next(iter(needs)))[0], bot.view.stacks(SEAL)[0])
        bot.use(bot.view.stacks(TREAT)[0])


def learn_a_skill(bot):
    """Stones give chests. A chest may hold a book that this server has no use for, so there are several tries."""
    bot.wanted = {BOOK_CHEST: 1}
    books = {int(row["vnum"]) for row in rows_of("items.csv") if row["use"] == "skill_book"}
    for place in SOHANS_STONES:
        bot.break_stone_near(*place)
        for chest in bot.view.stacks(BOOK_CHEST):
            bot.does(lambda: bot.use(chest), "You receive 1 x ")
            book = [stack for stack in bot.view.bag.values() if stack.vnum in books][-1]
            heard = len(bot.view.chat)
            bot.drag(book, bot.view.stacks(SEAL)[0])
            bot.wait(2)
            if "Bobo has learnt" in " ".join(bot.view.chat[heard:]):
                return
    raise AssertionError(bot.view.chat[-10:])


def test_a_player_raises_a_pet_to_heroic_and_teaches_it_a_skill(server, set_rates):
    bot = Hunter(server, server.account("player"), YANG)
    keeper = Keeper(bot)

    def come_back(**rates):
        bot.log_out()
        set_rates(mob_dam=1, **rates)  # in place of armour
        bot.log_in()
        bot.wait(3)  # the host's login quests start late, and end any dialogue

    def level_up(hunts):
        for level, weapons, prey, route in hunts:
            bot.equip(weapons)
            keeper.hunt_until(lambda: bot.view.points[LEVEL] >= level, prey, route)
            print(f"level {level} after {bot.kills} kills")

    come_back(mob_exp=FIRST_EXP_PERCENT)
    bot.type("/pet level 40", "Only a GM can do that.")
    shop_and_hatch(bot)
    level_up(FIRST_HUNTS)
    come_back(mob_exp=SECOND_EXP_PERCENT)
    level_up(SECOND_HUNTS)
    keeper.hunt_until(lambda: keeper.level >= SECOND_GATE, UP_TO_LEVEL_21, WESTERN_WOODS)
    come_back(mob_exp=200_000, mob_item=5000)  # the level gap leaves 1% of the drops there
    travel_to_mount_sohan(bot)
    keeper.hunt_until(lambda: not keeper.needs, SOHANS_MONSTERS, MOUNT_SOHAN)
    learn_a_skill(bot)

    bot.log_in()
    assert bot.until(lambda: bot.view.body_named("Bobo")).vnum == HEROIC_MONKEY
    assert "Heroic" in bot.type("/mypet", "Bobo (#")
    assert server.header_down not in bot.view.headers_seen
    bot.log_out()
