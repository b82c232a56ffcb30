"""Each skill's effect on a real character. The active ones roll dice every 5 s, so their tests wait."""
import pytest

from packets import Down
from stock_player import SHAMAN
from view import HP, MAX_HP
from scenes import FEATHER, FIELD, IMMORTAL, PANACEA, RESTORATION, WILD_DOG, go_to, summon_hero

PATIENCE_S = 120
STONE, REVERTI = 8005, 55029
ANTI_MAGIC, DRAGONS_ROAR, MAGIC_PROOF_BOSS = 55016, 93, 792
# A book, and the host's number of the point that its skill raises. m2dev has none for Lycans or Anti-Magic.
PASSIVES = {55010: 59, 55011: 61, 55012: 60, 55013: 62, 55015: 132, 55017: 21, 55018: 41, 55020: 63, 55021: 64,
            55022: 67, 55023: 79, 55024: 84, 55025: 34, 55034: 86, 55035: 53, 55036: 116, 55037: 87}


@pytest.fixture
def trained(join):
    def train(book, **how):
        gm = join("packet", **how)
        summon_hero(gm, book)
        for _ in range(19):
            assert gm.ask("upgrade", slot=0) == "skill_upgraded"
        go_to(gm, FIELD)
        return gm

    return train


def wound(gm):
    """His HP stays while its maximum grows."""
    gm.say(f"/set {gm.name} max_hp 1000000")
    gm.until(lambda: gm.view.points[MAX_HP] > 1000000)


def blows_on(gm, vid):
    return sum(victim == vid for victim, _ in gm.view.blows)


def test_each_passive_skill_raises_its_point_until_it_is_forgotten(join):
    gm = join("packet")
    gm.say(f"/set {gm.name} gold 1000000000")
    summon_hero(gm)
    for book, point in PASSIVES.items():
        bare = gm.view.points[point]
        assert gm.ask("use", [gm.conjure(book)]) == "skill_learnt"
        for _ in range(9):
            assert gm.ask("upgrade", slot=0) == "skill_upgraded"
        skill, = gm.pet["skills"]
        assert gm.view.points[point] - bare == skill["value"] // (10 if skill["key"] == "yang_drop" else 1) > 0, skill
        assert gm.ask("use", [gm.conjure(REVERTI)]) == "skills_forgotten"
        assert gm.view.points[point] == bare


def test_anti_magic_works_though_the_host_has_no_point_for_it(trained):
    gm = trained(ANTI_MAGIC, race=SHAMAN)
    for line in ("/cannot_dead", "/cooltime", "/setjob 1", f"/setskillother {gm.name} {DRAGONS_ROAR} 40"):
        gm.say(line)
    boss = gm.spawn(MAGIC_PROOF_BOSS)
    gm.select(boss)  # the host shows damage to the target alone

    def mean_damage():
        gm.view.blows.clear()
        for _ in range(6):
            gm.walk_to(boss.x + 50, boss.y)
            gm.cast(DRAGONS_ROAR, boss.vid)
            gm.wait(1)
        blows = [damage for victim, damage in gm.view.blows if victim == boss.vid]
        return sum(blows) / len(blows)

    helped, percent = mean_damage(), gm.pet["skills"][0]["value"]
    assert gm.ask("dismiss") == "dismissed"
    unresisted = 100 - gm.server.mob_figure(MAGIC_PROOF_BOSS, "RESIST_MAGIC")
    assert helped / mean_damage() == pytest.approx((unresisted + percent) / unresisted, rel=0.15) and percent > 3
    gm.say("/purge all")


def test_restoration_heals(trained):
    gm = trained(RESTORATION)
    wound(gm)
    history = []
    gm.until(lambda: history.append(gm.view.points[HP]) or gm.announced("skill_fired"), PATIENCE_S)
    assert gm.pet["skills"][0]["value"] in [after - before for before, after in zip(history, history[1:])]


def test_panacea_ends_a_slow(trained):
    gm = trained(PANACEA)
    gm.wait(6)  # the host's own affects of a login end
    gm.until(lambda: gm.say(f"/slow {gm.name}") or gm.view.headers_seen.clear() or gm.wait(1)
             or gm.announced("skill_fired"), PATIENCE_S)
    assert Down.AFFECT_REMOVE in gm.view.headers_seen


def test_immortal_stops_blows_for_a_while(trained):
    gm = trained(IMMORTAL)
    gm.say(f"/mob {WILD_DOG} 20")
    gm.until(lambda: gm.say("/aggregate") or gm.wait(1) or blows_on(gm, gm.view.vid) > 20, 60)
    wound(gm)
    gm.until(lambda: gm.announced("skill_fired"), PATIENCE_S)
    gm.view.blows.clear()
    gm.wait(1.5)
    assert blows_on(gm, gm.view.vid) == 0
    gm.until(lambda: blows_on(gm, gm.view.vid))


def test_light_as_a_feather_strikes_the_owners_target(trained):
    gm = trained(FEATHER)
    gm.say("/cannot_dead")
    stone = gm.spawn(STONE)
    gm.until(lambda: gm.hit(stone) or gm.announced("skill_fired"), PATIENCE_S)
    gm.view.blows.clear()
    gm.until(lambda: blows_on(gm, stone.vid) >= 2)
