"""`m2pets pet`, `doctor`, `backup` and `restore`, on real processes and MariaDB."""
import contextlib
import gzip
import json
import os
import re
import signal
import subprocess

import pytest

from driver import eventually, m2pets, processes_in
from sql_server import MYSQLD, sql
from test_server import set_mysql
from test_store import db_log, forget_cache


def pet(folder, *words, ok=True):
    done = m2pets("pet", words[0], "--data", folder.path, "--json", *words[1:])
    answer = json.loads(done.stdout)
    assert (answer["ok"], done.returncode) == (ok, 0 if ok else 1), answer
    return answer


def refusal(folder, *words):
    return pet(folder, *words, ok=False)["error"]


def names(folder, *choice):
    return [row["name"] for row in pet(folder, "find", *choice)["pets"]]


def doctor(folder, *words):
    done = m2pets("doctor", "--data", folder.path, "--json", *words)
    result = json.loads(done.stdout)
    assert done.returncode == result["status"]
    failed = [check["check"] for check in result["checks"] if not check["ok"]]
    return done.returncode, failed, {group["trouble"]: group["findings"] for group in result["troubles"]}


def configure(folder, player_table):
    text = folder.config_file.read_text()
    folder.config_file.write_text(re.sub(r"(?m)^(# )?player_table =.*", f'player_table = "{player_table}"', text))


@pytest.fixture
def folder(folder):
    """Only a private MariaDB has the stand-alone world's table as its default."""
    if MYSQLD:
        configure(folder, "world_characters")
    return folder


@contextlib.contextmanager
def games_killed(folder):
    """The supervisor is held still, so that it starts no new ones."""
    processes = processes_in(folder.path)
    os.kill(processes["supervisor"], signal.SIGSTOP)
    try:
        for name in ("channel-1", "channel-2"):
            os.kill(processes[name], signal.SIGKILL)
        yield
    finally:
        os.kill(processes["supervisor"], signal.SIGCONT)


def test_a_support_case_from_the_shell_and_in_the_game(running, gm):
    gm.ok("as Bob", "logout", "as Alice")
    assert pet(running, "set", 1, "level", 30, "--by", "Ünal")["pets"][0]["level"] == gm.pet()["level"] == 30
    gm.ok("/pet life_s 1000")
    gm.hatch("Lunch")
    gm.ok("feed Lunch")
    assert refusal(running, "move", 2, "Bob") == "pet_gone"
    assert refusal(running, "bring-back", 2, "Nobody") == refusal(running, "grant", 99, "monkey") == "no_such_character"
    assert pet(running, "bring-back", 2, "Bob")["pets"][0]["owner"] == {"id": 2, "name": "Bob"}
    assert pet(running, "grant", "Bob", "monkey", "--", "-5%_off")["pets"][0]["place"] == "sealed"
    gm.ok("/pet move 1 Bob")
    assert gm.me()["pets"] == []
    assert sorted(gm.ok("as Bob", "show me")["pets"]) == ["-5%_off", "Bongo", "Lunch"]
    assert gm.error("/pet show 1") == "gm_only"

    assert names(running, "--owner", "Bob") == names(running, "--owner", 2) == ["-5%_off", "Lunch", "Bongo"]
    assert names(running, "--name", "bongo") == names(running, "--name", "Bo*") == ["Bongo"]
    assert names(running, "--id", 1) == ["Bongo"]
    assert names(running, "--name", "%*") == names(running, "--name", "' OR 1 -- ") == []
    assert names(running, "--name=-5%_*") == ["-5%_off"]
    assert pet(running, "find", "--owner", "Bob", "--limit", 2)["has_more"]
    assert refusal(running, "show", 99) == "unknown_pet"
    assert refusal(running, "set", 1, "name", "Bon|go") == "name_bad_character"
    assert refusal(running, "set", 1, "colour", "red") == "command_usage"
    assert refusal(running, "set", 1, "name", "\udcff") == "command_usage"

    history = pet(running, "history", 1)["history"]
    assert [(row["note"] or row["action"], row["user"] or row["gm"] and row["gm"]["name"]) for row in history] == [
        ("hatch", None), ("set level 30", "Ünal"), ("set life_s 1000", "Alice"), ("feed", None),
        ("take away", "Alice"), ("move", "Alice"), ("recover", None)]
    assert history[0]["yang"] == 100000 and history[0]["items"][0]["key"] == "monkey_egg"
    assert history[5]["from"]["name"] == "Alice"
    shown = m2pets("pet", "history", "--data", running.path, 2).stdout.splitlines()
    assert "Alice (1): feed (eaten); paid 1 monkey_seal" in shown[2]
    told = gm.ok("as Alice", "/pet history 2")["events"]
    assert [event["message"] for event in told if event["key"] == "support_line"] == shown


