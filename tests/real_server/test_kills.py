"""Processes are frozen and killed around a payment. He must lose nothing he paid for, and gain nothing unpaid."""
import contextlib
import random

import pytest

from scenes import EGG, HATCH_YANG, SEAL, kill_a_dog, summon_new_pet

EGGS = 8
# A server's gifts to a new character are saved late. A classic core that tries it without its db ruins its own link.
HOSTS_ITEM_SAVE_S = 8


@pytest.fixture(autouse=True)
def everything_runs_afterwards(server):
    yield
    server.control("thaw", "db", "pets")
    server.control("start")


@pytest.fixture
def gm(join):
    """His eggs and Yang are on the host's disk."""
    gm = join("packet")
    for _ in range(EGGS):
        assert gm.ask("command", text="buy monkey_egg") == "received"
    gm.wait(HOSTS_ITEM_SAVE_S)
    gm.say(f"/flush {gm.id}")
    gm.wait(1)
    gm.yang_at_start = gm.yang
    return gm


def order_hatching(gm):
    return gm.send_request("hatch", gm.view.stacks(EGG)[:1], text="Bobo")


def pets_paid_for(gm):
    """Logs in anew, and checks that each pet has its seal and cost exactly one egg and one fee."""
    gm.server.control("start")
    gm.log_in()
    gm.settle()
    count = len(gm.pets)
    assert sorted(seal.pet_id for seal in gm.view.stacks(SEAL)) == sorted(gm.pets)
    assert (gm.view.count(EGG), gm.yang) == (EGGS - count, gm.yang_at_start - count * HATCH_YANG)
    return count


def pay_while_the_hosts_db_is_frozen(gm):
    gm.server.control("freeze", "db")
    serial = order_hatching(gm)
    gm.until(lambda: gm.yang < gm.yang_at_start)
    gm.wait(0.2)
    return serial


def test_the_game_dies_after_sending_its_saves(server, gm):
    pay_while_the_hosts_db_is_frozen(gm)
    server.control("kill", "channel1")
    server.control("thaw", "db")
    assert pets_paid_for(gm) == 1


def test_the_game_and_the_hosts_db_die_before_anything_is_saved(server, gm):
    pay_while_the_hosts_db_is_frozen(gm)
    server.control("kill", "channel1", "db")
    assert pets_paid_for(gm) == 0


def test_yang_that_the_hosts_db_forgot_is_charged_again(server, gm):
    assert gm.answer_to(order_hatching(gm)) == "hatched"
    server.control("kill", "channel1", "db")
    assert pets_paid_for(gm) == 1
    assert gm.announced("payment_completed")


def test_the_hosts_db_dies_alone_with_the_saves_unread(server, gm):
    pay_while_the_hosts_db_is_frozen(gm)
    server.control("kill", "db")
    server.control("start")
    gm.until(lambda: gm.pets, 30)  # once the core has connected again
    gm.log_in()
    gm.settle()
    assert (gm.view.stacks(SEAL)[0].pet_id, gm.yang) == (gm.pet["id"], gm.yang_at_start - HATCH_YANG)
    told = server.control("sql", f"SELECT trouble FROM m2pets.m2pets_report WHERE character_id = {gm.id}")
    assert (gm.view.count(EGG), told.split()) == (EGGS - 1, [])


def test_players_log_in_again_after_the_hosts_db_was_down_during_a_payment(server, gm, join):
    """Without its db, a classic core keeps a save's header and drops its body. That ruins the next connection."""
    pay_while_the_hosts_db_is_frozen(gm)
    server.control("kill", "db")
    gm.wait(4)  # the core would repeat the payment's saves every two seconds
    server.control("start")
    gm.until(lambda: gm.pets, 30)
    join().type("/pet buy monkey_egg", "You receive")


def test_the_stamp_survives_a_skill_reset(gm):
    assert gm.answer_to(order_hatching(gm)) == "hatched"
    gm.say("/setjob 1")  # it resets every skill
    gm.wait(0.5)
    assert pets_paid_for(gm) == 1
    assert not gm.announced("payment_completed")


def test_m2pets_db_dies_before_it_has_the_intent(server, gm):
    server.control("freeze", "pets")
    serial = order_hatching(gm)
    gm.wait(0.3)
    server.control("kill", "pets")
    assert gm.answer_to(serial) == "storage_unavailable"
    assert pets_paid_for(gm) == 0


def test_m2pets_db_dies_after_he_paid(server, gm):
    serial = pay_while_the_hosts_db_is_frozen(gm)
    server.control("kill", "pets")
    server.control("thaw", "db")
    assert gm.answer_to(serial) == "hatched"
    server.control("kill", "channel1")  # so only the journal and the marks know of it
    assert pets_paid_for(gm) == 1


def test_a_clean_stop_in_mid_payment_loses_nothing(server, gm):
    order_hatching(gm)
    gm.until(lambda: gm.yang < gm.yang_at_start)
    server.control("stop", "channel1")
    assert pets_paid_for(gm) == 1


@pytest.mark.parametrize("victims", [("channel1",), ("pets",), ("channel1", "db"), ("channel1", "db", "pets")])
def test_kills_at_any_moment(server, gm, victims):
    dice = random.Random(1)
    for _ in range(3):
        order_hatching(gm)
        gm.wait(dice.uniform(0, 0.05))
        server.control("freeze", *victims)
        server.control("kill", *victims)
        with contextlib.suppress(ConnectionError):
            gm.wait(0.2)
        pets_paid_for(gm)


def test_without_m2pets_db_a_core_boots_and_pets_that_are_out_go_on(server, join):
    gm = join("packet")
    summon_new_pet(gm)
    server.control("kill", "pets")
    kill_a_dog(gm)
    earned = gm.pet["mob_exp"]
    assert gm.ask("hatch", [gm.conjure(EGG)], text="Coco") == "storage_unavailable"

    server.control("stop", "channel2")
    server.control("start", "channel2")
    stranger = join()
    stranger.log_in(channel=2)
    stranger.type("/pet recover", "Pets cannot be saved just now.")

    server.control("start", "pets")
    gm.settle()
    gm.wait(2)
    server.control("kill", "channel1")
    gm.log_in(channel=2)
    gm.settle()
    assert gm.pet["mob_exp"] == earned
