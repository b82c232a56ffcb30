"""Pets in the world as a client sees them: their pace, level and place, and the rows behind their items."""
import csv
import json
import math
import struct
import time

import pytest

from m2pets.merge.release import RELEASE
from packets import Down
from patched_player import PatchedPlayer
from stock_player import ARRIVE, RUN, TRADE_ADD, TRADE_START
from scenes import FIELD, QUEST_DROPS_A_SWORD, SNACK, SWORD, go_to, hatch, summon_hero, summon_new_pet
from view import LEVEL, MOVE_SPEED

NECKLACE, SPEED_POTION, SNAKE_SWORDSMAN = 55600, 71050, 2106  # whose own folder runs 166 units a second
PLAYERS_RUN, COURSE, PACKET_EVERY_S = 450, 6700, 0.3
RUNNERS_AT_ONCE = 10
INVISIBLE = 1 << 1
TRADE_CANCEL = 5
EXP_POTION, EXP_BONUS = 71155, 116


def table(name):
    with open(RELEASE / "rules" / name, encoding="utf-8") as file:
        return list(csv.DictReader(file))


ITEMS = {row["key"]: int(row["vnum"]) for row in table("items.csv")}
SPECIES = [*table("species.csv"), *table("companions.csv"), *table("tamed.csv")]


class Watcher(PatchedPlayer):
    """Notes what is sent about its own pet. The host shows a jump by adding the body anew."""

    def __init__(self, server):
        super().__init__(server, json.loads(server.control("account", "gm")), "packet")
        self.packets = []

    def take(self, header, body):
        super().take(header, body)
        self.packets.append((header, body))

    def about(self, pet, header, offset=0):
        return [body for sent, body in self.packets
                if sent is header and struct.unpack_from("<I", body, offset) == (pet.vid,)]

    def read_all(self):
        while packet := self.wire.receive(0):
            self.take(*packet)

    def pet_body(self):
        return self.until(lambda: self.view.body_named(self.pet["name"]))


@pytest.fixture
def watch(server):
    gms = []

    def make():
        gms.append(gm := Watcher(server))
        gm.log_in()
        for line in ("/level 105", f"/set {gm.name} gold 100000000", "/cannot_dead"):
            gm.say(line)
        gm.until(lambda: gm.view.points[LEVEL] == 105)
        go_to(gm, FIELD)
        gm.say("/purge all")
        gm.settle()
        return gm

    yield make
    for gm in gms:
        gm.log_out()


def call_out(gm):
    gm.until(lambda: gm.pets)
    gm.settle()
    assert gm.ask("summon", pet_id=gm.pet["id"]) == "summoned"


def run_the_course(gms, direction):
    """At a player's true pace. Gives what went wrong, by species."""
    for gm in gms:
        gm.wait(0.1)
    pets = [gm.pet_body() for gm in gms]
    starts = [gm.body.x for gm in gms]
    for gm in gms:
        gm.packets.clear()
    pace = PLAYERS_RUN * gms[0].view.points[MOVE_SPEED] / 100
    began, covered = time.monotonic(), 0
    while covered < COURSE:
        time.sleep(PACKET_EVERY_S)
        covered = min(COURSE, round((time.monotonic() - began) * pace))
        for gm, start in zip(gms, starts):
            gm.move(RUN if covered < COURSE else ARRIVE, start + direction * covered, gm.body.y)
            gm.read_all()
    time.sleep(3)
    faults = {}
    for gm, pet in zip(gms, pets):
        gm.read_all()
        longest_ms = max((struct.unpack_from("<I", move, 19)[0] for move in gm.about(pet, Down.MOVE, 3)), default=0)
        apart = math.dist((pet.x, pet.y), (gm.body.x, gm.body.y))
        if gm.about(pet, Down.BODY_ADD) or apart > 350 or longest_ms > 4000:
            faults[gm.pet["name"], pet.vnum] = len(gm.about(pet, Down.BODY_ADD)), apart, longest_ms
    return faults


