"""The rules of growth pets as a player meets them, with the default numbers."""
import pytest

from driver import DAY_S

HOUR_S = 3600


def about(seconds):
    """Real time goes on during a test."""
    return pytest.approx(seconds, abs=120)


def test_g1_g2_an_egg_and_its_price_make_a_newborn(player):
    player.ok("/item monkey_egg", "/gold 99999")
    assert player.refusal("hatch monkey_egg Bongo") == "not_enough_yang"
    player.ok("/gold 100001", "hatch 55401 Bongo")
    me, pet = player.me(), player.pet()
    assert (me["gold"], me["items"], me["pets"]) == (1, {}, ["Bongo"])
    assert (pet["level"], pet["stage"], pet["type"], pet["mob_exp"], pet["summoned"]) == (1, "young", None, 0, False)
    assert DAY_S <= pet["max_life_s"] <= 14 * DAY_S and pet["life_s"] == about(pet["max_life_s"])


def test_g3_a_scroll_renames_under_the_same_rules(keeper):
    keeper.ok("/item pet_name_scroll 20", "dismiss")
    assert keeper.refusal("use pet_name_scroll Bongo Bo") == "name_too_short"
    keeper.ok("use pet_name_scroll Bongo 'Sir Bongo'")
    me = keeper.me()
    assert (me["pets"], me["items"], me["gold"]) == (["Sir Bongo"], {"pet_name_scroll": 19}, 99_800_000)


def test_g4_a_pet_never_passes_its_owner(keeper):
    keeper.ok("/level 10", "/pet level 10")
    keeper.fill_bubbles()
    assert keeper.pet()["level"] == 10
    keeper.ok("dismiss", "/level 9")
    assert keeper.refusal("summon Bongo") == "pet_above_owner"


def test_g5_g6_g7_five_bubbles_make_a_level(keeper):
    keeper.ok("/kill 10 10")
    assert keeper.pet()["mob_exp"] == 70
    keeper.ok("/kill 100000", "/item gear:20", "/item gear:10", "sacrifice gear:20")
    assert [keeper.pet()[field] for field in ("level", "mob_exp", "item_exp")] == [1, 135, 10]
    assert "level_reached" in [event["key"] for event in keeper.ok("sacrifice gear:10")["events"]]
    assert [keeper.pet()[field] for field in ("level", "mob_exp", "item_exp")] == [2, 0, 0]


def test_g8_the_preview_shows_the_loss_and_equals_the_result(keeper):
    keeper.ok("/kill 1000", "/item gear:2000")
    plan = keeper.ok("preview sacrifice gear:2000")
    assert (plan["allowed"], plan["gained"], plan["wasted"], keeper.pet()["level"]) == (True, 55, 945, 1)
    keeper.ok("sacrifice gear:2000")
    for pet in (plan["after"], keeper.pet()):
        assert (pet["level"], pet["item_exp"]) == (2, 40)


def test_g10_the_owners_death_costs_exp_but_no_level(keeper):
    keeper.ok("/pet level 30", "/kill 1000000")
    before = keeper.pet()
    keeper.ok("/die")
    assert keeper.pet()["level"] == 30 and 0 < keeper.pet()["mob_exp"] < before["mob_exp"]


def test_g11_g14_evolving_takes_full_bubbles_and_exactly_its_materials(keeper):
    assert keeper.refusal("evolve") == "level_too_low"
    keeper.ok("/pet level 40")
    assert keeper.refusal("evolve") == "exp_not_full"
    keeper.fill_bubbles()
    assert keeper.refusal("evolve") == "not_enough_items"
    assert keeper.ok("/materials")["added"]["young_pet_book"] == 10
    keeper.ok("/item shiriken 195", "evolve")
    assert (keeper.pet()["stage"], keeper.pet()["level"], keeper.me()["items"]) == ("wild", 41, {"shiriken": 195})


