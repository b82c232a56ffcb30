"""What only the store on a real MariaDB does."""
import contextlib
import os
import shutil
import signal
import subprocess
import time

import pytest

from driver import eventually, processes_in
from link_peer import LinkPeer
from m2pets.errors import Failure
from m2pets.layout import BIN, SHARE
from m2pets.server.ports import reserved_ports

CLIENT = ["--no-defaults", "-uroot", "--socket=mysql/socket", "--default-character-set=utf8mb4"]


def sql(folder, statements):
    done = subprocess.run(["mariadb", *CLIENT, "--batch", "--skip-column-names", "m2pets"], cwd=folder.path,
                          input=statements, capture_output=True, encoding="utf-8", errors="surrogateescape")
    assert done.returncode == 0, done.stderr
    return [line.split("\t") for line in done.stdout.splitlines()]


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


@contextlib.contextmanager
def frozen(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


@pytest.fixture
def start_db(running):
    """Starts an m2pets-db of the test's own, on the same MariaDB but in the database `other`."""
    with contextlib.ExitStack() as cleanup:
        def start(program=BIN / "m2pets-db"):
            port = cleanup.enter_context(reserved_ports(1))
            config = running.path / f"{port}.toml"
            config.write_text(f'[mysql]\ndatabase = "other"\n[db]\nport = {port}\n')
            process = cleanup.enter_context(subprocess.Popen(
                [program, "serve", "--config", config], cwd=running.path, stderr=subprocess.PIPE, text=True))
            cleanup.callback(process.kill)
            return process

        yield start


def serving(process):
    assert any("serving on" in line for line in process.stderr)
    return process


def last_words(process):
    _, words = process.communicate(timeout=45)
    assert process.returncode == 1, words
    return words


def test_a_newer_schema_is_refused_and_left_alone(running, start_db):
    serving(start_db()).kill()
    sql(running, "UPDATE other.m2pets_schema SET version = 999")
    assert "version 999" in last_words(start_db())
    assert sql(running, "SELECT version, epoch FROM other.m2pets_schema, other.m2pets_writer") == [["999", "1"]]


def test_a_failed_migration_is_named_and_runs_again_once_mended(running, start_db, tmp_path):
    (tmp_path / "bin").mkdir()
    program = shutil.copy(BIN / "m2pets-db", tmp_path / "bin")
    for name in ("sql", "rules"):
        shutil.copytree(SHARE / name, tmp_path / "share/m2pets" / name)
    migration = tmp_path / "share/m2pets/sql/pets/900_more.sql"
    migration.write_text("CREATE TABLE IF NOT EXISTS more (id INT);\nINSERT INTO missing VALUES (1);\n")
    assert "900_more.sql failed" in last_words(start_db(program))
    assert sql(running, "SELECT version < 900 FROM other.m2pets_schema") == [["1"]]

    migration.write_text(migration.read_text().replace("missing", "more"))
    serving(start_db(program))
    assert sql(running, "SELECT version, id FROM other.m2pets_schema, other.more") == [["900", "1"]]


@pytest.mark.parametrize("loses_its_connection", [False, True])
def test_a_superseded_writer_exits_and_does_not_take_the_database_back(loses_its_connection, running, start_db):
    first = serving(start_db())
    with frozen(first.pid):
        for [connection] in sql(running, "SELECT id FROM information_schema.processlist WHERE db = 'other'"):
            sql(running, f"KILL {connection}" if loses_its_connection else "")
        second = serving(start_db())
    assert "another m2pets-db has opened this database" in last_words(first)
    assert second.poll() is None and sql(running, "SELECT epoch FROM other.m2pets_writer") == [["2"]]


def test_a_restore_under_a_running_server_is_noticed_and_reported(running, gm):
    tables = [name for [name] in sql(running, "SHOW TABLES LIKE 'm2pets%'") if name != "m2pets_leftover"]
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
    sql(running, "UPDATE m2pets_pet SET box_expires_at_s = UNIX_TIMESTAMP() - 1 WHERE name = 'Expired'")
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
    sql(running, """INSERT INTO m2pets_journal SELECT character_id, seq, 'cancelled', action, at_s, yang, pet_id,
            CONCAT(LEFT(record, 2), CHAR(128 + seq % 128, seq DIV 128, 2), SUBSTRING(record, 5))
            FROM m2pets_journal, seq_128_to_16000 WHERE serial = 1;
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


def test_an_outage_in_which_nothing_is_written_still_stops_life(running):
    sql(running, "RENAME TABLE m2pets_writer TO away")
    assert eventually(lambda: not serves(running))
    time.sleep(2)
    sql(running, "RENAME TABLE away TO m2pets_writer")
    assert eventually(lambda: int(sql(running, "SELECT outage_total_s FROM m2pets_writer")[0][0]) >= 1)


def test_a_write_that_is_refused_is_kept_and_tried_less_and_less_often(running, gm):
    sql(running, "RENAME TABLE m2pets_exp TO away")
    gm.send("/kill 100")
    time.sleep(4)
    assert 1 <= db_log(running).count("m2pets_exp' doesn't exist") <= 15
    sql(running, "RENAME TABLE away TO m2pets_exp")
    assert eventually(lambda: sql(running, "SELECT mob_exp FROM m2pets_exp") == [["70"]])


def test_the_db_process_stops_while_mysql_hangs(running, start_db):
    process = serving(start_db())
    with frozen(processes_in(running.path)["mariadbd"]):
        time.sleep(1.5)  # until its next check hangs
        process.terminate()
        assert process.wait(timeout=60) == 0
