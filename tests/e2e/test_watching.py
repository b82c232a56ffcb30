"""The metrics, the health check and the ranking."""
import re
import socket
import subprocess
from pathlib import Path

import pytest

from db_process import DbProcess, frozen
from driver import eventually
from m2pets.server.ports import reserved_ports
from sql_server import client_line, sql

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/operations.md").read_text()


@pytest.fixture
def watched(folder):
    """Ask for it before `running`. It stands for the supervised db process."""
    watcher = DbProcess(folder.path)
    folder.config_file.write_text(
        folder.config_file.read_text().replace("# metrics_port = 15101", f"metrics_port = {watcher.port + 1}"))
    yield watcher
    watcher.close()


def test_the_metrics_follow_play(watched, gm):
    for _ in range(2):
        reason = gm.error("evolve")
    wanted = {'m2pets_pets_out{channel="channel-1"}': 1, 'm2pets_pets_out{channel="channel-2"}': 0, "m2pets_links": 2,
              f'm2pets_refusals_total{{reason="{reason}"}}': 2, 'm2pets_role{role="writer"}': 1,
              "m2pets_flush_lag_seconds": 0}
    assert eventually(lambda: wanted.items() <= watched.metrics().items()), watched.metrics()
    assert watched.metrics()["m2pets_commit_seconds_count"] > 0
    gm.ok("dismiss")
    assert eventually(lambda: watched.metrics()['m2pets_pets_out{channel="channel-1"}'] == 0)

    served = set(re.findall(r"# TYPE (\w+)", watched.get("/metrics")[1]))
    assert {name for name in served if f"`{name}" not in MANUAL} == set()
    in_alerts = re.findall(r"m2pets_\w+", (ROOT / "docs/alerts.yml").read_text())
    assert {name.removesuffix("_bucket") for name in in_alerts} <= served | {"m2pets_report"}


def test_health_fails_while_mysql_hangs_or_is_away(sql_server, make_db):
    db = make_db().start().becomes("writer")
    assert (db.get("/health")[0], db.get("/link.key")[0]) == (200, 404)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", db.port + 1))
    with frozen(sql_server.process.pid):
        assert db.becomes("stalled").get("/health")[0] == 503
    sql_server.close()
    assert db.becomes("no_storage").get("/health")[0] == 503
    assert "Check that MySQL runs" in db.log()
    sql_server.start()
    assert db.becomes("writer").metrics()["m2pets_storage_failures_total"] >= 1


def test_a_taken_metrics_port_is_named(make_db):
    with reserved_ports(1) as port, socket.create_server(("127.0.0.1", port)):
        assert "change metrics_port" in make_db(metrics_port=port).start().last_words()


def test_a_website_reads_the_ranking_and_nothing_else(running, gm):
    gm.ok("/pet level 30")
    for name in ("Small", "Boxed"):
        gm.hatch(name)
    gm.use_new("transport_box", "Boxed")
    gm.ok("logout")
    grant, query = re.findall(r"```sql\n(.*?)```", MANUAL.partition("## Ranking")[2], re.DOTALL)[:2]
    sql(running, grant.replace("10.0.0.80", "localhost").replace("a long password", ""))

    def as_website(statement):
        return subprocess.run([*client_line("m2pets"), "-uwebsite"], cwd=running.path, input=statement,
                              capture_output=True, text=True)

    assert [line.split("\t")[0] for line in as_website(query).stdout.splitlines()] == ["Bongo", "Small"]
    for statement in ("SELECT record FROM m2pets_pet", "UPDATE m2pets_ranking SET level = 99"):
        assert "denied" in as_website(statement).stderr
    assert [column for column, *_ in sql(running, "SHOW COLUMNS FROM m2pets_ranking")] == [
        "id", "owner_id", "kind", "name", "species", "level", "stage", "mob_exp"]