def test_a_trade_is_in_the_history_and_a_lost_box_is_reissued(running, gm):
    gm.ok("dismiss", "as Bob", "as Alice")
    gm.use_new("transport_box", "Bongo")
    gm.ok("give Bongo Bob", "as Bob", "unbox Bongo")
    assert pet(running, "history", 1)["history"][-1]["from"]["name"] == "Alice"
    assert refusal(running, "reissue", 1, "Alice") == "pet_not_boxed"
    gm.ok("as Alice", "/item transport_box", "give transport_box Bob", "as Bob", "use transport_box Bongo")
    pet(running, "reissue", 1, "Alice")
    assert gm.error("unbox Bongo")
    gm.ok("as Alice", "summon Bongo")


def test_the_shell_needs_no_game_and_reads_a_stock_player_table(running):
    sql(running, """CREATE DATABASE player; CREATE TABLE player.player (id INT PRIMARY KEY, account_id INT,
        name VARCHAR(24) NOT NULL, KEY name_idx (name)) ENGINE=MyISAM CHARACTER SET latin1;
        INSERT INTO player.player VALUES (7, 1, 'Jörg'), (8, 1, '7'), (9, 1, CONCAT('E', CHAR(27), '[2J'));""")
    configure(running, "player.player")
    forget_cache(running)
    with games_killed(running):
        assert pet(running, "grant", "jörg", "monkey")["pets"][0]["owner"] == {"id": 7, "name": "Jörg"}
        assert pet(running, "move", 1, "@7")["pets"][0]["owner"]["id"] == 8
        assert refusal(running, "move", 1, "小") == "no_such_character"
        sql(running, "DELETE FROM player.player WHERE id = 8")
        assert doctor(running)[0] == 0 and doctor(running)[2]["orphan"][0]["pet_id"] == 1
        assert refusal(running, "bring-back", 1) == "no_such_character"
        assert "bring-back PET_ID CHARACTER" in pet(running, "bring-back", 1, ok=False)["message"]
        assert m2pets("pet", "bring-back", "--data", running.path, 1, 9).stdout.endswith("owner E??2J (9)\n")

        sql(running, "DROP DATABASE player")
        assert refusal(running, "move", 1, 7) == "lookup_failed"
        assert pet(running, "show", 1)["pets"][0]["owner"] == {"id": 9, "name": None}
        assert doctor(running)[:2] == (2, ["players"])
    assert "Paid actions are refused" not in db_log(running)


def test_a_search_by_name_reads_only_what_it_finds(running):
    sql(running, """INSERT INTO m2pets_pet (id, owner_id, kind, place, name, species, level, stage, box_expires_at_s,
        record) SELECT seq, seq, 'growth', 'sealed', CONCAT('Pet', seq % 5000), 1, 1, 0, 0, '' FROM seq_1_to_20000""")

    def rows_read():
        return int(sql(running, "SET GLOBAL userstat = 1; SELECT COALESCE(SUM(rows_read), 0) "
                                "FROM information_schema.table_statistics WHERE table_name = 'm2pets_pet'")[0][0])

    before = rows_read()
    for name in ("pet77", "Pet*", "Missing", "*"):
        pet(running, "find", "--name", name, "--limit", 10)
    assert 0 < rows_read() - before < 1000


