"""Wipes, restores of the host's tables and new seasons, on real processes and MariaDB."""
from driver import Console, eventually, m2pets
from sql_server import sql
from test_stored_data import serve_sample
from test_support import doctor, folder, pet, refusal  # noqa: F401 (the fixture names the host's table)

TABLES = ("world_characters", "world_items", "world_quest_flags")


def offline(server, statements, database="m2pets"):
    assert eventually(lambda: sql(server, "SELECT id FROM world_characters WHERE holder <> 0", database=database) == [])
    sql(server, statements, database=database)


def dump(name):
    return "".join(f"CREATE TABLE {name}_{table} AS SELECT * FROM {table};" for table in TABLES)


def load(name):
    return "".join(f"TRUNCATE {table}; INSERT INTO {table} SELECT * FROM {name}_{table};" for table in TABLES)


def assert_starts_clean(server, console, name):
    console.ok(f"as {name}", "logout")
    assert m2pets("grant-gm", "--data", server.path, name).returncode == 0
    console.start(name)
    assert eventually(lambda: not console.me()["items"])
    me = console.me()
    assert (me["pets"], me["gold"]) == ([], 100000000)


def test_whoever_gets_an_id_inherits_nothing_and_the_pets_return_by_a_restore_or_by_support(running, gm):
    gm.hatch("Crate", "spider")
    gm.use_new("transport_box", "Crate")
    held = gm.belongings()
    gm.ok("logout")
    offline(running, dump("first") + "TRUNCATE world_characters")  # and his items stay

    assert_starts_clean(running, gm, "Bob")
    assert sql(running, "SELECT id FROM world_characters") == [["1"]]
    gm.hatch("Newbie")
    assert [row["name"] for row in pet(running, "find", "--owner", "Bob")["pets"]] == ["Newbie"]
    assert sql(running, "SELECT name, owner_id FROM m2pets_ranking") == [["Newbie", "1"]]
    lost = pet(running, "find", "--owner", "Alice")["pets"]
    assert [(row["name"], row["owner"]["name"]) for row in lost] == [
        ("Bongo", "Alice, formerly 1"), ("Crate", "Alice, formerly 1")]
    assert {entry["character"]["name"] for entry in pet(running, "history", 1)["history"]} == {"Alice, formerly 1"}
    status, _, troubles = doctor(running)
    assert (status, list(troubles)) == (0, ["orphan"])
    assert [finding["character"]["name"] for finding in troubles["orphan"]] == ["Alice, formerly 1"] * 2
    assert refusal(running, "bring-back", 1) == "no_such_character"

    gm.ok("logout")
    offline(running, load("first"))
    gm.ok("as Alice")
    assert eventually(lambda: sorted(gm.me()["pets"]) == ["Bongo", "Crate"] and not gm.pet("Crate")["boxed"])
    assert (gm.belongings()["pets"]["Bongo"], gm.me()["gold"]) == (held["pets"]["Bongo"], held["gold"])
    assert sql(running, "SELECT * FROM m2pets_report") == []

    gm.ok("as Bob")
    assert pet(running, "bring-back", 3, "Bob")["pets"][0]["place"] == "sealed"
    assert eventually(lambda: gm.send("summon Newbie")["ok"])


def test_a_wipe_right_after_the_upgrade(running):
    assert m2pets("play", "--data", running.path, input="as Alice\n").returncode == 0
    serve_sample(running, "tables")
    offline(running, dump("old") + "".join(f"TRUNCATE {table};" for table in TABLES), database="sample")
    with Console("--data", running.path) as console:
        assert_starts_clean(running, console, "Alice")
        console.ok("logout")
        offline(running, load("old"), database="sample")
        console.ok("as Alice")
        assert eventually(lambda: len(console.me()["pets"]) == 7)
        assert console.me()["gold"] == 97700000
    assert sql(running, "SELECT * FROM m2pets_report", database="sample") == []


def test_a_new_season_says_what_it_does_loses_nothing_and_can_be_undone(running, gm, tmp_path):
    def new_season(*words):
        return m2pets("new-season", "--data", running.path, *words)

    def has_pets(*names):
        return eventually(lambda: gm.send("show me").get("pets") == list(names))

    assert "nothing to undo" in new_season("--undo", "--apply").stderr
    assert "all pets (1, of 1 characters)" in new_season().stdout and not (running.path / "seasons").exists()
    (tmp_path / "file").touch()
    assert new_season("--apply", "--backups", tmp_path / "file").returncode == 1
    assert sql(running, "SELECT name FROM m2pets_pet") == [["Bongo"]]

    assert new_season("--apply").returncode == 0
    assert has_pets() and sql(running, "SELECT * FROM m2pets_ranking") == []
    assert eventually(lambda: gm.send("/item spider_egg")["ok"] and gm.send("hatch spider_egg Second")["ok"])
    assert gm.pet("Second")["id"] == 2 and doctor(running) == (0, [], {})

    assert "Nothing was changed" in new_season("--undo").stdout
    assert new_season("--undo", "--apply").returncode == 0
    assert has_pets("Bongo")
    undone, = (running.path / "seasons").glob("undone-*")
    assert m2pets("restore", "--data", running.path, "--replace", undone).returncode == 0
    assert has_pets("Second")
