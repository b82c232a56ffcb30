"""What only the store on a real MariaDB or MySQL does."""
import contextlib
import os
import shutil
import signal
import subprocess
import time

import pytest

from db_process import frozen
from driver import eventually, processes_in
from link_peer import LinkPeer
from m2pets.errors import Failure
from m2pets.layout import BIN, SHARE
from sql_server import WRITING_LATE_EXP, session_after, sql


def db_log(folder):
    return (folder.path / "logs/m2pets-db.log").read_text()


def serves(folder):
    with contextlib.suppress(Failure):
        return folder.run("m2pets-db", "ping") is not None
    return False


def forget_cache(folder):
    killed = processes_in(folder.path)["m2pets-db"]
    os.kill(killed, signal.SIGKILL)
    assert eventually(lambda: processes_in(folder.path).get("m2pets-db", killed) != killed and serves(folder))


@pytest.fixture
def next_release(tmp_path):
    """A copy of the program, and the path of a migration that only it has."""
    (tmp_path / "bin").mkdir()
    for name in ("sql", "rules"):
        shutil.copytree(SHARE / name, tmp_path / "share/m2pets" / name)
    return shutil.copy(BIN / "m2pets-db", tmp_path / "bin"), tmp_path / "share/m2pets/sql/pets/900_more.sql"


def test_every_table_is_innodb_and_has_a_primary_key_as_galera_needs(sql_server, make_db):
    make_db().start().becomes("writer")
    assert sql(sql_server, """SELECT table_name FROM information_schema.tables
        WHERE table_schema = 'm2pets' AND table_type = 'BASE TABLE' AND (engine <> 'InnoDB' OR table_name NOT IN (
            SELECT table_name FROM information_schema.table_constraints
            WHERE table_schema = 'm2pets' AND constraint_type = 'PRIMARY KEY'))""") == []


def test_a_newer_or_unreleased_schema_is_refused_and_left_alone(sql_server, make_db):
    db = make_db()
    db.start().becomes("writer").kill()
    for version in ("999", "5"):
        sql(sql_server, f"UPDATE m2pets_schema SET version = {version}")
        assert f"are at version {version}," in db.start().last_words()
        assert sql(sql_server, "SELECT version, epoch FROM m2pets_schema, m2pets_writer") == [[version, "1"]]


def test_a_failed_migration_is_named_loses_nothing_and_goes_on_once_mended(sql_server, make_db, next_release):
    old = make_db().start().becomes("writer")
    with contextlib.closing(LinkPeer(old)) as peer:
        peer.save_late_exp(1, 7, mob_exp=20)
    old.stop()
    program, migration = next_release
    migration.write_text("ALTER TABLE m2pets_late_exp ADD COLUMN more INT;\nUPDATE missing SET more = 1;\n")
    new = make_db(program=program)
    assert "900_more.sql failed" in new.start().last_words() and "Mend the cause" in new.log()
    old.start().becomes("writer").stop()

    migration.write_text(migration.read_text().replace("missing", "m2pets_late_exp"))
    new.start().becomes("writer")
    assert sql(sql_server, "SELECT version, mob_exp, more FROM m2pets_schema, m2pets_late_exp") == [["900", "20", "1"]]


def test_a_process_whose_files_are_upgraded_under_it_still_comes_back(sql_server, make_db, next_release):
    program, migration = next_release
    db = make_db(program=program).start().becomes("writer")
    os.unlink(program)
    migration.write_text("DO 0;\n")
    sql(sql_server, "UPDATE m2pets_writer SET batch = -1")
    assert eventually(lambda: db.log().count("serving on") == 2)
    assert "900" not in sql(sql_server, "SELECT version FROM m2pets_schema")[0]


def test_a_migration_may_take_longer_than_any_query(make_db, next_release):
    program, migration = next_release
    migration.write_text("DO SLEEP(11);\n")
    assert make_db(program=program).start().becomes("writer").log().count("applying pets/900") == 1