def test_g13_f24_heroic_takes_more_than_thirty_days(keeper):
    keeper.ok("/pet level 81", "/pet stage valiant", "/materials")
    keeper.live_through(days=29)
    assert keeper.refusal("evolve") == "too_young"
    keeper.ok("/time 1d1s", "evolve")
    assert keeper.pet()["stage"] == "heroic"


def test_g16_eggs_pets_and_snacks_restore_life(keeper):
    keeper.hatch("Lunch")
    keeper.ok(f"/pet max_life_s {10 * DAY_S}", f"/pet life_s {DAY_S}", "/item monkey_egg 2", "/item protein_snack")
    assert keeper.refusal("feed Bongo") == "cannot_eat_itself"
    keeper.ok("feed monkey_egg Lunch monkey_egg")
    assert (keeper.pet()["life_s"], keeper.me()["pets"]) == (about(1.9 * DAY_S), ["Bongo"])
    keeper.ok("feed protein_snack")
    assert keeper.pet()["life_s"] == about(10 * DAY_S)


@pytest.fixture
def mourner(keeper):
    """Bongo died at 25 days, of a lifespan of 10, and has been dead for 5."""
    keeper.ok("/pet level 30", f"/pet max_life_s {10 * DAY_S}", f"/pet life_s {DAY_S}", f"/pet age_s {24 * DAY_S}",
              "/time 6d")
    return keeper


def test_g15_a4_f26_a_pet_dies_and_its_age_and_bonuses_stop(mourner):
    pet = mourner.pet()
    assert (pet["dead"], pet["summoned"], pet["life_s"], pet["age_s"]) == (True, False, 0, about(25 * DAY_S))
    assert mourner.refusal("summon Bongo") == "pet_dead"
    max_hp = mourner.me()["max_hp"]
    mourner.ok("logout", f"as {mourner.name}")
    assert mourner.me()["max_hp"] == max_hp


def test_g17_g19_a_snack_revives_at_half_life_and_age_zero(mourner):
    before = mourner.pet()
    mourner.use_new("protein_snack", "Bongo")
    pet = mourner.pet()
    assert (pet["dead"], pet["life_s"], pet["age_s"]) == (False, about(5 * DAY_S), about(0))
    assert (pet["level"], pet["bonuses"]) == (30, before["bonuses"])


def test_g18_divine_bites_revive_with_most_of_the_age(mourner):
    mourner.ok("/item divine_protein_bites")
    assert mourner.refusal("revive Bongo") == "not_enough_items"
    mourner.ok("/item divine_protein_bites 2", "revive Bongo")
    pet = mourner.pet()
    assert (pet["life_s"], pet["age_s"]) == (about(10 * DAY_S), about(20 * DAY_S))
    assert mourner.me()["items"] == {"divine_protein_bites": 1}
    assert mourner.refusal("revive Bongo") == "pet_alive"


def test_g20_a1_a2_bonuses_come_once_and_follow_the_owner(keeper):
    keeper.hatch("Other")
    keeper.ok("/pet level 60", "dismiss")
    bare = keeper.me()["max_hp"]
    keeper.ok("summon Other", "summon Bongo")
    for move in ("show me", "channel 2", "warp 2", "channel 1"):
        keeper.ok(move)
        assert keeper.me()["max_hp"] == bare + bare * keeper.pet()["bonuses"]["hp"] // 1000 > bare
        assert [seen["name"] for seen in keeper.ok("show world")["entities"] if seen["kind"] == "pet"] == ["Bongo"]


def test_g25_g26_an_orb_reveals_the_type_until_the_next_enchanting(keeper):
    keeper.ok("/pet level 30", "/pet type 4", "/item enchant_pet")
    assert (keeper.pet()["type"], keeper.pet()["talents"]) == (None, [])
    keeper.use_new("pet_destiny_orb", "Bongo")
    assert keeper.pet()["type"] == 4 and "restoration" in keeper.pet()["talents"]
    assert keeper.refusal("use enchant_pet Bongo") == "pet_is_summoned"
    keeper.ok("dismiss", "use enchant_pet Bongo")
    assert (keeper.pet()["type"], keeper.pet()["level"], keeper.me()["items"]) == (None, 30, {})


