"""Pets on a real server, through a patched client."""
import math

import pytest

import m2pets_messages as pets
from stock_player import TRADE_ACCEPT, TRADE_ADD, TRADE_START
from view import CAST_SPEED, DEFENCE, MAX_HP
from scenes import (BOX, EGG, FIELD, HASTE, HATCH_YANG, HEROIC_MONKEY, MONKEY, SEAL, SNACK, UPGRADE_YANG,
                    WILD_MATERIALS, go_to, hatch, kill_a_dog, summon_hero, summon_new_pet)

both_transports = pytest.mark.parametrize("transport", ["packet", "chat"])


@both_transports
def test_a_pet_hatches_fights_evolves_and_buys_a_skill_level(join, transport):
    gm = join(transport)
    yang = gm.yang
    assert summon_new_pet(gm).vnum == MONKEY
    assert (gm.yang, gm.view.count(EGG), gm.view.stacks(SEAL)[0].pet_id) == (yang - HATCH_YANG, 0, gm.pet["id"])

    kill_a_dog(gm)

    gm.set(level=40)
    gm.set(mob_exp=gm.pet["mob_exp_needed"], item_exp=gm.pet["item_exp_needed"])
    for vnum, count in WILD_MATERIALS.items():
        gm.conjure(vnum, count + 1)
    assert gm.ask("evolve") == "evolved"
    assert gm.pet["stage"] == "wild" and {gm.view.count(vnum) for vnum in WILD_MATERIALS} == {1}

    gm.set(stage="heroic", level=100)
    gm.until(lambda: (body := gm.view.body_named("Bobo")) and body.vnum == HEROIC_MONKEY)
    assert gm.ask("use", [gm.conjure(HASTE)]) == "skill_learnt"
    assert gm.ask("upgrade", slot=0) == "skill_upgraded"
    assert (gm.pet["skills"][0]["level"], gm.yang) == (2, yang - HATCH_YANG - UPGRADE_YANG)
    assert (gm.server.header_down in gm.view.headers_seen) == (transport == "packet")


@both_transports
def test_long_messages_arrive_whole_both_ways(join, transport):
    gm = join(transport)
    assert gm.ask("catalog") == "done"
    assert "Monkey Egg" in [entry["name"] for part in gm.of_kind(pets.Catalog) for entry in part["entries"]]
    assert gm.ask("hatch", [gm.conjure(EGG)] * 9, text="x" * 160) == "bad_request"


@both_transports
def test_a_malformed_message_costs_only_its_senders_connection(join, transport):
    gm, other = join(transport), join(transport)
    gm.send_bytes(b"\x7f\xff")
    with pytest.raises(ConnectionError):
        gm.wait(5)
    assert other.ask("list") == "done"


def test_A2_the_pet_keeps_up_with_a_running_owner_without_a_jump(join):
    gm = join("packet")
    go_to(gm, FIELD)
    body = summon_new_pet(gm)
    for _ in range(80):  # at a character's pace
        gm.walk_to(gm.body.x + 45, gm.body.y)
        assert math.hypot(body.x - gm.body.x, body.y - gm.body.y) < 700
    assert gm.view.body_named("Bobo") is body  # a jump shows it anew


def test_the_pet_follows_and_others_see_it(join):
    gm, watcher = join("packet"), join()
    for player in gm, watcher:
        go_to(player, FIELD)
    summon_new_pet(gm)
    watcher.until(lambda: watcher.view.body_named("Bobo"))

    def is_near():
        body = gm.view.body_named("Bobo")
        return body and math.hypot(body.x - gm.body.x, body.y - gm.body.y) < 400

    gm.walk_to(gm.body.x + 1400, gm.body.y)
    gm.until(is_near)
    go_to(gm, (FIELD[0], FIELD[1] + 200))
    gm.until(is_near)
    watcher.until(lambda: not watcher.view.body_named("Bobo"))


def test_an_owner_at_the_level_cap_still_feeds_his_pet_exp(join):
    gm = join("packet")
    summon_new_pet(gm)
    go_to(gm, FIELD)
    gm.say("/level 120")  # a server with a lower cap stops there
    gm.say("/item_full_set")
    gm.wait(1)
    gm.kill(gm.spawn(636))
    gm.until(lambda: gm.pet["mob_exp"] > 0)


