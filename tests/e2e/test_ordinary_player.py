"""A5: a player who is no GM, and is given nothing but Yang, raises a pet to Heroic."""
import csv

import pytest

from driver import Console, eventually
from m2pets.layout import SHARE
from sql_server import sql

KILLS_MAX = 400
BLOWS_MAX = 600
# The level from which he hunts on a map, and what.
GROUNDS = [(0, 1, ["Wild Dog", "Bear"]),
           (20, 2, ["Yeti", "Flame Ghost", "Flame Warrior", "Ice Golem", "Poison Spider"])]


def scaled_copy(name, rules, change):
    with open(SHARE / "rules" / name, newline="") as shipped, open(rules / name, "w", newline="") as scaled:
        rows = csv.DictReader(shipped)
        writer = csv.DictWriter(scaled, rows.fieldnames)
        writer.writeheader()
        writer.writerows(row | change(row) for row in rows)


@pytest.fixture
def folder(folder):
    """The shipped rules, with higher rates and no age gate."""
    rules = folder.path / "rules"
    rules.mkdir()
    (rules / "settings.toml").write_text(f'base = "{SHARE}/rules"\nmob_exp_event_percent = 100000\n'
                                         "item_exp_event_percent = 100000\ndrop_event_percent = 10000000\n")
    scaled_copy("stages.csv", rules, lambda row: {"above_age_days": ""})
    scaled_copy("drops.csv", rules, lambda row: {"count": 10} if "pawn" in row["ranks"] else {})
    config = folder.config_file.read_text().replace('# rules = "my-rules"', 'rules = "rules"')
    folder.config_file.write_text(config.replace("[game]\n", "[game]\nexp_rate = 12000\n"))
    return folder


def kill(player, names):
    """The first of these that stands there, or comes back."""
    def standing():
        return [entity for entity in player.ok("show world")["entities"]
                if entity["kind"] == "monster" and entity["name"] in names]

    assert eventually(standing)
    monster = min(standing(), key=lambda entity: names.index(entity["name"]))
    for _ in range(BLOWS_MAX):
        blow = player.send(f"attack {monster['vid']}")
        if blow.get("error") == "dead":
            player.ok("stand")
        elif blow.get("hp_left") == 0:
            return
    pytest.fail(f"{monster['name']} does not fall")


def pick_all_up(player):
    while player.send("pickup")["ok"]:
        pass


def test_a_player_with_only_yang_raises_a_heroic_pet_that_knows_a_skill(running):
    with Console("--data", running.path) as player:
        player.ok("as Dora", "logout")
        assert eventually(lambda: sql(running, "SELECT holder FROM world_characters") == [["0"]])
        sql(running, "UPDATE world_characters SET gold = 200000000")
        player.ok("as Dora")
        assert not player.send("/item monkey_egg")["ok"]
        player.ok('talk pet_trainer buy "monkey egg" yes', *['talk pet_trainer buy "tasty treat -" ten'] * 6,
                  "hatch monkey_egg Bongo", "summon Bongo")

        stages, on_map = [], 1
        for _ in range(KILLS_MAX):
            pet, level = player.pet(), player.me()["level"]
            stages += [pet["stage"]] * (pet["stage"] not in stages)
            if pet["stage"] == "heroic":
                break
            _, map_index, monsters = max(ground for ground in GROUNDS if ground[0] <= level)
            if map_index != on_map:
                on_map = map_index
                player.ok(f"warp {map_index}")
            kill(player, monsters)
            if pet["item_exp"] < pet["item_exp_needed"]:
                player.ok("sacrifice tasty_treat")
            if pet["level"] in (40, 80, 81):
                pick_all_up(player)
                player.send("evolve")
        assert stages == ["young", "wild", "valiant", "heroic"]

        player.ok("warp 3")
        kill(player, ["Flame King"])
        pick_all_up(player)
        before = set(player.me()["items"])
        player.ok("use pet_book_chest")
        book, = set(player.me()["items"]) - before
        player.ok(f"use {book} Bongo")
        assert len(player.pet()["skills"]) == 1
