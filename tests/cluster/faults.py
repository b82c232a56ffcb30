"""Machines die under load. Only `make test-cluster` runs this file; it takes minutes.

The games' own world is on the first node, which therefore stays. The writer prefers the second.
"""
import contextlib
import subprocess
import time

import pytest

from db_process import DbProcess, frozen, write_toml
from driver import Console, eventually, m2pets
from galera import Cluster, ForgetfulRelay
from load import Load, Player
from m2pets.server.folder import DataFolder
from m2pets.server.handle import stop_server
from m2pets.server.ports import reserved_ports
from sql_server import client_line, sql

TAKEOVER_S_MAX = 10


@pytest.fixture
def cleanup():
    with contextlib.ExitStack() as stack:
        yield stack


@pytest.fixture
def cluster(tmp_path, cleanup):
    return Cluster(tmp_path, cleanup)


class Site:
    """`writer`, and a supervised server with `standby` as its db process."""

    def __init__(self, path, cluster, cleanup, writers_hosts=None):
        first, second, third = cluster.nodes
        self.writer, self.standby = (
            cleanup.enter_context(contextlib.closing(DbProcess(path, address, cluster.settings(*hosts))))
            for address, hosts in (("127.0.2.1", writers_hosts or (second, third, first)), ("127.0.2.2", ())))
        self.writer.start().becomes("writer")
        self.folder = DataFolder(path)
        ports = cleanup.enter_context(reserved_ports(2))
        write_toml(self.folder.config_file, mysql=cluster.settings(first, second, third),
                   db={"address": self.standby.address, "port": self.standby.port,
                       "metrics_port": self.standby.port + 1, "servers": [self.writer.endpoint, self.standby.endpoint]},
                   game={"address": "127.0.3.1", "first_port": ports})
        cleanup.callback(stop_server, self.folder)
        done = m2pets("up", "--data", path)
        assert done.returncode == 0, done.stderr
        self.standby.becomes("standby")
        self.dbs = [self.writer, self.standby]


@pytest.fixture
def site(tmp_path, cluster, cleanup):
    return Site(tmp_path, cluster, cleanup)


@pytest.fixture
def load(site, cleanup):
    return Load(site.folder, site.dbs, cleanup)


def has_both_channels(db):
    return sum(name.startswith('m2pets_pets_out{channel="channel') for name in db.metrics()) == 2


@pytest.mark.parametrize("fate", ["killed", "frozen", "stopped"])
def test_the_standby_has_every_game_process_within_10_s(fate, cluster, site, load):
    started = time.monotonic()
    with contextlib.ExitStack() as asleep:
        if fate == "frozen":
            asleep.enter_context(frozen(site.writer.process.pid))
        else:
            site.writer.kill() if fate == "killed" else site.writer.stop()
        assert eventually(lambda: has_both_channels(site.standby))
        took_s = time.monotonic() - started
        print(f"writer {fate}: both channels had pinged the standby after {took_s:.1f} s")
        load.goes_on()
    (site.writer if fate == "frozen" else site.writer.start()).becomes("standby")
    load.audit(cluster.nodes[2])
    assert took_s < TAKEOVER_S_MAX and site.standby.role() == "writer"


@pytest.mark.parametrize("fate", ["killed", "frozen", "cut off", "killed with the writer"])
def test_the_loss_of_the_writers_node_loses_nothing(fate, cluster, site, load):
    node = cluster.nodes[1]
    started = time.monotonic()
    with frozen(node.process.pid) if fate == "frozen" else contextlib.nullcontext():
        if fate == "cut off":
            node.cut_off()
            assert eventually(lambda: node.status("cluster_status") == "non-Primary")
        elif fate != "frozen":
            node.close()
        if fate == "killed with the writer":
            site.writer.kill()
        load.goes_on()
        load.goes_on()  # the first may have counted what was already on its way
        print(f"node {fate}: every player had paid twice more after {time.monotonic() - started:.1f} s")
        if fate == "cut off":  # it answers and is first in the list, yet must be passed over
            site.writer.kill()
            site.writer.start()
            assert eventually(lambda: site.writer.role() in ("writer", "standby")), site.writer.log()
            node.cut_off(False)
    if "killed" in fate:
        return load.audit(cluster.nodes[2])
    assert eventually(lambda: all(each.status("cluster_size") == "3" for each in cluster.nodes))
    node.catches_up()
    load.audit(node)


def test_commits_whose_answer_is_lost_count_once(tmp_path, cluster, cleanup):
    relay = cleanup.enter_context(ForgetfulRelay(cluster.nodes[1]))
    cleanup.callback(relay.shutdown)
    site = Site(tmp_path, cluster, cleanup, writers_hosts=[relay])
    load = Load(site.folder, site.dbs, cleanup)
    relay.is_armed = True
    assert eventually(lambda: relay.answers_dropped >= 8)
    relay.is_armed = False
    load.audit(cluster.nodes[2])


def test_conflicts_with_another_node_lose_nothing(cluster, site, load):
    def conflicts():
        return sum(int(cluster.nodes[1].status(name)) for name in ("local_bf_aborts", "local_cert_failures"))

    meddling = "UPDATE m2pets_writer SET outage_until_s = outage_until_s + 1; DO SLEEP(0.01);\n" * 50
    assert eventually(lambda: subprocess.run([*client_line("m2pets"), "--force"], cwd=cluster.nodes[2].path, text=True,
                                             input=meddling, capture_output=True) and conflicts() >= 10)
    load.audit(cluster.nodes[2])


def test_a_holder_flushes_before_the_standby_gives_his_character_to_another_channel(cluster, site):
    with Console("--data", site.folder.path) as console:
        Player(site.folder, console, "Alice", channel=1)
        with frozen(site.writer.process.pid):
            console.send("/kill 1000")
            console.send("channel 2")
            assert eventually(lambda: console.send("show pet Bongo").get("mob_exp") == 700)
        assert console.me()["channel"] == 2
    assert sql(cluster.nodes[0], "SELECT * FROM m2pets_late_exp") == []


def test_db_processes_that_start_on_three_nodes_migrate_once_and_agree(tmp_path, cluster, cleanup):
    nodes = cluster.nodes
    settings = [cluster.settings(*nodes[first:], *nodes[:first]) for first in range(3)]
    dbs = [cleanup.enter_context(contextlib.closing(DbProcess(tmp_path, mysql=mysql))) for mysql in settings]
    for db in dbs:
        db.start()
    assert eventually(lambda: sorted(str(db.role()) for db in dbs) == ["standby", "standby", "writer"])
    assert sum(db.log().count("applying pets/001") for db in dbs) == 1
    assert sql(nodes[0], "SELECT epoch FROM m2pets_writer") == [["1"]]