@pytest.mark.skipif(not os.environ.get("M2PETS_MOUNT"), reason="mounts a tmpfs: set M2PETS_MOUNT=1, as root")
def test_a_full_disk_is_named_and_loses_nothing_that_was_acknowledged(small_disk, sql_server, make_db):
    db = make_db().start().becomes("writer")
    filler = small_disk / "filler"
    with open(filler, "wb") as file:
        os.posix_fallocate(file.fileno(), 0, shutil.disk_usage(small_disk).free - (1 << 20))
    stored = 0
    with contextlib.closing(LinkPeer(db)) as peer, pytest.raises(AssertionError, match="closed the link"):
        while True:
            peer.send_late_exps(1, range(stored, stored + 5000), mob_exp=1)
            peer.await_answer()
            stored += 5000
    assert eventually(lambda: "disk" in db.log())

    filler.unlink()
    if sql_server.process.poll() is not None:
        sql_server.start()
    with contextlib.closing(LinkPeer(db.becomes("writer"))) as peer:
        peer.send_late_exps(1, range(stored, stored + 5000), mob_exp=1)
        peer.await_answer()
    assert sql(sql_server, "SELECT COUNT(*) FROM m2pets_late_exp") == [[str(stored + 5000)]]


@pytest.fixture
def small_disk(tmp_path):
    home = tmp_path / "mysql"
    home.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=200m", "tmpfs", home], check=True)
    yield home
    subprocess.run(["umount", home], check=True)


def test_a_name_that_is_not_utf8_stops_nobody(running, gm):
    gm.ok("logout")
    sql(running, "UPDATE m2pets_pet SET record = REPLACE(record, 'Bongo', UNHEX('426FFF676F'))")
    forget_cache(running)
    gm.ok("as Alice")
    gm.send("dismiss")
    gm.send("/item monkey_egg")
    gm.send("hatch monkey_egg Second")
    assert eventually(lambda: sql(running, "SELECT name FROM m2pets_pet ORDER BY id") == [["Bogo"], ["Second"]])


def test_a_deadlock_costs_a_retry_and_no_link(sql_server, make_db):
    db = make_db().start().becomes("writer")
    heavier = ",".join(f"(2, {token}, 0)" for token in range(100))  # InnoDB undoes the lighter transaction
    with contextlib.closing(LinkPeer(db)) as peer:
        with session_after(sql_server, f"BEGIN; INSERT INTO m2pets_late_exp VALUES (1, 7, 0), {heavier}") as run:
            peer.send_late_exps(1, [7], mob_exp=20)
            assert eventually(lambda: sql(sql_server, WRITING_LATE_EXP))
            run("SELECT id FROM m2pets_writer FOR UPDATE")
        peer.await_answer()
    assert sql(sql_server, "SELECT * FROM m2pets_late_exp") == [["1", "7", "20"]]


def test_a_restore_under_a_running_server_is_noticed_and_reported(running, gm):
    tables = [name for name, kind in sql(running, "SHOW FULL TABLES LIKE 'm2pets%'") if kind != "VIEW"]
    sql(running, "".join(f"CREATE TABLE kept_{name} AS SELECT * FROM {name};" for name in tables))
    gm.hatch("Later")
    restore = "".join(f"DELETE FROM {name}; INSERT INTO {name} SELECT * FROM kept_{name};" for name in tables)
    sql(running, f"BEGIN; {restore} COMMIT;")

    assert eventually(lambda: "gone back in time" in db_log(running))
    assert eventually(lambda: gm.send("show me").get("pets") == ["Bongo"])
    gm.ok("channel 2")
    gm.hatch("Anew")
    assert gm.me()["pets"] == ["Bongo", "Anew"]
    assert ["journal_behind"] in sql(running, "SELECT trouble FROM m2pets_report")


def test_a_counter_that_is_behind_the_pets_overwrites_none(running, gm):
    gm.ok("logout")
    sql(running, "UPDATE m2pets_writer SET last_pet_id = 0")
    forget_cache(running)
    gm.ok("as Alice")
    gm.hatch("Second")
    assert sql(running, "SELECT name FROM m2pets_pet ORDER BY id") == [["Bongo"], ["Second"]]