def test_old_history_is_pruned_but_not_what_the_audit_or_a_gm_needs(running, gm):
    for name in ("Second", "Third", "Fourth", "Fifth", "Sixth"):
        gm.hatch(name)
    gm.ok("/pet level 5", "logout")
    # The last payment is 6. An error is reported about 2, and one about 3 has been dealt with.
    sql(running, """UPDATE m2pets_journal SET at_s = at_s - 86400 * IF(serial < 5, 402, 400);
        INSERT INTO m2pets_report (character_id, trouble, serial, pet_id, yang)
        VALUES (1, 'yang_unpaid', 2, 0, 5), (1, 'yang_unpaid', 3, 0, 5);""")
    assert m2pets("doctor", "--data", running.path, "--dealt-with", "yang_unpaid:1:3:0").returncode == 0
    forget_cache(running)
    kept = [["2"], ["5"], ["6"], ["7"]]
    assert eventually(lambda: sql(running, "SELECT serial FROM m2pets_journal ORDER BY 1") == kept)
    assert sql(running, "SELECT serial FROM m2pets_history ORDER BY 1") == kept

    sql(running, "UPDATE world_characters SET mark_stamp = 4, gold = gold + 200000")
    assert len(gm.ok("as Alice", "show me")["pets"]) == 6
    assert eventually(lambda: sql(running, "SELECT action FROM m2pets_journal WHERE serial = 8") == [["repair"]])


def test_the_doctor_names_each_trouble_until_it_is_dealt_with(running, gm):
    quiet = m2pets("doctor", "--data", running.path, "--quiet")
    assert (quiet.returncode, quiet.stdout, quiet.stderr) == (0, "", "")
    gm.ok("/item monkey_seal", "channel 2")
    sql(running, """INSERT INTO m2pets_report (character_id, trouble, serial, pet_id, yang)
        VALUES (1, 'yang_unpaid', 1, 0, 100000);
        INSERT INTO m2pets_journal SELECT 6, 1, 'open', 'hatch', 1, 7, 0, record FROM m2pets_journal WHERE serial = 1;
        INSERT INTO m2pets_journal VALUES (5, 1, 'open', 'hatch', 1, 7, 0, '');""")
    assert eventually(lambda: set(doctor(running)[2]) == {"inert_item", "payment_damaged", "unsettled", "yang_unpaid"})
    told = m2pets("doctor", "--data", running.path)
    assert told.returncode == 1 and told.stdout.count("Remedy: ") == 4
    assert "yang_unpaid:1:1:0  Alice (1), payment 1, 100,000 Yang" in told.stdout
    for key, status in (("yang_unpaid:1:1:0", 0), ("yang_unpaid:1:1:0", 1), ("inert_item", 0), ("unsettled", 0),
                        ("payment_damaged", 0)):
        assert m2pets("doctor", "--data", running.path, "--dealt-with", key).returncode == status
    assert doctor(running) == (0, [], {})

    sql(running, "UPDATE m2pets_schema SET version = 1 WHERE part = 'pets'")
    (running.path / "link.key").chmod(0o644)
    assert doctor(running)[:2] == (2, ["config", "schema"])


def test_the_doctor_tells_what_is_broken_and_starts_nothing(folder, tmp_path):
    assert doctor(folder)[:2] == (2, ["link", "mysql"])
    folder.config_file.write_text(folder.config_file.read_text().replace("# rules =", "rules ="))
    assert doctor(folder)[:2] == (2, ["link", "rules", "mysql"])
    folder.config_file.write_text("[support]\nhistory_days = 0\n")
    assert doctor(folder)[:2] == (2, ["config"])
    assert processes_in(folder.path) == {}
    assert m2pets("doctor", "--data", tmp_path / "none").returncode == 2


def test_commands_that_only_look_create_nothing(make_folder, sql_server, tmp_path):
    private, own = make_folder(tmp_path / "private"), make_folder(tmp_path / "own")
    set_mysql(own, socket=str(tmp_path / "mysql/socket"), database="mistyped")
    for folder in (private, own):
        for command in ("doctor", "doctor --dealt-with orphan", "pet show 1", "backup pets.gz", "rules reload"):
            assert m2pets(*command.split(), "--data", folder.path, cwd=folder.path).returncode != 0
        assert list(folder.path.iterdir()) == [folder.config_file]
    assert sql(sql_server, "SHOW DATABASES LIKE 'mistyped'", database=None) == []


