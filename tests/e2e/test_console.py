"""The console's contract with scripts."""
import json
import shlex

import pytest

from driver import Console, m2pets

MISTAKES = {
    "dance": "unknown_command", "show": "command_usage", "hatch monkey_egg": "command_usage",
    "dismiss now": "command_usage", "summon 'Bongo": "bad_quoting", "summon Bongo\\": "bad_quoting",
    "/level ten": "bad_number", "/gold -1": "bad_number", "/kill 1.5": "bad_number", "/level ٣": "bad_number",
    f"/gold {'9' * 5000}": "bad_number", "/level 121": "bad_arguments", "/time 3": "bad_number",
    "/time 99999999d": "value_out_of_range", "/crash everything": "bad_choice", "channel 3": "value_out_of_range",
    "walk 1 100001": "value_out_of_range", "warp 9": "no_such_map", "attack dragon": "no_such_target",
    "/item sword": "unknown_item", "/item 'monkey_egg 5'": "unknown_item", "feed sword": "unknown_item",
    "feed protein_snack": "item_missing", "feed monkey_egg monkey_egg": "not_enough_items",
    "feed monkey_seal": "name_the_pet", "sacrifice monkey_egg": "wrong_item", "summon Nobody": "no_such_pet",
    "show pet Nobody": "no_such_pet", "show species plush": "bad_choice", "give monkey_egg Nobody": "not_online",
    "hatch monkey_egg Bo": "name_too_short", "hatch monkey_egg ''": "name_too_short",
    f"hatch monkey_egg {'n' * 21}": "name_too_long", f"hatch monkey_egg {'龍' * 999}": "name_too_long",
    "hatch monkey_egg 'a\x1b[2Jb'": "name_bad_character", "hatch monkey_egg '|cFF|Hx'": "name_bad_character",
    "hatch monkey_egg Z\udcf3\udcb3w": "not_utf8",
    "x" * 70000: "line_too_long", f"/pet level {'1' * 200}": "line_too_long", "/pet wings 2": "command_usage",
    "/pet level 0": "value_out_of_range", "as 'two words'": "bad_name", f"as {'n' * 65}": "bad_name",
    "talk nobody": "unknown_npc", f"talk {'n' * 99}": "unknown_npc", "preview logout": "no_preview",
    "recover": "seal_not_lost", "stand": "not_dead", "help dance": "unknown_command"}


def test_each_mistake_is_one_line_with_its_key_and_changes_nothing(keeper):
    keeper.ok("/item monkey_egg")
    before = keeper.belongings()
    assert {line[:50]: keeper.error(line) for line in MISTAKES} == {line[:50]: key for line, key in MISTAKES.items()}
    assert (keeper.me()["name"], keeper.belongings()) == (keeper.name, before)


def test_a_new_character_has_nothing(player):
    player.ok(f"as {player.name}b")
    assert [player.me()[field] for field in ("level", "gold", "items", "pets")] == [1, 0, {}, []]
    player.ok("logout")
    assert player.error("show me") == "not_logged_in"


def test_show_pet_has_the_promised_fields(keeper):
    keeper.make_heroic()
    keeper.use_new("haste_book", "Bongo")
    pet = keeper.pet()
    assert (pet["name"], pet["species"], pet["stage"], pet["type"]) == ("Bongo", "monkey", "heroic", None)
    assert [pet[field] for field in ("dead", "summoned", "boxed")] == [False, True, False]
    assert (pet["mob_exp"], pet["mob_exp_needed"]) == (0, 141_921_000)
    assert (pet["item_exp"], pet["item_exp_needed"]) == (0, 15_769_000)
    assert [type(pet[field]) for field in ("level", "age_s", "life_s", "max_life_s")] == [int] * 4
    assert list(pet["bonuses"]) == ["hp", "def", "sp"]
    assert pet["skills"] == [{"key": "haste", "level": 1, "value": 7}]


def test_show_species_and_items_list_keys(player):
    species = player.ok("show species growth")["species"]
    assert len(species) == 14 and player.ok("show items")["uses"]["egg"] == [f"{key}_egg" for key in species]


def test_an_item_named_takes_one_piece(keeper):
    keeper.ok("/pet level 70", "/item tasty_treat 20", "/item gear:10 10", "/item monkey_seal")
    assert keeper.refusal("sacrifice" + " gear:10" * 10) == "too_many_items"
    keeper.ok("sacrifice tasty_treat gear:10 55028 gear:10 tasty_treat")
    assert keeper.pet()["item_exp"] == 2_400_010
    assert keeper.me()["items"] == {"tasty_treat": 17, "gear:10": 8}


