"""Tamed pets through the console, on real processes."""
import pytest
from driver import Console, eventually, m2pets

SLACK_S = 30  # real seconds that may pass, on a busy machine, while a test moves the clock by minutes


@pytest.fixture
def tamer(player):
    """A character with the Poring Pinky out."""
    player.ok("/grant poring Pinky", "summon Pinky")
    return player


@pytest.fixture(scope="module")
def crashing_console():
    with Console("--fresh", "--seed", 2) as console:
        yield console


def pinky(console):
    return console.pet("Pinky")


def catch(console, monster, item, *more):
    """Gives the number of tries."""
    console.ok(f"/spawn {monster}", f"/item {item} 100")
    return next(tries for tries in range(1, 101) if console.ok(" ".join(["capture", item, *more]))["caught"])


def keys_of(reply):
    return [event["key"] for event in reply.get("events", [])]


def test_show_pet_has_every_field_of_the_contract(tamer):
    species = tamer.ok("show species tamed")["species"]
    assert len(species) == 29 and "poring" in species
    expected = {
        "name": "Pinky", "species": "poring", "level": 1, "stage": None, "type": None, "mob_exp": 0, "item_exp": None,
        "life_s": None, "dead": False, "summoned": True, "boxed": False, "bonuses": {}, "hp": 121, "max_hp": 121,
        "fullness": 100, "loyalty": 250, "helps": True}
    pet = pinky(tamer)
    assert {field: pet[field] for field in expected} == expected
    assert [skill["key"] for skill in pet["skills"]] == ["bash", "maximize_power", "heal"]
    assert (tamer.me()["pets"], tamer.me()["items"]) == (["Pinky"], {})


def test_T10_T17_a_lure_catches_its_own_species_at_the_chance_shown(player):
    player.ok("/item unripe_apple 50", "/item old_broom")
    assert player.refusal("capture unripe_apple") == "no_monster"
    player.ok("/spawn alice")
    assert player.refusal("capture old_broom") == "wrong_lure"
    assert player.refusal("capture unripe_apple unicorn") == "no_such_target"
    player.ok("/spawn poring")
    assert player.refusal("capture unripe_apple wild_dog Bo") == "name_too_short"
    assert player.ok("preview capture unripe_apple wild_dog")["chance_bp"] == 5001
    tries = [player.ok("capture unripe_apple wild_dog Pinky")]
    while not tries[-1]["caught"]:
        tries.append(player.ok("capture unripe_apple wild_dog Pinky"))
    assert {reply["chance_percent"] for reply in tries} == {50} and "50%" in tries[-1]["message"]
    assert player.me()["items"]["unripe_apple"] == 50 - len(tries) and pinky(player)["species"] == "poring"


def test_F46_a_far_monster_is_refused_until_he_has_walked_up(player):
    player.ok("/item necklace_of_oblivion", "select metin_of_sorrow")
    assert player.refusal("capture necklace_of_oblivion") == "monster_too_far"
    assert player.refusal("capture necklace_of_oblivion metin_of_sorrow") == "monster_untamable"
    assert player.refusal("capture necklace_of_oblivion pet_trainer") == "no_monster"


def test_T12_T13_T14_an_oblivion_pet_is_named_and_given_skills(player):
    catch(player, "wolf", "necklace_of_oblivion")
    player.ok("summon Wolf", "name Fang")
    assert player.error("name Claw") == "already_named"
    pet = player.pet("Fang")
    assert (pet["species"], pet["monster_name"], pet["level"]) == ("oblivion", "Wolf", 3)
    assert [details["is_own"] for details in pet["skill_details"].values()] == [True]
    offered = player.ok("show skills")["uses"]
    player.ok("@petskill")
    offensive, support = (skill["key"] for skill in player.pet("Fang")["skills"][:2])
    assert offensive in offered["offensive"] and support in offered["support"]
    assert player.ok("@petskill bash heal")["message"] == "Fang now knows Bash and Heal."
    assert player.error("@petskill bash") == "unknown_skills"
    assert player.error("upgrade bash") == "wrong_kind"
    player.ok("/item pet_food", "feed pet_food")


def test_T3_each_word_is_a_meal_until_the_pet_has_had_enough(tamer):
    tamer.ok("/item apple_juice 9", "/pet fullness 20")
    assert tamer.ok("feed apple_juice apple_juice")["message"] == "Pinky eats, and gains 87 loyalty."
    assert tamer.ok("feed" + " apple_juice" * 5)["message"].endswith("37 loyalty. It has had enough, and leaves 4.")
    assert (pinky(tamer)["fullness"], tamer.ok("show me")["items"]["apple_juice"]) == (80, 6)


def test_T3_hunger_runs_while_it_is_out_and_meals_change_loyalty(tamer):
    tamer.ok("/item apple_juice 5", "/item pet_food")
    assert tamer.error("feed pet_food") == "wrong_food"
    assert tamer.ok("feed apple_juice")["result"] == "overfed" and pinky(tamer)["loyalty"] == 150
    tamer.ok("/time 26m")
    assert pinky(tamer)["fullness"] == 22
    tamer.ok("dismiss", "/time 2d")
    assert tamer.ok("preview use apple_juice Pinky")["gained"] == 50
    tamer.ok("use apple_juice Pinky", "summon Pinky", "/die")
    assert (pinky(tamer)["fullness"], pinky(tamer)["loyalty"]) == (42, 180)
    assert tamer.me()["items"] == {"apple_juice": 3, "pet_food": 1}


def test_T3_a_starved_pet_stops_helping_and_then_runs_away(tamer):
    tamer.ok("/pet fullness 0")
    assert not pinky(tamer)["helps"]
    assert "ran_away" in keys_of(tamer.ok("/time 1d"))
    assert tamer.me()["pets"] == [] and tamer.error("summon Pinky") == "no_such_pet"


