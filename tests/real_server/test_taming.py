"""Tamed pets against the host's own monsters."""
import math

import m2pets_messages as pets
import pytest

from view import HP_REGEN, LEVEL, MOVE_SPEED, SP, STRENGTH
from scenes import (FIELD, QUEST_DROPS_A_SWORD, QUEST_SPAWNS_DOGS, SWORD, TRAINERS_CORNER, WILD_DOG, find_trainer,
                    go_to, slay)

NECKLACE, UNRIPE_APPLE, PORING_EGG, PET_FOOD, APPLE_JUICE, BACKPACK = 55600, 55619, 55519, 55540, 55549, 55566
PORING, DRESSED_PORING, TWIN_OFFSET = 34919, 34969, 40000
CLAW_SPIDER, AXE_FIGHTER, DEMON_ARCHER, DEMON_SHAMAN, RED_DRAGON, SMALL_STONE = 2004, 1402, 1002, 1004, 2291, 8001
DOGS_MEADOW = (751, 315)
FIRST_NPC = 9000
YANG_PER_LEVEL = 5000


@pytest.fixture
def tamer(join):
    """A GM in the field, who cannot die."""
    gms = []

    def make(transport="packet", level=105):
        gms.append(gm := join(transport))
        gm.say(f"/level {level}")
        gm.say("/cannot_dead")
        go_to(gm, FIELD)
        gm.say("/purge all")
        gm.until(lambda: gm.view.points[LEVEL] == level)
        gm.settle() if transport else gm.wait(2)
        return gm

    yield make
    for gm in gms:
        gm.say("/purge all")
        gm.say("/eventflag mob_gold_pct 100")
        gm.wait(0.2)


def distance(one, other):
    return math.dist((one.x, one.y), (other.x, other.y))


def select(gm, monster):
    gm.walk_to(monster.x + 100, monster.y)
    gm.select(monster)


def catch(gm, monster, lure):
    """By right clicks, until one holds."""
    stack, held = gm.conjure(lure, 60), gm.view.count(lure)
    gm.until(lambda: select(gm, monster) or gm.use(stack) or gm.wait(0.6) or monster.vid not in gm.view.bodies, 60)
    assert gm.view.count(lure) < held


def hindrance(gm, monster, lure):
    select(gm, monster)
    return gm.ask("capture", [lure], preview=True)


def call_out(gm, **fields):
    gm.until(lambda: gm.pets)
    gm.settle()
    assert gm.ask("summon", pet_id=gm.pet["id"]) == "summoned"
    gm.set(loyalty=1000, **fields)
    return gm.until(lambda: gm.view.body_named(gm.pet["name"]))


def grant(gm, species, **fields):
    gm.ask("command", text=f"grant {species}")
    return call_out(gm, **fields)


def pets_hp(gm):
    return [update["hp"] for update in gm.of_kind(pets.ConditionUpdate)]


def shouted(gm):
    return {speech["notice"]["arguments"][1]["text"] for speech in gm.of_kind(pets.Speech)
            if speech["notice"]["key"] == "tamed_skill_fired"}


def fight(gm, monster, until, blows_max=200):
    """It joins in only now and then (T1). Meanwhile it is kept on its feet."""
    for _ in range(blows_max):
        gm.hit(monster)
        if until():
            return
        gm.set(hp=gm.pet["tamed"][0]["max_hp"], sp=gm.pet["tamed"][0]["max_sp"])
    raise TimeoutError(f"skills: {shouted(gm)}, blows: {gm.view.blows[-20:]}")


