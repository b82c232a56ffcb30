"""Companions against the host's own monsters. The lines that begin with "witness" come from pet_witness.quest."""
import itertools

import m2pets_messages as pets
import pytest

from stock_player import SHAMAN
from view import EARTH_RESISTANCE, EXP, LEVEL
from scenes import FIELD, go_to, slay

CLAW_SPIDER, BESTIAL_CAPTAIN, STONE, FLAME_WARRIOR = 2004, 591, 8005, 2205
HOUNDS_LEAST_BLOW = 350  # at level 105, where a fist does less
CURE, XP_PER_BLOW = 109, 10


@pytest.fixture
def keeper(join):
    """A GM in the field, who cannot die, with a companion out."""
    gms = []

    def make(species, level=105, **how):
        gm = join("packet", **how)
        gms.append(gm)
        gm.say(f"/level {level}")
        gm.say("/cannot_dead")
        go_to(gm, FIELD)
        gm.say("/purge all")
        gm.say("/eventflag mob_gold_pct 1000")  # so that every rewarded kill drops Yang
        gm.settle()
        gm.ask("command", text=f"grant {species} Nanuk")
        gm.until(lambda: gm.pets and gm.view.points[LEVEL] == level)
        gm.settle()
        assert gm.ask("summon", pet_id=gm.pet["id"]) == "summoned"
        gm.until(lambda: gm.view.body_named("Nanuk"))
        return gm

    yield make
    for gm in gms:
        gm.say("/purge all")
        gm.say("/eventflag mob_gold_pct 100")
        gm.wait(0.2)


def blows_on(gm, body):
    return [damage for victim, damage in gm.view.blows if victim == body.vid]


def is_hurt(gm):
    return any(update["hp"] < gm.pet["companion"][0]["max_hp"] for update in gm.of_kind(pets.HpUpdate))


