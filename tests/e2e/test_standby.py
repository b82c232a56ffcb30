"""Two db processes on one database. `make test-cluster` times the takeovers."""
import contextlib
import subprocess
import time

from db_process import frozen, write_toml
from driver import Console, eventually, m2pets
from link_peer import LinkPeer
from sql_server import WRITING_LATE_EXP, session_after, sql


def epoch(server):
    return int(sql(server, "SELECT epoch FROM m2pets_writer")[0][0])


def test_a_writer_frozen_in_a_transaction_is_replaced_and_wakes_as_the_standby(sql_server, make_db):
    first = make_db().start().becomes("writer")
    second = make_db().start().becomes("standby")
    with contextlib.ExitStack() as asleep:
        peer = asleep.enter_context(contextlib.closing(LinkPeer(first)))
        with session_after(sql_server, "BEGIN; INSERT INTO m2pets_late_exp VALUES (1, 7, 0)"):
            peer.send_late_exps(1, [7], mob_exp=20)
            assert eventually(lambda: sql(sql_server, WRITING_LATE_EXP))
            asleep.enter_context(frozen(first.process.pid))
        second.becomes("writer")
    first.becomes("standby")
    assert sql(sql_server, "SELECT * FROM m2pets_late_exp") == []
    assert (epoch(sql_server), second.metrics()["m2pets_takeovers_total"]) == (2, 1)

    second.stop()
    first.becomes("writer")
    assert "took over" not in first.log()  # it did not have to wait for silence


def test_of_three_that_start_together_one_writes_and_stays(sql_server, make_db):
    rivals = [make_db().start() for _ in range(3)]
    assert eventually(lambda: sorted(map(str, (db.role() for db in rivals))) == ["standby", "standby", "writer"])
    time.sleep(6)
    assert epoch(sql_server) == 1
    assert sum(db.log().count("applying pets/006") for db in rivals) == 1


def test_a_lone_restart_does_not_stand_by(sql_server, make_db):
    db = make_db()
    for end in (db.kill, db.stop, db.kill):
        db.start().becomes("writer")
        end()
    assert "standing by" not in db.log()


def test_a_standby_with_another_key_says_so_at_once(sql_server, make_db):
    make_db().start().becomes("writer")
    assert "with another link key" in make_db(key_file="other.key").start().last_words()
    assert epoch(sql_server) == 1


def test_players_and_commands_follow_the_writer(sql_server, make_db, make_folder, tmp_path):
    first = make_db().start().becomes("writer")
    folder = make_folder(tmp_path / "games")
    port = folder.config["db"]["port"]
    write_toml(folder.config_file, mysql={"socket": str(sql_server.path / "mysql/socket")},
               db={"port": port, "servers": [first.endpoint, "127.0.0.1"], "key_file": str(first.path / "link.key")},
               game={"first_port": port + 1, "channels": 1})
    assert m2pets("up", "--data", folder.path).returncode == 0
    with Console("--data", folder.path) as console:
        console.ok("as Alice", "logout")
        folder.grant_gm("Alice")
        console.start("Alice")
        console.hatch_and_summon()
        with frozen(first.process.pid):
            console.send("/kill 100")
            assert eventually(lambda: sql(sql_server, "SELECT mob_exp FROM m2pets_exp") == [["70"]])
            console.hatch("Second")
            assert subprocess.run(folder.command_line("m2pets-db", "ping")).returncode == 0
        first.becomes("standby")
        assert console.me()["pets"] == ["Bongo", "Second"]
    assert m2pets("down", "--data", folder.path).returncode == 0
