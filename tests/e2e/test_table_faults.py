"""Whatever was done to our tables: it is named, its cure works, and so does a restore."""
import contextlib
import gzip
import json
import os
import re
import signal
from subprocess import run

import pytest

from db_process import DbProcess
from driver import eventually, m2pets, processes_in
from sql_server import sql
from test_sql_settings import run_cures
from test_store import db_log, serves
from test_support import checksums, doctor, folder  # noqa: F401 (a fixture)

ROWS = "SELECT id, HEX(name), HEX(record), mob_exp FROM m2pets_pet JOIN m2pets_exp ON pet_id = id ORDER BY id"
# What was done, what is then said, and whether a backup can still be made.
CHANGES = [
    ("DROP TABLE m2pets_exp", "m2pets_exp is missing", False),
    ("DROP TABLE m2pets_writer", "m2pets_writer is missing", False),
    ("DROP TABLE m2pets_schema", "which version", False),
    ("DROP TABLE m2pets_dealt; CREATE VIEW m2pets_dealt AS SELECT 1", "m2pets_dealt is missing", False),
    *((f"TRUNCATE m2pets_{name}", f"m2pets_{name} was emptied", False)
      for name in ("pet", "exp", "character", "journal", "writer", "clock")),
    ("ALTER TABLE m2pets_exp ENGINE=MyISAM", "uses MyISAM", False),
    ("ALTER TABLE m2pets_exp DROP PRIMARY KEY", "lacks its PRIMARY KEY", False),
    ("ALTER TABLE m2pets_exp MODIFY mob_exp INT NOT NULL", "mob_exp was changed", False),
    ("ALTER TABLE m2pets_pet CONVERT TO CHARACTER SET latin1", "is now varchar(96) latin1", False),
    ("ALTER TABLE m2pets_pet DROP COLUMN name", "lost its column name", False),
    ("ALTER TABLE m2pets_report ADD COLUMN more INT NOT NULL", "more has no default", True),
    ("ALTER TABLE m2pets_pet DROP KEY by_name, ADD UNIQUE KEY by_name (name)", "lacks its KEY by_name", True),
    ("ALTER TABLE m2pets_pet ADD UNIQUE KEY `one name` (name)", "unique key one name", True),
    ("ALTER TABLE m2pets_pet ADD CONSTRAINT low CHECK (level < 50)", "check low", True),
    ("ALTER TABLE m2pets_exp MODIFY mob_exp BIGINT NOT NULL CHECK (mob_exp < 500)", "The added check", True),
    ("ALTER TABLE m2pets_pet ADD FOREIGN KEY (owner_id) REFERENCES world_characters (id) ON DELETE CASCADE",
     "can change or delete rows", True),
    ("CREATE TRIGGER halve BEFORE UPDATE ON m2pets_exp FOR EACH ROW SET NEW.mob_exp = 1", "can change rows", True)]


@pytest.fixture
def backup(running, gm, tmp_path):
    gm.hatch("Second")
    gm.ok("/kill 100", "logout")
    assert eventually(lambda: sql(running, "SELECT holder = '' FROM m2pets_character") == [["1"]])
    assert m2pets("backup", "--data", running.path, tmp_path / "pets.gz").returncode == 0
    return tmp_path / "pets.gz"


def restore(server, file):
    done = m2pets("restore", "--data", server.path, file, "--replace")
    assert done.returncode == 0, done.stderr
    return done.stdout


def empty_all(server, database="m2pets"):
    tables = sql(server, "SHOW FULL TABLES LIKE 'm2pets%'", database)
    return "".join(f"TRUNCATE {name};" for name, kind in tables if kind != "VIEW")


