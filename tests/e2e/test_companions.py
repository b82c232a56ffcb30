"""Companions through the console, on real processes."""
import pytest
from driver import m2pets

TOKEN = "black_market_token"
SLACK_S = 30  # real seconds that may pass, on a busy machine, while a test moves the clock by minutes


@pytest.fixture
def handler(player):
    """A character with the Snow Bear Teddy out."""
    player.ok("/grant snow_bear Teddy", "summon Teddy")
    return player


def teddy(console):
    return console.pet("Teddy")


def slay(console, monster, count):
    for _ in range(count):
        assert any(console.ok(f"attack {monster}")["hp_left"] == 0 for _ in range(20))
        console.ok("/time 3s")


def test_C16_show_pet_has_every_field_of_the_contract(handler):
    species = handler.ok("show species companion")["species"]
    assert len(species) == 15 and species[:4] == ["snow_bear", "disabled_fish", "aura_parrot", "mountain_llama"]
    expected = {
        "name": "Teddy", "species": "snow_bear", "level": 0, "stage": None, "type": None, "mob_exp": 0,
        "item_exp": None, "item_exp_needed": None, "age_s": None, "life_s": None, "max_life_s": None, "dead": False,
        "summoned": True, "boxed": False, "bonuses": {}, "skills": [], "max_stamina_s": 3600, "power": 1000,
        "max_hp": 10000, "blow_min": 420, "blow_max": 525}
    pet = teddy(handler)
    assert {field: pet[field] for field in expected} == expected
    assert pet["mob_exp_needed"] > 0 and 3600 - SLACK_S < pet["stamina_s"] <= 3600
    assert handler.me()["pets"] == ["Teddy"]


def test_A1_C3_it_is_one_to_a_character_no_item_and_out_alone(handler):
    assert handler.error("/grant aura_parrot Polly") == "has_companion"
    assert handler.error(f"give Teddy {handler.name}") == "wrong_kind"
    handler.hatch_and_summon()
    assert not teddy(handler)["summoned"]
    assert handler.error("feed Teddy") == "wrong_kind"


def test_a_resting_companion_needs_no_name(handler):
    handler.ok("dismiss")
    assert handler.ok("show pet")["name"] == "Teddy"
    assert handler.error("summon aura_parrot") == "no_such_pet"
    handler.ok("summon snow_bear")
    assert teddy(handler)["summoned"]


def test_C5_C6_C7_stamina_follows_the_clock(handler):
    handler.ok("/time 7m")
    assert teddy(handler)["power"] == 945
    handler.ok("/time 47m")
    assert teddy(handler)["power"] == 560
    handler.ok("/time 6m")
    assert not teddy(handler)["summoned"]
    assert handler.error("summon Teddy") == "too_tired"
    handler.ok("logout", "/time 10m", f"as {handler.name}")
    assert teddy(handler)["stamina_s"] == pytest.approx(1200, abs=2 * SLACK_S)
    handler.ok("summon Teddy")


def test_A2_C5_no_recall_relog_channel_or_crash_refills_it(handler):
    handler.ok("/pet level 2", "train attack", "/time 30m")
    for lines in (["dismiss", "summon Teddy"], ["logout", f"as {handler.name}"], ["channel 2"], ["/crash all"]):
        before = teddy(handler)
        handler.ok(*lines)
        after = teddy(handler)
        assert after["stamina_s"] == pytest.approx(before["stamina_s"], abs=2 * SLACK_S), lines
        assert (after["summoned"], after["level"], after["books"]) == (True, 2, before["books"]), lines


