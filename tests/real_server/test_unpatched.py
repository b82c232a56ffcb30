"""A stock client: it gets no pet packet, but chat lines, clicks, the trainer and GM commands."""
from scenes import (BOOK_CHEST, EGG, EGG_YANG, FIELD, HATCH_YANG, SEAL, SNACK, SWORD, TRAINERS_CORNER,
                    WILD_MATERIALS, find_trainer, go_to)

WEAPON_CELL = 94


def test_selftest_reaches_every_hook_that_it_can(join):
    gm = join()
    gm.log_in()
    go_to(gm, FIELD)
    assert gm.type("/pet selftest", " failed") == "selftest: 29 ok, 0 failed, 1 not tested", gm.view.chat


def test_the_trainer_sells_and_hatches_also_after_a_quest_reload(join):
    gm = join()
    go_to(gm, TRAINERS_CORNER)
    yang, trainer = gm.yang, find_trainer(gm)
    gm.does(lambda: gm.talk(trainer, "Buy", "Monkey", "Yes"), "You receive 1 x Monkey Egg.")
    gm.say("/reload q")
    gm.wait(2)
    gm.does(lambda: gm.talk(trainer, "Hatch", "Monkey", "Bo", "Retry", "Bobo", "Yes"), "Bobo has hatched.")
    assert (gm.yang, gm.view.count(EGG), gm.view.count(SEAL)) == (yang - EGG_YANG - HATCH_YANG, 0, 1)
    assert "To become Wild, Bobo needs:" in gm.talk(trainer, "evolution")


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