def checksums(folder):
    return sql(folder, "CHECKSUM TABLE m2pets_pet, m2pets_exp, m2pets_journal, m2pets_history, m2pets_report")


def test_a_restore_under_a_running_server_gives_no_pet_id_out_again(running, gm, tmp_path):
    gm.hatch("🐵小ğ'\\")
    file = tmp_path / "pets.sql.gz"
    assert m2pets("backup", "--data", running.path, file).returncode == 0
    assert file.stat().st_mode & 0o777 == 0o600
    assert "exists" in m2pets("backup", "--data", running.path, file).stderr
    gm.hatch("Later")
    assert "--replace" in m2pets("restore", "--data", running.path, file).stderr
    sql(running, "CREATE TABLE m2pets_pet_copy AS SELECT * FROM m2pets_pet")
    assert m2pets("restore", "--data", running.path, file, "--replace").returncode == 0
    assert sql(running, "SELECT COUNT(*) FROM m2pets_pet_copy") == [["3"]]

    assert eventually(lambda: gm.send("show me").get("pets") == ["Bongo", "🐵小ğ'\\"])
    gm.ok("channel 2")
    gm.hatch("Anew")
    assert gm.pet("Anew")["id"] > 1000000
    assert "journal_behind" in doctor(running)[2]


def test_a_backup_restores_to_the_byte_elsewhere_and_a_bad_one_changes_nothing(running, gm, make_folder, tmp_path):
    gm.ok("/kill 100", "logout")
    sql(running, "INSERT INTO m2pets_report (character_id, trouble, serial, pet_id, yang) VALUES (1, 'x', 1, 0, 5)")
    assert m2pets("backup", "--data", running.path, f"{tmp_path}/backups/").returncode == 0
    [file] = (tmp_path / "backups").iterdir()
    other = make_folder(tmp_path / "other")
    assert m2pets("restore", "--data", other.path, file).returncode == 0
    assert m2pets("up", "--data", other.path).returncode == 0
    assert checksums(other) == checksums(running)

    whole = gzip.decompress(file.read_bytes())
    for bad, complaint in ((file.read_bytes()[:-9], "damaged"), (b"", "not made by"), (whole, "not from"),
                           (gzip.compress(whole[:-12]), "cut short"),
                           (gzip.compress(whole.replace(b'"schema":', b'"schema":99')), "newer"),
                           (gzip.compress(whole.replace(b"VALUES (1,", b"VALUES (-1,")), "nothing was changed")):
        (tmp_path / "bad").write_bytes(bad)
        assert complaint in m2pets("restore", "--data", other.path, tmp_path / "bad", "--replace").stderr
    assert checksums(other) == checksums(running)
    assert sql(other, "SHOW TABLES LIKE 'm2restore%'") == []


def test_a_backup_is_of_one_moment_and_holds_nobody_up(running, gm):
    sql(running, "INSERT INTO m2pets_late_exp SELECT seq, 0, 0 FROM seq_1000_to_100000")  # more than a pipe holds
    with subprocess.Popen(running.command_line("m2pets-support", "backup"), cwd=running.path,
                          stdout=subprocess.PIPE) as backup:
        backup.stdout.readline()
        gm.hatch("Meanwhile")
        rest = backup.stdout.read().decode()
    assert b"Bongo".hex().upper() in rest and b"Meanwhile".hex().upper() not in rest


@pytest.mark.parametrize("words", [["show", "0"], ["show", "x"], ["find"], ["set", "1", "level", "2", "--by", "\x1b"]])
def test_bad_words_are_refused_before_anything_starts(words, tmp_path):
    assert m2pets("pet", *words, "--data", tmp_path).returncode == 2


@pytest.mark.parametrize("command", ["doctor", "pet show 1", "backup pets.sql.gz", "rules reload", "import run"])
def test_a_forgotten_data_folder_is_named(command, tmp_path):
    done = m2pets(*command.split(), "--data", tmp_path / "nowhere", cwd=tmp_path)
    assert done.returncode != 0 and "m2pets.toml with --data" in done.stdout + done.stderr