@pytest.mark.parametrize("name", [
    "Şaşkın Żółw", "龍" * 20, "قطة صغيرة", "O'Neil \"Jr\\", "<b>{0}%s#:cat:", "');DROP--"])
def test_f34_f36_a_name_comes_back_unchanged(name, player):
    player.hatch(name)
    player.ok("channel 2")
    assert (player.me()["pets"], player.pet(name)["name"]) == ([name], name)
    assert player.ok(f"summon {shlex.quote(name)}")["message"] == f"{name} is at your side."


def test_pets_of_one_name_are_told_apart_by_number(player):
    player.hatch()
    first = player.pet()["id"]
    player.hatch(species="spider")
    assert player.error("summon Bongo") == "ambiguous_pet"
    assert player.ok(f"summon @{first}", "show pet")["species"] == "monkey"


def test_a_real_kill_feeds_the_pet(keeper):
    keeper.ok("/level 15", "walk 40000 40000")
    assert any(keeper.ok("attack wild_dog")["hp_left"] == 0 for _ in range(20))
    assert keeper.pet()["mob_exp"] == 10


def test_give_hands_over_one_piece_and_a_refused_trade_leaves_nothing_open(player):
    giver, taker = player.name, f"{player.name}b"
    player.ok(f"as {taker}", "/item gear:1 89", f"as {giver}", "/item ball 3", "/item monkey_egg", f"give ball {taker}")
    assert player.refusal(f"give monkey_egg {taker}") == "bag_full"
    player.ok("hatch monkey_egg Bongo", f"as {taker}")
    assert player.me()["items"] == {"gear:1": 89, "ball": 1}
    player.ok("logout")


def test_a_script_from_notepad_gives_one_line_a_command_and_a_seed_repeats_it(tmp_path):
    script = tmp_path / "script.txt"
    script.write_text("as Zoë # me\n\n# Hatch\n/gold 100000\n/item monkey_egg\nhatch monkey_egg Żó\n"
                      "hatch monkey_egg Żółw\nshow pet Żółw", "utf-8-sig", newline="\r\n")
    runs = [m2pets("play", "--fresh", "--json", "--seed", 7, script) for _ in range(2)]
    first, second = ([json.loads(line) for line in run.stdout.splitlines()] for run in runs)
    assert (runs[0].returncode, runs[0].stderr) == (0, "")
    assert [reply["ok"] for reply in first] == [True, True, True, False, True, True]
    rolled = ("max_life_s", "size", "slots", "bonuses")
    assert [first[-1][field] for field in rolled] == [second[-1][field] for field in rolled]


def test_on_a_pipe_every_view_is_plain_text_and_markup_stays_text():
    done = m2pets("play", "--fresh", input="\n".join([
        "as :dog:", "/gold 100000", "/item monkey_egg", "hatch monkey_egg :cat:", "summon :cat:", "[/red]\x1b[2J",
        "show me", "show pet", "show world", "show items", "show species growth", "preview evolve", "help", "help feed",
        "talk pet_trainer", "quit", "summon Nobody"]))
    assert (done.returncode, done.stderr) == (0, "")
    for text in ("You are :dog:,", ":cat: has hatched.", r"There is no command [/red]\x1b[2J."):
        assert text in done.stdout
    assert "\x1b" not in done.stdout and done.stdout.count("✗") == 1


@pytest.mark.parametrize("arguments, status, said", [
    (["--version"], 0, "m2pets 0."), (["--help"], 0, "play"), ([], 2, "COMMAND"),
    (["play", "--fresh", "no-such-script"], 1, "no-such-script"), (["play", "--seed", "1"], 1, "need --fresh"),
    (["play", "--fresh", "--seed", "-1"], 2, "whole number")])
def test_the_command_line_explains_itself(arguments, status, said):
    done = m2pets(*arguments)
    assert done.returncode == status and said in done.stdout + done.stderr and "Traceback" not in done.stderr


def test_the_rules_can_be_listed_before_anyone_has_logged_in():
    with Console("--fresh") as console:
        assert len(console.ok("show species growth")["species"]) == 14
        assert "monkey_egg" in console.ok("show items")["uses"]["egg"]
        assert console.error("show me") == "not_logged_in"
