"""The host gives a character's id to another. He inherits nothing, and the first gets all back when he is restored."""
import contextlib

import pytest

from scenes import BOX, SEAL, hatch

TAG_BYTES = "SUBSTRING(skill_level, 3, 4)"


@contextlib.contextmanager
def host_stopped(server, *players):
    """Its db has then saved its cache, and reads the tables afresh."""
    for player in players:
        player.log_out()
    server.control("stop", "channel1", "channel2", "db")
    try:
        yield
    finally:
        server.control("start")


def pet_names(player):
    player.log_in()
    player.settle()
    return sorted(pet["name"] for pet in player.pets.values())


def replace_row(server, player, table):
    server.sql(f"DELETE FROM player.player WHERE id = {player.id};"
               f"INSERT INTO player.player SELECT * FROM player.{table}; DROP TABLE player.{table}")


@pytest.fixture
def first(join):
    """Has Bobo in a seal and Crate in a box."""
    first = join("packet")
    hatch(first, "Crate")
    assert first.ask("use", [first.conjure(BOX)], pet_id=first.pet["id"]) == "boxed"
    hatch(first)
    return first


def test_a_wipe_of_the_player_table_alone_and_then_a_restore(server, first):
    first_id, yang = first.id, first.yang
    with host_stopped(server, first):
        server.sql(f"CREATE TABLE player.dumped AS SELECT * FROM player.player WHERE id = {first_id};"
                   f"DELETE FROM player.player WHERE id = {first_id};"
                   f"ALTER TABLE player.player AUTO_INCREMENT = {first_id};"
                   f"DELETE FROM player.player_index WHERE pid1 = {first_id}")

    # The same name on the same account, with the first one's items and quest flags.
    assert (pet_names(first), first.id) == ([], first_id)
    first.until(lambda: not first.view.stacks(SEAL) and not first.view.stacks(BOX))
    first.say("/level 105")
    first.say(f"/set {first.name} gold 100000000")
    first.until(lambda: first.yang >= 100000000)
    hatch(first, "Newbie")
    assert f"orphaned, owner {first.name}, formerly {first_id}" in server.m2pets("pet", "find", "--owner", first.name)
    assert server.sql(f"SELECT * FROM m2pets.m2pets_report WHERE character_id = {first_id}") == []

    with host_stopped(server, first):
        replace_row(server, first, "dumped")
    first.log_in()
    first.until(lambda: sorted(pet["name"] for pet in first.pets.values()) == ["Bobo", "Crate"], timeout_s=30)
    assert first.yang == yang


def test_a_crash_in_his_first_minute_a_rename_and_emptied_skills_cost_him_nothing(server, first):
    server.control("kill", "channel1", "db")
    server.control("start")
    saved = server.sql(f"SELECT playtime, {TAG_BYTES} <> X'00000000' FROM player.player WHERE id = {first.id}")
    assert saved == [["0", "1"]]
    assert pet_names(first) == ["Bobo", "Crate"]

    for change in ("name = CONCAT(name, 'x')", "skill_level = NULL, playtime = 5"):
        with host_stopped(server, first):
            server.sql(f"UPDATE player.player SET {change} WHERE id = {first.id}")
        assert pet_names(first) == ["Bobo", "Crate"]