def test_each_change_is_refused_and_both_its_cure_and_a_restore_work(running, backup):
    rows = sql(running, ROWS)
    sql(running, "CREATE DATABASE copy; CREATE TABLE copy.world_characters (id INT UNSIGNED PRIMARY KEY) SELECT 1 id")
    with contextlib.closing(DbProcess(running.path, mysql={"database": "copy"})) as db:
        def support(*words):
            return run(db.command_line("m2pets-support", *words), input=gzip.decompress(backup.read_bytes()),
                       cwd=running.path, capture_output=True)

        def start():
            db.config_file.with_suffix(".log").write_text("")
            db.start()
            assert eventually(lambda: db.process.poll() is not None or db.role() == "writer"), db.log()
            if db.process.poll() is not None:
                return db.last_words()
            db.stop()

        assert support("restore").returncode == 0
        for change, cause, can_back_up in [*CHANGES, (empty_all(running, "copy"), "which version", False)]:
            sql(running, change, "copy")
            assert cause in (words := start()), change
            told = [check for check in json.loads(support("doctor").stdout)["checks"] if cause in check["detail"]]
            assert told and not told[0]["ok"] and told[0]["remedy"] in words, change
            assert (support("backup").returncode == 0) == can_back_up, change
            for _ in range(3):  # an empty table is found only once it is there
                run_cures(running, words)
                if not (words := start()):
                    break
            assert not words, change

            if not can_back_up:
                sql(running, change, "copy")
            assert support("restore", "--replace").returncode == 0, change
            assert sql(running, ROWS, "copy") == rows, change
        assert not start()


def test_a_running_server_stops_at_a_loss_and_serves_again_after_a_restore(running, gm, backup):
    rows = sql(running, ROWS)
    for change, cause in (("TRUNCATE m2pets_pet", "m2pets_pet was emptied"), (empty_all(running), "which version"),
                          (empty_all(running).replace("TRUNCATE", "DROP TABLE"), "our tables are gone")):
        sql(running, change)
        assert eventually(lambda: cause in db_log(running)) and not serves(running)
        restore(running, backup)
        assert eventually(lambda: serves(running)) and sql(running, ROWS) == rows
    gm.ok("as Alice")
    assert eventually(lambda: gm.send("show me").get("pets") == ["Bongo", "Second"])


def test_a_restore_needs_no_db_process_that_starts_and_keeps_what_an_owner_has_added(running, backup, tmp_path):
    sql(running, """ALTER TABLE m2pets_pet ADD COLUMN votes INT NOT NULL DEFAULT 0, ADD KEY by_votes (votes);
        UPDATE m2pets_pet SET votes = 3; CREATE TABLE site_photo (pet_id INT UNSIGNED PRIMARY KEY,
        FOREIGN KEY (pet_id) REFERENCES m2pets_pet (id)); INSERT INTO site_photo VALUES (1)""")
    assert doctor(running)[0] == 0
    assert m2pets("backup", "--data", running.path, tmp_path / "more.gz").returncode == 0
    before = checksums(running)
    sql(running, "DROP TABLE m2pets_exp; DROP VIEW m2pets_ranking")
    assert m2pets("down", "--data", running.path).returncode == 0
    assert "m2pets_exp is missing" in m2pets("up", "--data", running.path).stderr
    assert "m2pets_exp is missing" in m2pets("backup", "--data", running.path, tmp_path / "none.gz").stderr
    assert not (tmp_path / "none.gz").exists()
    restore(running, tmp_path / "more.gz")
    assert m2pets("up", "--data", running.path).returncode == 0
    assert checksums(running) == before
    assert sql(running, "INSERT INTO site_photo VALUES (2); SELECT SUM(votes) FROM m2pets_pet FORCE INDEX (by_votes) "
                        "JOIN m2pets_ranking USING (id)") == [["6"]]

    # As m2pets 0.1.0 would have made it meanwhile.
    text = re.sub(rb"INSERT INTO `m2pets_exp`.*\n", b"", gzip.decompress(backup.read_bytes()))
    (tmp_path / "lacking.gz").write_bytes(gzip.compress(text))
    assert "m2pets_exp was emptied" in restore(running, tmp_path / "lacking.gz")
    assert eventually(lambda: doctor(running)[0] == 0)