def test_t10_a_stock_client_catches_names_feeds_and_dresses_it(tamer):
    gm = tamer(transport=None)
    catch(gm, gm.spawn(WILD_DOG), UNRIPE_APPLE)
    gm.hear("You have caught Poring!")
    egg, = gm.view.stacks(PORING_EGG)
    gm.does(lambda: gm.use(egg), "Poring is at your side.")
    body = gm.until(lambda: gm.view.body_named("Poring"))
    assert body.vnum == PORING and [vid for vid, line in gm.view.speech if "Boing!" in line] == [body.vid]

    gm.type("/tamed name Bobo", "Poring is now called Bobo.")
    gm.type("/pet fullness 20", "Done.")
    juice = gm.conjure(APPLE_JUICE, 2)
    gm.does(lambda: gm.use(juice), "Bobo eats")
    gm.does(lambda: gm.drag(juice, egg), "Bobo eats")
    gm.does(lambda: gm.drag(gm.conjure(BACKPACK), egg), "Bobo puts on Backpack.")
    gm.until(lambda: gm.view.body_of(DRESSED_PORING))
    gm.type("/tamed undress", "Bobo takes off Backpack.")
    gm.until(lambda: gm.view.body_of(PORING) and gm.view.count(BACKPACK) == 1)
    gm.type("/tamed", "Its food: Apple Juice.")
    assert gm.server.header_down not in gm.view.headers_seen


def test_t12_a_caught_monster_comes_back_by_its_regen(tamer):
    gm = tamer()
    go_to(gm, DOGS_MEADOW)
    gm.wait(12)  # for the purged ones
    newest = gm.spawn(WILD_DOG).vid

    def monsters():
        return [body for body in gm.view.bodies.values() if WILD_DOG <= body.vnum < FIRST_NPC]

    gm.wait(7)
    assert max(body.vid for body in monsters()) == newest
    near = [body for body in monsters() if distance(body, gm.body) < 2000]
    catch(gm, min(near, key=lambda body: body.vid), NECKLACE)  # a pack's leader is spawned first
    gm.until(lambda: max(body.vid for body in monsters()) > newest, 15)


def test_f46_kings_stones_and_their_escorts_are_refused(tamer):
    gm = tamer()
    necklaces = gm.conjure(NECKLACE, 2)
    dragon = gm.spawn(RED_DRAGON)
    select(gm, dragon)
    assert gm.ask("capture", [necklaces]) == "monster_untamable"
    gm.say("/purge all")
    stone = gm.spawn(SMALL_STONE)
    select(gm, stone)
    assert gm.ask("capture", [necklaces]) == "monster_untamable"
    gm.wait(7)  # until the purged packs are back
    known = set(gm.view.bodies)
    escort = gm.until(lambda: gm.hit(stone) or next(
        (body for vid, body in gm.view.bodies.items() if vid not in known), None), 20)
    gm.until(lambda: select(gm, escort) or gm.ask("capture", [necklaces]) == "monster_needed")
    assert necklaces.count == 2


def test_f46_a_quests_monsters_are_refused_however_it_spawned_them(tamer):
    gm = tamer()
    necklaces, bell = gm.conjure(NECKLACE, 2), gm.conjure(QUEST_SPAWNS_DOGS)
    known = set(gm.view.bodies)
    gm.use(bell)
    gm.wait(1)
    dogs = [body for vid, body in gm.view.bodies.items()
            if vid not in known and body.vnum == WILD_DOG and distance(body, gm.body) < 1000]
    assert len(dogs) == 5  # a single one and a pack by regen_in_map, and one by mob.spawn
    for dog in dogs:
        select(gm, dog)
        assert gm.ask("capture", [necklaces]) == "monster_needed"
    assert necklaces.count == 2


@pytest.mark.parametrize("is_caught", [True, False])
def test_f46_a_maps_pack_can_be_caught_with_and_without_its_leader(tamer, is_caught):
    gm = tamer()
    necklaces = gm.conjure(NECKLACE, 100)
    go_to(gm, DOGS_MEADOW)
    gm.say("/purge all")
    newest = gm.spawn(WILD_DOG).vid
    gm.wait(7)
    leader, follower, *_ = [body for vid, body in sorted(gm.view.bodies.items()) if vid > newest]
    assert follower.vid == leader.vid + 1 and hindrance(gm, follower, necklaces) == "done"
    catch(gm, leader, NECKLACE) if is_caught else slay(gm, leader)
    gm.until(lambda: leader.vid not in gm.view.bodies, 15)
    gm.settle()
    assert hindrance(gm, follower, necklaces) == "done"


