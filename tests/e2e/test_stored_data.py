"""Data that an earlier release stored opens whole."""
from pathlib import Path

from driver import Console, m2pets
from test_server import set_mysql
from test_store import db_log, sql


def test_format_1_opens(running):
    sample = Path(__file__).with_name("stored_format_1.sql").read_text("utf-8")
    sql(running, f"CREATE DATABASE sample CHARACTER SET utf8mb4; USE sample;\n{sample}")
    assert m2pets("down", "--data", running.path).returncode == 0
    set_mysql(running, database="sample")
    assert m2pets("up", "--data", running.path).returncode == 0

    # The sample has no world, so its owner is the first character of a new one, with an empty bag and no Yang.
    with Console("--data", running.path) as console:
        console.ok("as Alice")
        dragon, bear = console.pet("Żółta Smoczyca"), console.pet("Teddy")
    assert [dragon[field] for field in ("species", "stage", "level", "type", "size", "slots", "mob_exp")] == [
        "meley", "heroic", 90, 6, 2, 3, 700]
    assert dragon["bonuses"] == {"hp": 130, "def": 81, "sp": 154}
    assert dragon["skills"] == [{"key": "drill", "level": 2, "value": 1}]
    assert 0 < dragon["life_s"] <= dragon["max_life_s"] == 3000000000
    assert [bear[field] for field in ("species", "level", "mob_exp", "stance", "unspent_points")] == [
        "snow_bear", 3, 7, "passive", 2]
    assert sql(running, "SELECT serial, yang FROM sample.m2pets_report WHERE trouble = 'yang_unpaid' ORDER BY 1") == [
        ["1", "100000"], ["2", "100000"], ["9", "2000000"]]
    assert "damaged" not in db_log(running)