def test_f21_bonuses_follow_the_owners_total_and_never_pile_up(join):
    gm = join("packet")
    points = gm.view.points
    bare = {index: points[index] for index in (MAX_HP, DEFENCE, CAST_SPEED)}
    summon_hero(gm, HASTE)
    share = next(bonus["tenths"] for bonus in gm.pet["bonuses"] if bonus["key"] == "hp")
    for _ in range(3):
        gm.type("/pet selftest", "failed")  # it has the host compute his points from scratch
        assert gm.view.points[MAX_HP] == bare[MAX_HP] + bare[MAX_HP] * share // 1000 > bare[MAX_HP]
        assert gm.view.points[CAST_SPEED] == bare[CAST_SPEED] + gm.pet["skills"][0]["value"]
        assert gm.view.points[DEFENCE] > bare[DEFENCE]
    assert gm.ask("dismiss") == "dismissed"
    assert {index: gm.view.points[index] for index in bare} == bare

    assert gm.ask("summon", pet_id=gm.pet["id"]) == "summoned"
    gm.say("/item_full_set")
    gm.say("/attr_full_set")
    gm.wait(1.5)
    with_pet = gm.view.points[MAX_HP]
    assert gm.ask("dismiss") == "dismissed"
    equipped = gm.view.points[MAX_HP]
    assert equipped > bare[MAX_HP] and with_pet == equipped + equipped * share // 1000


def test_the_owners_death_costs_the_pet_exp(join):
    gm = join("packet")
    summon_new_pet(gm)
    gm.set(level=50, mob_exp=100000)
    gm.say(f"/kill {gm.name}")
    gm.until(lambda: gm.announced("exp_lost"))
    assert gm.ask("list") == "done" and gm.pet["mob_exp"] < 100000  # asked while dead


def test_a_summoned_seal_is_locked_and_a_pet_comes_along_to_another_channel(join):
    gm = join("packet")
    summon_new_pet(gm)
    gm.set(level=30)
    gm.shift(gm.view.stacks(SEAL)[0], 44)
    gm.wait(0.3)
    assert 44 not in gm.view.bag
    gm.log_in(channel=2)
    gm.until(lambda: gm.view.body_named("Bobo") and gm.pets and gm.pet["summoned"])
    assert gm.pet["level"] == 30
    assert gm.ask("dismiss") == "dismissed"
    gm.shift(gm.view.stacks(SEAL)[0], 44)
    gm.until(lambda: 44 in gm.view.bag)


def test_a_boxed_pet_is_traded_and_a_click_unboxes_it(join):
    seller, buyer = join("packet"), join()
    go_to(seller, FIELD)
    go_to(buyer, FIELD)
    hatch(seller)
    assert seller.ask("use", [seller.conjure(BOX)], pet_id=seller.pet["id"]) == "boxed"
    seller.wait(10)  # the host allows no trade so soon after a core's start
    seller.trade(TRADE_START, buyer.view.vid)
    seller.trade(TRADE_ADD, stack=seller.view.stacks(BOX)[0])
    assert seller.ask("unbox", pet_id=seller.pet["id"]) == "cannot_act_now"
    seller.trade(TRADE_ACCEPT)
    buyer.trade(TRADE_ACCEPT)
    box, = buyer.until(lambda: buyer.view.stacks(BOX))
    buyer.confirms(lambda: buyer.use(box), "Bobo is out of the box.")
    buyer.does(lambda: buyer.use(buyer.view.stacks(SEAL)[0]), "Bobo is at your side.")
    assert seller.ask("list") == "done" and not seller.pets


def test_a_purchase_fills_stacks_and_names_follow_the_hosts_rules(join):
    gm = join("packet")
    gm.conjure(SNACK, 195)
    assert gm.ask("command", text="buy protein_snack 10") == "received"
    assert [stack.count for stack in gm.view.stacks(SNACK)] == [200, 5]
    egg = gm.conjure(EGG)
    assert gm.ask("hatch", [egg], text="100%s!") == "name_bad_letters"
    assert gm.ask("hatch", [egg], text="Sir Bobo") == "hatched"