@pytest.mark.parametrize("first", range(0, len(SPECIES), RUNNERS_AT_ONCE))
def test_a2_every_species_follows_a_running_owner_without_a_jump(watch, first):
    """Out in its first look, and back in its second behind an owner with a speed potion."""
    runners = [(watch(), species) for species in SPECIES[first:first + RUNNERS_AT_ONCE]]
    gms = [gm for gm, _ in runners]
    for gm, species in runners:
        name = "Pet" + "".join(chr(ord("a") + int(digit)) for digit in str(gm.id))
        if "seal" in species:
            assert gm.ask("hatch", [gm.conjure(ITEMS[species["egg"]])], text=name) == "hatched"
        else:
            gm.ask("command", text=f"grant {species['key']} {name}")
        call_out(gm)
    assert run_the_course(gms, 1) == {}
    for gm, species in runners:
        second_look = int(species.get("dressed_mob_vnum") or species.get("mob_vnums", "0").split("|")[-1])
        if "seal" in species:
            gm.set(stage="heroic")
        elif species.get("accessory"):
            gm.use(gm.conjure(ITEMS[species["accessory"]]))
        gm.use(gm.conjure(SPEED_POTION))
        gm.until(lambda: gm.view.points[MOVE_SPEED] >= 150 and second_look in (0, gm.pet_body().vnum))
    assert run_the_course(gms, -1) == {}


def test_t12_the_twin_of_a_slow_monster_keeps_up(watch):
    gm = watch()
    monster, necklaces = gm.spawn(SNAKE_SWORDSMAN), gm.conjure(NECKLACE, 200)
    gm.say("/weaken")
    gm.until(lambda: gm.walk_to(monster.x + 100, monster.y) or gm.select(monster) or gm.use(necklaces) or gm.wait(0.6)
             or gm.pets, 120)
    call_out(gm)
    assert gm.pet_body().vnum == 40000 + SNAKE_SWORDSMAN
    assert run_the_course([gm], 1) == {}


def test_its_level_is_sent_and_it_lands_beside_its_owner(watch):
    gm = watch()
    pet = summon_new_pet(gm)
    gm.set(level=17)
    parts_at = 4 + gm.wire.name_bytes
    gm.until(lambda: struct.unpack_from("<4H", gm.about(pet, Down.BODY_NAME)[-1], parts_at)[2] == 17)
    gm.packets.clear()
    go_to(gm, (FIELD[0] + 50, FIELD[1]))
    gm.until(lambda: gm.wait(1) or (body := gm.view.body_named("Bobo")) and abs(body.x - gm.body.x) < 400)
    pet = gm.pet_body()
    assert 100 <= math.dist((pet.x, pet.y), (gm.body.x, gm.body.y)) <= 300


def test_an_invisible_gms_pet_is_invisible(watch):
    gm = watch()
    pet = summon_new_pet(gm)

    def is_invisible():
        updates = gm.about(pet, Down.BODY_UPDATE)
        return updates and struct.unpack_from("<I", updates[-1], 15)[0] & INVISIBLE

    gm.say("/invisible")
    gm.until(is_invisible)
    gm.say("/invisible")
    gm.until(lambda: not is_invisible())


def test_stacks_that_can_be_dragged_onto_a_seal_still_join(watch):
    gm = watch()
    hatch(gm)
    gm.conjure(SNACK, 2)
    first, second = gm.view.stacks(SNACK)[0], gm.conjure(SNACK, 3)
    gm.drag(second, first)
    gm.until(lambda: [stack.count for stack in gm.view.stacks(SNACK)] == [5])


def test_t11_a_looter_waits_for_the_end_of_a_trade(watch):
    gm, other = watch(), watch()
    gm.ask("command", text="grant poring")
    call_out(gm)
    gm.set(loyalty=1000)
    snack = gm.conjure(SNACK)
    gm.use(gm.conjure(QUEST_DROPS_A_SWORD))
    gm.until(lambda: gm.view.count(SWORD) == 1)
    other.use(other.conjure(QUEST_DROPS_A_SWORD))  # his for 12 s
    gm.trade(TRADE_START, other.view.vid)
    gm.trade(TRADE_ADD, stack=snack)
    gm.wait(17)
    assert gm.view.trade_steps and gm.view.count(SWORD) == 1
    gm.trade(TRADE_CANCEL)
    assert gm.ask("dismiss") == "dismissed"  # it has stopped looking by now
    call_out(gm)
    gm.until(lambda: gm.view.count(SWORD) == 2)


def test_a4_a_bonus_that_the_host_caps_leaves_the_players_own(watch):
    """Eagle Eyes adds to the point that an EXP potion fills to its cap."""
    gm = watch()
    summon_hero(gm, ITEMS["eagle_eyes_book"])
    gm.until(lambda: 0 < gm.view.points[EXP_BONUS] < 100)
    gm.use(gm.conjure(EXP_POTION))
    gm.until(lambda: gm.view.points[EXP_BONUS] == 100)
    assert gm.ask("dismiss") == "dismissed"
    gm.wait(2)
    assert gm.view.points[EXP_BONUS] == 100