def test_damaged_records_stop_nobody_and_are_logged_once(running, gm):
    gm.hatch("Broken")
    gm.hatch("Copied")
    gm.ok("logout", "as Bob", "logout")
    [[sound]] = sql(running, "SELECT HEX(record) FROM m2pets_pet WHERE name = 'Broken'")
    sql(running, """UPDATE m2pets_pet SET record = LEFT(record, 9) WHERE name = 'Broken';
        UPDATE m2pets_pet a, m2pets_pet b SET a.record = b.record WHERE a.name = 'Copied' AND b.name = 'Bongo';
        INSERT INTO m2pets_journal SELECT character_id + 1, serial, 'open', action, at_s, yang, pet_id, record
            FROM m2pets_journal WHERE serial = 1;""")
    forget_cache(running)
    gm.ok("as Bob", "as Alice")
    gm.hatch("Fourth")
    assert gm.me()["pets"] == ["Bongo", "Fourth"]
    assert [db_log(running).count(f"{row} is damaged") for row in ("pet 2", "pet 3", "1 of character 2")] == [1, 1, 1]

    gm.ok("logout")
    sql(running, f"UPDATE m2pets_pet SET record = UNHEX('{sound}') WHERE name = 'Broken'")
    forget_cache(running)
    gm.ok("as Alice", "summon Broken")


def test_late_exp_is_stored_once_however_often_it_arrives(running, gm):
    pet_id = gm.pet()["id"]
    gm.ok("logout")
    for token in (7, 7, 8):
        with contextlib.closing(LinkPeer(running)) as peer:
            peer.save_late_exp(pet_id, token, mob_exp=20)
    for _ in range(2):
        assert gm.ok("as Alice", "show pet")["mob_exp"] == 40
        gm.ok("logout")
        forget_cache(running)


def test_f32_eaten_and_orphaned_pets_and_expired_boxes_are_listed(running, gm):
    for name in ("Lunch", "Boxed", "Expired"):
        gm.hatch(name)
    gm.ok("/pet life_s 1000", "feed Lunch")
    gm.use_new("transport_box", "Boxed")
    gm.use_new("transport_box", "Expired")
    gm.ok("logout")
    sql(running, "UPDATE m2pets_pet SET box_expires_at_s = (SELECT time_ms DIV 1000 FROM m2pets_clock)"
                 " WHERE name = 'Expired'")
    with contextlib.closing(LinkPeer(running)) as peer:
        peer.delete_character(int(sql(running, "SELECT id FROM world_characters")[0][0]))
    leftovers = "SELECT name, place FROM m2pets_leftover ORDER BY id"
    assert sql(running, leftovers) == [["Bongo", "orphaned"], ["Lunch", "eaten"], ["Expired", "boxed"]]

    forget_cache(running)
    gm.ok("as Alice", "dismiss")
    assert sql(running, leftovers) == [["Lunch", "eaten"], ["Expired", "boxed"]]


def test_a_character_whose_journal_is_longer_than_a_grant_logs_in_and_pays(running, gm):
    before = gm.belongings()
    gm.ok("logout")
    # Cancelled copies of his hatching. A record starts with format, character, serial and state.
    serials = ",".join(f"({serial})" for serial in range(128, 16001))
    sql(running, f"""CREATE TEMPORARY TABLE serials (seq INT); INSERT INTO serials VALUES {serials};
        INSERT INTO m2pets_journal SELECT character_id, seq, 'cancelled', action, at_s, yang, pet_id,
            CONCAT(LEFT(record, 2), CHAR(128 + seq % 128, seq DIV 128, 2), SUBSTRING(record, 5))
            FROM m2pets_journal, serials WHERE serial = 1;
        UPDATE m2pets_character SET last_serial = 16000;""")
    forget_cache(running)
    gm.ok("as Alice")
    assert gm.belongings() == before
    gm.hatch("Second")
    assert sql(running, "SELECT state FROM m2pets_journal WHERE serial > 16000") == [["committed"]]
    assert "damaged" not in db_log(running) and sql(running, "SELECT * FROM m2pets_report") == []


def test_f36_the_name_column_holds_any_script(running, gm):
    gm.hatch("🐵小ğ'\\")
    assert sql(running, "SELECT HEX(name) FROM m2pets_pet WHERE id = 2") == [["🐵小ğ'\\".encode().hex().upper()]]


def test_a_write_to_a_table_that_is_away_is_kept_and_not_logged_again_and_again(running, gm):
    sql(running, "RENAME TABLE m2pets_exp TO away")
    gm.send("/kill 100")
    time.sleep(4)
    assert 1 <= db_log(running).count("m2pets_exp") <= 15
    sql(running, "RENAME TABLE away TO m2pets_exp")
    assert eventually(lambda: sql(running, "SELECT mob_exp FROM m2pets_exp") == [["70"]])


def test_the_db_process_stops_while_mysql_hangs(sql_server, make_db):
    db = make_db().start().becomes("writer")
    with frozen(sql_server.process.pid):
        db.becomes("stalled").stop()