REFUSERS = {
    "unique key": "ALTER TABLE m2pets_pet ADD UNIQUE KEY (name)",
    "check": "ALTER TABLE m2pets_pet ADD CHECK (id = 1 OR name <> 'Bongo')",
    "trigger": """DELIMITER //
        CREATE TRIGGER guard BEFORE INSERT ON m2pets_pet FOR EACH ROW
        IF NEW.id <> 1 AND NEW.name = 'Bongo' THEN SIGNAL SQLSTATE '45000'; END IF//"""}


def test_a_row_that_would_be_refused_fails_its_action_before_it_is_paid(running, gm):
    gm.ok("as Bob", "logout")
    assert m2pets("grant-gm", "--data", running.path, "Bob").returncode == 0
    gm.start("Bob")
    for number, (kind, change) in enumerate(REFUSERS.items()):
        sql(running, change)
        assert eventually(lambda: f"The added {kind}" in db_log(running))
        gm.ok("/item monkey_egg")
        assert gm.refusal("hatch monkey_egg Bongo") == "storage_unavailable"
        gm.ok(f"hatch monkey_egg Other{number}")
        if number < 2:
            run_cures(running, db_log(running).rpartition("until this is cured")[2])
    assert sql(running, "SELECT name, owner_id FROM m2pets_pet ORDER BY id") == [
        ["Bongo", "1"], ["Other0", "2"], ["Other1", "2"], ["Other2", "2"]]
    assert db_log(running).count("serving on 1") == 1


def test_a_refused_row_that_was_paid_for_is_kept_and_holds_up_nobody(running, gm):
    gm.hatch("Other")
    sql(running, """ALTER TABLE m2pets_exp ADD CONSTRAINT small CHECK (mob_exp < 50 OR mob_exp = 84);
        ALTER TABLE m2pets_pet ADD UNIQUE KEY (name)""")
    assert eventually(lambda: "The added check" in db_log(running))
    kept = "SELECT table_name, row_key FROM m2pets_refused ORDER BY 1"
    for exp, rows in ((100, [["m2pets_exp", "1"]]), (20, []), (20, [["m2pets_exp", "1"]])):
        gm.ok(f"/kill {exp}")
        assert eventually(lambda: sql(running, kept) == rows)
    gm.hatch("Third")

    # The name of pet 2 is free in the table, but not in its record, which its next save writes.
    sql(running, "UPDATE m2pets_pet SET name = 'x' WHERE id = 2; UPDATE m2pets_pet SET name = 'Other' WHERE id = 3")
    [third] = sql(running, "SELECT HEX(record), owner_id FROM m2pets_pet WHERE id = 3")
    gm.ok("summon Other")
    assert eventually(lambda: ["m2pets_pet", "2"] in sql(running, kept))
    assert sql(running, "SELECT HEX(record), owner_id FROM m2pets_pet WHERE id = 3") == [third]
    assert db_log(running).count("serving on 1") == 1
    sql(running, "UPDATE m2pets_pet SET name = 'Third' WHERE id = 3")
    before = gm.belongings()
    gm.ok("logout")

    # They outlive the process, which starts again once they can be written.
    told = m2pets("doctor", "--data", running.path)
    assert told.returncode == 2 and "wait in m2pets_refused" in told.stdout
    os.kill(processes_in(running.path)["m2pets-db"], signal.SIGKILL)
    assert eventually(lambda: "m2pets-db: pets cannot be stored safely" in db_log(running))
    run_cures(running, told.stdout)
    assert eventually(lambda: serves(running)) and sql(running, kept) == []
    gm.ok("as Alice")
    assert gm.belongings() == before and gm.pet()["mob_exp"] == 98 and gm.pet("Other")["summoned"]

    sql(running, "ALTER TABLE m2pets_exp ADD CONSTRAINT small CHECK (mob_exp <> 70)")
    gm.ok("/kill 100")
    assert eventually(lambda: sql(running, kept))
    sql(running, "ALTER TABLE m2pets_exp DROP CONSTRAINT small")
    assert eventually(lambda: sql(running, "SELECT mob_exp FROM m2pets_exp WHERE pet_id = 2") == [["70"]])