def test_g27_g28_g30_skills_are_learnt_bought_and_forgotten(keeper):
    def skills():
        return {skill["key"]: skill["level"] for skill in keeper.pet()["skills"]}

    keeper.ok("/item haste_book 2")
    assert keeper.refusal("use haste_book Bongo") == "stage_too_low"
    keeper.make_heroic()
    keeper.ok("use haste_book Bongo", "/gold 3000000", "upgrade haste")
    assert keeper.refusal("use haste_book Bongo") == "skill_already_known"
    assert keeper.refusal("upgrade haste") == "not_enough_yang"
    assert keeper.refusal("upgrade drill") == "no_skill_there"
    keeper.use_new("drill_book", "Bongo", "3")
    assert (skills(), keeper.pet()["skill_details"]["drill"]["slot"]) == ({"haste": 2, "drill": 1}, 3)
    keeper.use_new("pet_revertus", "Bongo", "haste")
    assert skills() == {"drill": 1}
    keeper.use_new("pet_reverti", "Bongo")
    assert (skills(), keeper.me()["gold"]) == ({}, 1_000_000)


def test_g31_f25_a_pet_changes_hands_only_in_a_box_where_time_stands_still(keeper):
    giver, taker = keeper.name, f"{keeper.name}b"
    keeper.ok(f"/pet life_s {HOUR_S}", "dismiss", f"as {taker}", f"as {giver}")
    assert keeper.refusal(f"give Bongo {taker}") == "not_tradeable"
    keeper.use_new("transport_box", "Bongo")
    assert (keeper.pet()["boxed"], keeper.me()["items"]) == (True, {})
    keeper.ok(f"give Bongo {taker}", "/time 20d")
    assert keeper.me()["pets"] == []
    keeper.ok(f"as {taker}", "unbox Bongo", "summon Bongo")
    assert (keeper.pet()["life_s"], keeper.pet()["age_s"]) == (about(HOUR_S), about(0))
    keeper.ok("logout")


def test_g32_f8_an_expired_box_keeps_its_pet_until_it_is_moved(player):
    player.hatch()
    player.hatch("Other")
    player.use_new("transport_box", "Bongo")
    assert player.refusal("use transport_box Other") == "box_occupied"
    player.ok("/time 31d")
    assert player.refusal("unbox Bongo") == "box_expired"
    player.use_new("transport_box", "Bongo")
    player.ok("unbox Bongo", "summon Bongo")


@pytest.mark.parametrize("chest, suffix", [("pet_book_chest", "_book"), ("mystery_box", "_egg")])
def test_f9_a_chest_is_opened_one_at_a_time(chest, suffix, player):
    player.ok(f"/item {chest} 20", f"use {chest}")
    items = player.me()["items"]
    assert items.pop(chest) == 19
    assert [(key.endswith(suffix), count) for key, count in items.items()] == [(True, 1)]


def test_the_trainer_sells_and_hatches(player):
    assert player.ok("talk pet_trainer")["options"][:2] == ["Buy eggs and food", "Hatch an egg"]
    assert player.refusal("talk pet_trainer juggle") == "no_such_choice"
    player.ok("/gold 2000000", "talk pet_trainer buy snack ten")
    assert (player.me()["gold"], player.me()["items"]) == (0, {"protein_snack": 10})
    assert player.refusal("talk pet_trainer buy monkey yes") == "not_enough_yang"
    player.ok("/gold 9000000", "talk pet_trainer buy monkey yes", "talk pet_trainer hatch monkey Bo retry Bobo yes")
    assert player.me()["pets"] == ["Bobo"]
    assert "- level 40 (now 1)" in player.ok("talk pet_trainer pets evolution")["lines"]