def test_f46_anothers_kill_is_refused_until_he_stops_leaves_or_joins_the_party(tamer):
    gm, rival = tamer(), tamer()
    mine, his = gm.conjure(NECKLACE, 2), rival.conjure(NECKLACE)
    spider = rival.spawn(CLAW_SPIDER)
    seen = gm.until(lambda: gm.view.bodies.get(spider.vid))

    def wound(player, blows):
        player.view.blows.clear()
        player.until(lambda: player.hit(spider) or sum(
            vid == spider.vid and damage > 0 for vid, damage in player.view.blows) >= blows)

    wound(gm, 1)
    assert (hindrance(gm, seen, mine), hindrance(rival, spider, his)) == ("done", "monster_is_anothers")
    wound(rival, 3)
    assert (hindrance(gm, seen, mine), hindrance(rival, spider, his)) == ("monster_is_anothers", "done")
    assert gm.ask("capture", [mine]) == "monster_is_anothers" and mine.count == 2
    gm.wait(15)
    assert hindrance(gm, seen, mine) == "done"

    wound(rival, 1)
    assert hindrance(gm, seen, mine) == "monster_is_anothers"
    go_to(rival, (FIELD[0], FIELD[1] + 200))
    assert hindrance(gm, seen, mine) == "done"
    go_to(rival, FIELD)
    assert hindrance(gm, seen, mine) == "monster_is_anothers"
    gm.invite(rival)
    assert hindrance(gm, seen, mine) == "done"


def test_t5_the_trainer_lowers_its_level(tamer):
    gm = tamer(level=20)
    grant(gm, "poring", level=50)
    go_to(gm, TRAINERS_CORNER)
    yang, trainer = gm.yang, find_trainer(gm)
    assert "It looks up to you again." in gm.talk(trainer, "my pets", "Lower", "Level 30", "Yes")
    gm.until(lambda: (gm.pet["level"], gm.yang) == (30, yang - 20 * YANG_PER_LEVEL))
    gm.settle()
    assert "no level from 1 to 29" in gm.talk(trainer, "my pets", "Lower", "Another", "30")
    gm.talk(trainer, "my pets", "Lower", "Another", "7", "Yes")
    gm.until(lambda: gm.pet["level"] == 7)
    gm.log_in()
    gm.settle()
    assert (gm.pet["level"], gm.yang) == (7, yang - 43 * YANG_PER_LEVEL)


def test_t14_an_oblivion_pet_looks_like_its_monster_fights_falls_and_is_fed(tamer, join):
    gm, bystander = tamer(level=45), join()
    go_to(bystander, FIELD)
    bystander.say("/invisible")
    catch(gm, gm.spawn(CLAW_SPIDER), NECKLACE)
    assert call_out(gm).vnum == TWIN_OFFSET + CLAW_SPIDER and gm.pet["level"] == 50
    gm.say("@petskill hammerfall angelus")
    gm.until(lambda: {"hammerfall", "angelus"} <= {skill["key"] for skill in gm.pet["tamed"][0]["skills"]})
    gm.say("@petskills are fine")
    assert "@petskills" in bystander.hear("@petskill")

    foe = gm.spawn(AXE_FIGHTER)
    fight(gm, foe, lambda: foe.is_stunned)
    assert "hammerfall" in shouted(gm)
    gm.settle()
    gm.say("@petskill palm_strike angelus")
    gm.view.pushed.clear()
    foe = gm.spawn(AXE_FIGHTER)
    fight(gm, foe, lambda: "palm_strike" in shouted(gm) and gm.view.pushed)

    gm.until(lambda: gm.announced("pet_down") or gm.ask("command", text="hp 1") and gm.hit(foe), 60)
    gm.view.blows.clear()
    gm.until(lambda: any(victim == gm.view.vid for victim, _ in gm.view.blows))
    gm.say("/purge all")
    gm.set(fullness=20)
    gm.use(gm.conjure(PET_FOOD))
    gm.until(lambda: gm.announced("pet_up"))
    gm.until(lambda: gm.pet["tamed"][0]["hp"] == gm.pet["tamed"][0]["max_hp"])


@pytest.mark.parametrize("vnum", [DEMON_ARCHER, DEMON_SHAMAN])
def test_t1_archers_and_mages_hurt_it_though_it_shares_their_element(tamer, vnum):
    gm = tamer(level=25)
    body = grant(gm, "baphomet_jr", level=30)
    foe = gm.spawn(vnum)
    fight(gm, foe, lambda: (foe.vid, body.vid) in gm.view.shots)
    gm.until(lambda: min(pets_hp(gm)[-3:], default=math.inf) < gm.pet["tamed"][0]["max_hp"] - 30, 15)