def egg_on(gm, monster, until, timeout_s=90):
    """Hits just often enough to keep the companion fighting."""
    for _ in range(timeout_s // 3):
        gm.hit(monster)
        for _ in range(23):
            if until():
                return
            gm.wait(0.1)
    raise TimeoutError(f"blows: {blows_on(gm, monster)}")


def finish_alone(gm, vnum):
    monster = gm.spawn(vnum)
    gm.does(lambda: slay(gm, monster), f"witness: own kill of {vnum}")
    gm.wait(0.5)


def fist(gm, stone):
    seen = len(blows_on(gm, stone))
    gm.hit(stone)
    return blows_on(gm, stone)[seen]


def test_c10_it_fights_only_for_five_seconds_after_its_owners_hit(keeper):
    gm = keeper("ember_hound")
    stone = gm.spawn(STONE)
    gm.walk_to(stone.x, stone.y)
    gm.wait(4)
    assert not blows_on(gm, stone)
    gm.hit(stone)
    gm.wait(5)
    own, *hounds = blows_on(gm, stone)
    assert own < HOUNDS_LEAST_BLOW <= min(hounds) and 3 <= len(hounds) <= 6
    gm.wait(3)
    assert blows_on(gm, stone) == [own, *hounds]


def test_c12_its_own_kill_gives_the_party_nothing_and_reaches_a_quest_as_an_event(keeper, join):
    gm, mate = keeper("ember_hound", level=50), join()
    mate.say("/level 50")
    mate.say("/cannot_dead")
    go_to(mate, FIELD)
    gm.invite(mate)

    def gains():
        mate.wait(0.5)
        return [gm.view.points[EXP], mate.view.points[EXP], len(gm.view.drops),
                sum("own kill" in line for line in gm.view.chat), sum("party kill" in line for line in gm.view.chat)]

    before, spider = gains(), gm.spawn(CLAW_SPIDER)
    egg_on(gm, spider, lambda: spider.is_dead)
    gm.hear("witness: a kill by Nanuk")
    assert is_hurt(gm), "the spider never hit back"
    assert gains() == before and gm.pet["mob_exp"] > 0

    assert gm.ask("stance", text="passive") == "stance_passive"
    finish_alone(gm, CLAW_SPIDER)
    assert all(now > then for now, then in zip(gains(), before)), (gains(), before)


def test_c11_a_boss_turns_on_it_at_thirty_percent_and_rewards_its_owner(keeper):
    gm = keeper("ember_hound")
    boss = gm.spawn(BESTIAL_CAPTAIN)
    egg_on(gm, boss, lambda: is_hurt(gm))
    lead = sum(damage if damage >= HOUNDS_LEAST_BLOW else -damage for damage in blows_on(gm, boss))
    assert 0.3 <= lead / gm.server.mob_figure(BESTIAL_CAPTAIN, "MAX_HP") < 0.5
    egg_on(gm, boss, lambda: gm.set(hp=4500) or boss.is_dead)
    gm.hear(f"witness: own kill of {BESTIAL_CAPTAIN}")
    gm.until(lambda: gm.view.drops)


def test_c7_a_defeated_companion_leaves_and_the_monster_turns_to_its_owner(keeper):
    gm = keeper("iron_boar")
    warrior = gm.spawn(FLAME_WARRIOR)
    egg_on(gm, warrior, lambda: is_hurt(gm))
    gm.until(lambda: gm.ask("command", text="hp 1") != "done" or gm.wait(0.05), 30)
    gm.until(lambda: not gm.view.body_named("Nanuk"))
    gm.view.blows.clear()
    gm.until(lambda: blows_on(gm, gm.body))
    assert gm.ask("summon", pet_id=gm.pet["id"]) != "summoned"


def test_c13_a_duel_recalls_it_but_a_mere_challenge_does_not(keeper, join):
    gm, rival = keeper("snow_bear"), join()
    go_to(rival, FIELD)
    rival.say(f"/pvp {gm.view.vid}")
    gm.wait(1.5)
    assert gm.view.body_named("Nanuk")
    gm.say(f"/pvp {rival.view.vid}")
    gm.until(lambda: not gm.view.body_named("Nanuk"), 2)
    assert gm.ask("summon", pet_id=gm.pet["id"]) == "barred_in_pvp"


def test_c16_the_llamas_aura_adds_earth_defence_and_damage(keeper):
    gm = keeper("mountain_llama")
    assert gm.ask("stance", text="passive") == "stance_passive"
    stone = gm.spawn(STONE)
    gm.walk_to(stone.x, stone.y)
    gm.wait(4)
    gm.until(lambda: gm.view.points[EARTH_RESISTANCE] == 25)
    blessed = fist(gm, stone)
    gm.ask("dismiss")
    gm.until(lambda: gm.view.points[EARTH_RESISTANCE] == 0)
    assert blessed / fist(gm, stone) == pytest.approx(1.25, abs=0.03)


def test_the_scorpion_cracks_armour_for_a_while(keeper):
    gm = keeper("sand_scorpion")
    stone = gm.spawn(STONE)
    whole = fist(gm, stone)
    egg_on(gm, stone, lambda: gm.pet["mob_exp"] > XP_PER_BLOW, 15)
    assert gm.ask("stance", text="passive") == "stance_passive"
    assert fist(gm, stone) - whole == pytest.approx(100, abs=3)
    gm.wait(7)
    assert fist(gm, stone) == pytest.approx(whole, abs=3)


def test_the_spider_stuns(keeper):
    gm = keeper("spark_spider")
    spider = gm.spawn(CLAW_SPIDER)
    egg_on(gm, spider, lambda: spider.is_stunned, 15)
    gm.until(lambda: not spider.is_stunned)


def test_the_monkey_fetches_yang_from_afar(keeper):
    gm = keeper("thieving_monkey", level=50)
    assert gm.ask("stance", text="passive") == "stance_passive"
    yang, spider = gm.yang, gm.spawn(CLAW_SPIDER)
    slay(gm, spider)
    gm.walk_to(spider.x + 600, spider.y)  # beyond his own reach, before the Yang falls
    gm.until(lambda: gm.yang > yang)


def test_c14_a_shamans_cure_heals_it(keeper):
    gm = keeper("ember_hound", race=SHAMAN)
    gm.say("/setjob 2")
    gm.say(f"/setskillother {gm.name} {CURE} 20")
    gm.set(hp=100)
    gm.wait(1)
    gm.cast(CURE, gm.view.vid)
    gm.wait(1.5)
    hp = [update["hp"] for update in gm.of_kind(pets.HpUpdate)]
    assert max(after - before for before, after in itertools.pairwise(hp)) > 400, hp
