"""Data that an earlier release stored opens whole."""
from pathlib import Path

import pytest

from driver import Console, m2pets
from test_server import set_mysql
from test_store import db_log, sql


def serve_sample(folder, name, statements=""):
    sample = Path(__file__).with_name(name).read_text("utf-8")
    sql(folder, f"CREATE DATABASE sample CHARACTER SET utf8mb4; USE sample;\n{sample}\n{statements}")
    assert m2pets("down", "--data", folder.path).returncode == 0
    set_mysql(folder, database="sample")
    assert m2pets("up", "--data", folder.path).returncode == 0


def values(pet, *fields):
    return [pet[field] for field in fields]


def test_format_1_opens(running):
    serve_sample(running, "stored_format_1.sql")

    # The sample has no world, so its owner is the first character of a new one, with an empty bag and no Yang.
    with Console("--data", running.path) as console:
        console.ok("as Alice")
        dragon, bear = console.pet("Żółta Smoczyca"), console.pet("Teddy")
    assert values(dragon, "species", "stage", "level", "type", "size", "slots", "mob_exp") == [
        "meley", "heroic", 90, 6, 2, 3, 700]
    assert dragon["bonuses"] == {"hp": 130, "def": 81, "sp": 154}
    assert dragon["skills"] == [{"key": "drill", "level": 2, "value": 1}]
    assert 0 < dragon["life_s"] <= dragon["max_life_s"] == 3000000000
    assert values(bear, "species", "level", "mob_exp", "stance", "unspent_points") == [
        "snow_bear", 3, 7, "passive", 2]
    assert sql(running, "SELECT serial, yang FROM sample.m2pets_report WHERE trouble = 'yang_unpaid' ORDER BY 1") == [
        ["1", "100000"], ["2", "100000"], ["9", "2000000"]]
    assert "damaged" not in db_log(running)


@pytest.mark.parametrize("number, dragons_bonuses", [
    (2, {"hp": 74, "def": 43, "sp": 76}), (3, {"hp": 132, "def": 87, "sp": 120}),
    (4, {"hp": 64, "def": 34, "sp": 62})], ids=["format 2", "format 3", "format 4"])
def test_every_kind_of_pet_opens_and_an_open_intent_is_finished(running, number, dragons_bonuses):
    assert m2pets("play", "--data", running.path, input="as Alice\n").returncode == 0
    serve_sample(running, f"stored_format_{number}.sql",
                 "UPDATE world_characters SET password_hash = (SELECT password_hash FROM m2pets.world_characters)")

    with Console("--data", running.path) as console:
        console.ok("as Alice")
        held = console.belongings()
        console.ok("unbox Crate", "undress Impy", "/pet bring_back 8")
        assert not console.pet("Crate")["boxed"] and console.me()["items"]["skull_helm"] == 1
        assert console.pet("Fickle")["species"] == "alice"
    pets = held["pets"]
    assert set(pets) == {"Bobo", "Żółta Smoczyca", "Crate", "Teddy", "Impy", "Rexy", "Latecomer"}
    assert held["gold"] == 97700000 and "monkey_egg" not in held["items"] and pets["Crate"]["boxed"]
    assert values(pets["Bobo"], "species", "level", "bonuses") == ["monkey", 10, {"hp": 30, "def": 20, "sp": 25}]
    dragon = pets["Żółta Smoczyca"]
    assert values(dragon, "species", "stage", "level", "mob_exp", "max_life_s", "bonuses", "skills") == [
        "meley", "heroic", 81, 700, 3000000000, dragons_bonuses, [{"key": "drill", "level": 2, "value": 1}]]
    assert values(pets["Teddy"], "species", "level", "mob_exp", "stance", "unspent_points") == [
        "snow_bear", 3, 7, "passive", 2]
    assert values(pets["Impy"], "species", "level", "loyalty", "is_dressed") == ["baphomet_jr", 12, 600, True]
    assert values(pets["Rexy"], "species", "monster_name") == ["oblivion", "Wild Dog"]
    assert {"head_crush", "steel_body"} <= {skill["key"] for skill in pets["Rexy"]["skills"]}
    assert sql(running, "SELECT name FROM m2pets_pet JOIN m2pets_old_seal ON pet_id = id WHERE place = 'unclaimed';"
                        "SELECT * FROM m2pets_report; SELECT * FROM m2pets_journal WHERE state = 'open'",
               database="sample") == [["Stray"]]
    assert "damaged" not in db_log(running)