def test_t11_a_looter_fetches_yang_from_afar(tamer):
    gm = tamer(level=50)
    gm.say("/eventflag mob_gold_pct 1000")
    grant(gm, "poring")
    yang, spider = gm.yang, gm.spawn(CLAW_SPIDER)
    slay(gm, spider)
    gm.walk_to(spider.x + 600, spider.y)  # beyond his own reach, before the Yang falls
    gm.until(lambda: gm.yang > yang, 15)
    gm.until(lambda: gm.pet["mob_exp"] > 0 or gm.pet["level"] > 1)


def test_t11_a_looter_fetches_his_item_and_anothers_only_once_it_is_free(tamer):
    gm, other = tamer(), tamer()
    had = gm.view.count(SWORD)  # some servers give one to a new character
    grant(gm, "poring")
    other.throw_away(other.conjure(SWORD))
    gm.until(lambda: gm.view.drops.count(SWORD) == 1)
    other.walk_to(gm.body.x + 600, gm.body.y)
    other.use(other.conjure(QUEST_DROPS_A_SWORD))  # his for 12 s
    gm.use(gm.conjure(QUEST_DROPS_A_SWORD))
    gm.until(lambda: gm.view.drops.count(SWORD) == 3)
    gm.until(lambda: gm.view.count(SWORD) == had + 1)
    gm.wait(5)
    assert gm.view.count(SWORD) == had + 1
    gm.until(lambda: gm.view.count(SWORD) == had + 2, 15)
    gm.wait(3)
    gm.log_in()
    other.wait(0.3)
    assert (gm.view.count(SWORD), other.view.count(SWORD)) == (had + 2, had)  # what was thrown away stays


def test_t10_it_cures_the_hosts_own_slowness(tamer):
    gm = tamer()
    grant(gm, "desert_wolf_pup")
    gm.say(f"/slow {gm.name}")
    gm.until(lambda: gm.view.points[MOVE_SPEED] == 70)
    gm.until(lambda: gm.announced("cured") and gm.view.points[MOVE_SPEED] == 100)


def test_t6_statuses_change_a_players_points_within_floors_and_end_with_the_pet(tamer):
    gm = tamer()
    grant(gm, "alice")
    strength = gm.view.points[STRENGTH]
    for status in ("blessing 60 10", "stop", "curse", "bleeding", "poison"):
        assert gm.ask("command", text=f"status me {status}") == "done"

    def points():
        return [gm.view.points[point] for point in (STRENGTH, MOVE_SPEED, HP_REGEN)]

    gm.until(lambda: points() == [strength + 10, 0, -100])
    gm.ask("dismiss")
    gm.until(lambda: points() == [strength, 100, 0])


def test_t6_statuses_change_blows_both_ways(tamer):
    gm = tamer()
    grant(gm, "poring")  # at level 1 its own blows are the least
    foe = gm.spawn(CLAW_SPIDER)

    def blows(victim, status=None):
        assert not status or gm.ask("command", text=f"status me {status}") == "done"
        gm.view.blows.clear()
        gm.until(lambda: gm.hit(foe) or sum(vid == victim for vid, _ in gm.view.blows) >= 3, 20)
        return sorted(damage for vid, damage in gm.view.blows if vid == victim)

    plain = blows(foe.vid)[-1]
    assert blows(foe.vid, "power_thrust 60 10")[-1] / plain == pytest.approx(1.5, abs=0.1)
    plain = blows(gm.view.vid)[1]
    assert blows(gm.view.vid, "steel_body 8")[1] / plain == pytest.approx(0.1, abs=0.04)
    sp = gm.view.points[SP]
    blows(gm.view.vid, "energy_coat")
    assert gm.view.points[SP] < sp
    assert blows(gm.view.vid, "kyrie_eleison 60 10")[0] == 0


def test_a_flood_of_commands_gets_five_answers(join):
    player = join(role="player")
    player.wait(2)
    for _ in range(30):
        player.say("/tamed")
    player.wait(1)
    assert player.view.chat.count("Summon a pet first.") == 5