def test_T2_T3_a_defeated_pet_rests_or_is_fed(tamer):
    tamer.ok("/pet hp 0", "/time 4m")
    assert (pinky(tamer)["hp"], pinky(tamer)["helps"], pinky(tamer)["defeated"]) == (0, False, True)
    tamer.ok("/time 1m")
    assert pinky(tamer)["helps"]
    tamer.ok("/pet hp 0", "/item apple_juice", "feed apple_juice")
    assert pinky(tamer)["hp"] == pinky(tamer)["max_hp"]


def test_T4_T5_it_shares_exp_and_the_trainer_lowers_it_again(tamer):
    tamer.ok("/kill 7 3")
    assert pinky(tamer)["mob_exp"] == 21
    tamer.ok("/level 30", "/pet level 41", "/gold 5000")
    assert not pinky(tamer)["helps"]
    tamer.ok("talk pet_trainer pets lower highest yes")
    assert (pinky(tamer)["level"], pinky(tamer)["helps"], tamer.me()["gold"]) == (40, True, 0)


def test_T1_it_joins_a_fight(tamer):
    tamer.ok("/level 60", "/pet level 60", "/pet loyalty 1000", "warp 3")
    for _ in range(60):
        tamer.ok("attack demon_king bow")
    assert any(blow["attacker"] == "Pinky" for _ in range(10) for blow in tamer.ok("wait 1")["blows"])


def test_T8_it_talks_and_wears_its_accessory(player):
    player.ok("/grant poring Pinky")
    assert player.ok("summon Pinky")["events"][0]["message"] == "Pinky: Boing! There you are! I missed you!"
    player.ok("/pet fullness 20")
    assert player.ok("pat")["message"] == "Pinky: Boing! Is it snack time yet?"
    player.ok("talk pet_trainer supplies accessories backpack yes", "use backpack Pinky")
    assert pinky(player)["is_dressed"] and player.me()["items"] == {}
    player.ok("undress")
    assert player.me()["items"] == {"backpack": 1} and player.error("undress") == "not_dressed"


def test_it_is_traded_in_a_transport_box_as_it_stands(tamer):
    seller, buyer = tamer.name, f"{tamer.name}Buyer"
    tamer.ok("/pet level 30", "/pet loyalty 700", "/pet fullness 60", "/pet hp 0", "dismiss")
    tamer.ok(f"as {buyer}", f"as {seller}")
    assert tamer.error(f"give Pinky {buyer}") == "not_tradeable"
    tamer.use_new("transport_box", "Pinky")
    tamer.ok(f"give Pinky {buyer}")
    assert tamer.me()["pets"] == []
    tamer.ok(f"as {buyer}", "unbox Pinky", "summon Pinky")
    pet = pinky(tamer)
    assert [pet[field] for field in ("level", "loyalty", "fullness", "defeated", "boxed")] == [30, 700, 60, True, False]
    tamer.ok("logout")


def test_F42_defeat_wounds_and_hunger_outlast_every_way_of_leaving(crashing_console):
    console = crashing_console
    console.start("Alice")
    console.ok("/grant poring Pinky", "summon Pinky", "/pet level 50", "/pet fullness 70", "/pet sp 0", "/pet hp 0")
    for leaving in (["dismiss", "summon Pinky"], ["warp 2"], ["channel 2"], ["logout", "as Alice"], ["/crash all"]):
        console.ok(*leaving)
        pet = pinky(console)
        assert (pet["summoned"], pet["hp"], pet["sp"], pet["helps"]) == (True, 0, 0, False), leaving
        assert 0 < pet["down_s"] <= 300 and 60 < pet["fullness"] <= 70, leaving
    console.ok("/pet hp 100", "/crash game")
    assert 100 <= pinky(console)["hp"] < 100 + pinky(console)["max_hp"] * SLACK_S // 200
    console.ok("logout")


def test_F41_a_crash_while_it_loots_or_pets_change_doubles_nothing(crashing_console):
    console = crashing_console
    console.start("Bert")
    console.ok("/grant poring Pinky", "/grant drops Plip", "summon Pinky", "/spawn wolf 12")
    kills = sum(console.ok("attack wolf")["hp_left"] == 0 for _ in range(6))
    assert eventually(lambda: console.me()["items"])
    held = console.me()["items"]["potion"]
    console.ok("summon Plip", "/crash game")
    assert held <= console.me()["items"]["potion"] <= kills
    assert [console.pet(name)["summoned"] for name in console.me()["pets"]] == [False, True]
    assert [entity["name"] for entity in console.ok("show world")["entities"] if entity["kind"] == "pet"] == ["Plip"]

    tries = catch(console, "picky", "earthworm_the_dude")
    console.ok("/crash all")
    assert console.me()["pets"] == ["Pinky", "Plip", "Picky"]
    assert console.me()["items"]["earthworm_the_dude"] == 100 - tries


def test_the_card_and_speech_are_shown_to_a_person():
    done = m2pets("play", "--fresh", input="\n".join([
        "as Alice", "/level 50", "/grant alice", "summon Alice", "/pet status pet poison",
        "/pet fullness 20", "/item white_potion", "preview feed white_potion", "show pet", "show me", "show skills",
        "/spawn poring", "/item unripe_apple", "preview capture unripe_apple", "help petskill"]))
    assert (done.returncode, done.stderr) == (0, "")
    for shown in ("Alice: At your service.", "20 loyalty", "Fullness", "Strip Weapon 1", "Poison", "Critical Wounds",
                  "Chance   50.01%", "@petskill [OFFENSIVE] [SUPPORT]"):
        assert shown in done.stdout