def test_C8_C9_C15_the_pet_menu(handler):
    assert handler.error("train stamina") == "no_unspent_points"
    handler.ok("/pet level 2", "train stamina", "train health", "stance passive")
    assert handler.error("train ability") == "book_locked"
    pet = teddy(handler)
    assert (pet["max_stamina_s"], pet["max_hp"], pet["stance"]) == (3960, 11000, "passive")
    assert [key for key, book in pet["books"].items() if book["locked"]] == ["ability"]
    assert handler.ok("preview reset")["after"]["unspent_points"] == 2
    handler.ok("reset")
    assert teddy(handler)["max_stamina_s"] == 3600

    assert handler.error("skin black_bear") == "no_such_skin"
    handler.ok("/pet grant_skin black_bear", "skin black_bear")
    assert teddy(handler)["skin"] == "black_bear"
    handler.ok("skin")
    assert teddy(handler)["skin"] is None


def test_C10_C14_it_hits_is_hit_back_and_is_healed(handler):
    handler.ok("/level 72", "warp 2", "attack ice_golem")
    pairs = set()
    for _ in range(10):
        pairs |= {(blow["attacker"], blow["victim"]) for blow in handler.ok("wait 1")["blows"]}
        if ("Ice Golem", "Teddy") in pairs:
            break
    assert pairs >= {("Teddy", "Ice Golem"), ("Ice Golem", "Teddy")}
    assert teddy(handler)["mob_exp"] > 0
    handler.ok("warp 1", "/pet hp 1000", "heal Teddy")
    assert teddy(handler)["hp"] >= 1000 + 3 * handler.me()["attack"]


def test_C13_it_sits_out_a_duel(handler):
    handler.ok("as Rival", f"duel {handler.name}", f"as {handler.name}", "duel Rival")
    assert not teddy(handler)["summoned"]
    assert handler.error("summon Teddy") == "barred_in_pvp"
    handler.ok("yield")
    assert teddy(handler)["summoned"]
    handler.ok("as Rival", "logout")


@pytest.mark.parametrize("answer, monster, count, then", [
    ("truth", "flame_ghost", 6, ["talk biologist smugglers", "talk captain smugglers"]), ("lie", "yeti", 10, [])])
def test_C1_C2_C4_from_the_quest_to_the_keeper(player, answer, monster, count, then):
    assert player.ok("show letters")["letters"] == ["Humane Smugglers"]
    assert player.ok("read smugglers")["lines"]
    player.ok("talk captain smugglers accept", "talk octavio smugglers", "talk baek_go smugglers",
              "talk animal_smuggler smugglers help", "warp 2")
    slay(player, "flame_warrior", 8)
    player.ok("pickup", "talk animal_smuggler smugglers", f"talk captain smugglers {answer}", "channel 2")
    slay(player, monster, count)
    player.ok(*then, "talk animal_smuggler reward")
    if then:
        player.ok("/crash all")
    assert player.me()["items"] == {"potion": 1, TOKEN: 1}
    assert not player.send("talk animal_smuggler reward")["ok"]
    assert player.ok("show letters")["letters"] == []
    player.ok("as Fence", "channel 2", f"as {player.name}")
    assert player.error(f"give {TOKEN} Fence") == "not_tradeable"
    player.ok("as Fence", "logout", f"as {player.name}")

    player.ok("talk animal_smuggler companions bear yes")
    assert (player.me()["pets"], player.me()["items"]) == (["Snow Bear"], {"potion": 1})
    player.ok("talk pet_keeper return yes")
    assert (player.me()["pets"], player.me()["items"]) == ([], {"potion": 1, TOKEN: 1})


def test_the_card_shows_nine_blocks_and_the_locked_books():
    script = ["as Anna", "/grant aura_parrot Polly", "summon Polly", "/time 15m", "show pet", "show me", "wait 0",
              "show species companion", "show letters", "preview stance passive"]
    done = m2pets("play", "--fresh", input="\n".join(script))
    assert (done.returncode, done.stderr) == (0, "") and "✗" not in done.stdout
    card = done.stdout.partition("╭")[2].partition("╰")[0]
    assert "■ ■ ■ ■ ■ ■ ■ □ □" in card and "89%" in card and "immortal" in card
    assert card.count("LOCKED") == 2
