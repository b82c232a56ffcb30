"""Data that an earlier release stored opens whole."""
import gzip
import time
from pathlib import Path

import pytest

from driver import DAY_S, Console, m2pets
from m2pets_codec import write_varint
from test_clock import give_life
from test_server import set_mysql
from test_store import db_log, sql
from test_support import pet


def serve_sample(folder, source, statements=""):
    """The backup is what m2pets 0.1.0 wrote of the same tables. It has no world, which comes from the sample."""
    sample = Path(__file__).with_name("stored_format_4.sql").read_text("utf-8")
    sql(folder, f"CREATE DATABASE sample CHARACTER SET utf8mb4; USE sample;\n{sample}\n{statements}\n"
                "UPDATE world_characters SET password_hash = (SELECT password_hash FROM m2pets.world_characters)")
    if source == "backup":
        sql(folder, "DROP TABLE m2pets_pet, m2pets_exp, m2pets_journal, m2pets_writer", database="sample")
    assert m2pets("down", "--data", folder.path).returncode == 0
    set_mysql(folder, database="sample")
    if source == "backup":
        file = folder.path / "pets.sql.gz"
        file.write_bytes(gzip.compress(Path(__file__).with_name("backup_of_0.1.0.sql").read_bytes()))
        restored = m2pets("restore", "--data", folder.path, file)
        assert (restored.returncode, restored.stderr) == (0, "") and "Restored the pets (" in restored.stdout
    assert m2pets("up", "--data", folder.path).returncode == 0


def values(shown, *fields):
    return [shown[field] for field in fields]


@pytest.mark.parametrize("source", ["tables", "backup"])
def test_every_kind_of_pet_opens_and_an_open_intent_is_finished(running, source):
    assert m2pets("play", "--data", running.path, input="as Alice\n").returncode == 0
    serve_sample(running, source)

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
        "meley", "heroic", 81, 700, 3000000000, {"hp": 64, "def": 34, "sp": 62},
        [{"key": "drill", "level": 2, "value": 1}]]
    assert values(pets["Teddy"], "species", "level", "mob_exp", "stance", "unspent_points") == [
        "snow_bear", 3, 7, "passive", 2]
    assert values(pets["Impy"], "species", "level", "loyalty", "is_dressed") == ["baphomet_jr", 12, 600, True]
    assert values(pets["Rexy"], "species", "monster_name") == ["oblivion", "Wild Dog"]
    assert {"head_crush", "steel_body"} <= {skill["key"] for skill in pets["Rexy"]["skills"]}
    assert sql(running, "SELECT name FROM m2pets_pet JOIN m2pets_old_seal ON pet_id = id WHERE place = 'unclaimed';"
                        "SELECT * FROM m2pets_report; SELECT * FROM m2pets_journal WHERE state = 'open'",
               database="sample") == [["Stray"]]
    assert "damaged" not in db_log(running)
    if source == "backup":  # no life has run since it was taken, 177,162 s after the pet was saved
        assert 0 <= dragon["max_life_s"] - pet(running, "show", 3)["pets"][0]["life_s"] - 177162 < 600


def test_outages_and_downtimes_that_a_pet_of_format_4_has_not_seen_still_count(running):
    assert m2pets("play", "--data", running.path, input="as Alice\n").returncode == 0
    start_s = int(time.time())
    saved_s, saved = start_s - 10000, bytearray()
    write_varint(saved, saved_s)
    # Pet 3 had full life when it was saved. Of the span that was given back, the second outage had spared 50 s.
    serve_sample(running, "tables", f"""
        UPDATE m2pets_pet SET record = REPLACE(record, X'A9BEE4D906', X'{saved.hex()}') WHERE id = 3;
        UPDATE m2pets_writer SET outage_total_s = 1050;
        INSERT INTO m2pets_outage VALUES ({saved_s + 100}, {saved_s + 1100}), ({saved_s + 5000}, {saved_s + 5050});
        INSERT INTO m2pets_downtime VALUES (1, {saved_s + 2000}, {saved_s + 5000}, {saved_s + 6000}, 1050, 'ann');""")

    def has_spent(life_s):
        shown = pet(running, "show", 3)["pets"][0]
        late_s = time.time() - start_s + 1
        return -1 <= shown["max_life_s"] - shown["life_s"] - life_s <= late_s and -1 <= shown["age_s"] - 10000 <= late_s

    assert has_spent(10000 - 1050 - 3000)
    assert give_life(running, saved_s, saved_s + 7000) == 7000 - 1050 - 3000
    assert has_spent(3000)


def test_format_5_opens_and_no_time_has_passed_since_its_backup(running):
    """Never edit the sample: it is what `m2pets backup` wrote after a short play."""
    file = running.path / "pets.sql.gz"
    file.write_bytes(gzip.compress(Path(__file__).with_name("stored_format_5.sql").read_bytes()))
    assert m2pets("down", "--data", running.path).returncode == 0
    assert m2pets("restore", "--data", running.path, file).returncode == 0
    assert m2pets("up", "--data", running.path).returncode == 0
    bongo, crate, teddy, jelly = (pet(running, "show", number)["pets"][0] for number in (1, 2, 3, 4))
    assert [shown["name"] for shown in (bongo, crate, teddy, jelly)] == ["Bongo", "Crate", "Teddy", "Jelly"]
    assert values(bongo, "level", "max_life_s") == [12, 1000000] and 899000 < bongo["life_s"] < 900000
    assert 0 < bongo["age_s"] < 1000 and 0 < 30 * DAY_S - crate["box_left_s"] < 1000
