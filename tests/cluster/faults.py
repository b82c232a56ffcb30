"""Machines die under load. Only `make test-cluster` runs this file; it takes minutes.

The games' own world is on the first node, which therefore stays. The writer prefers the second.
"""
import contextlib
import subprocess
import time

import pytest

from bots import Bot, Crowd
from db_process import DbProcess, frozen, write_toml
from driver import eventually
from galera import Cluster, ForgetfulRelay
from load import Load
from m2pets.server.folder import DataFolder
from m2pets.server.ports import reserved_ports
from scenarios import nothing_lost
from servers import Channel, write_short_rules
from sql_server import client_line, sql

TAKEOVER_S_MAX = 10
BOTS = 24
BOT_PAUSE_S = 0.2


@pytest.fixture
def cleanup():
    with contextlib.ExitStack() as stack:
        yield stack


@pytest.fixture
def cluster(tmp_path, cleanup):
    return Cluster(tmp_path, cleanup)


class Site:
    """A writer, its standby, and two channels with bots who are ready to play."""

    def __init__(self, path, cluster, cleanup, writers_hosts=None):
        first, second, third = cluster.nodes
        threads = cleanup.enter_context(contextlib.ExitStack())  # they end last: a bot may be waiting for a server
        write_short_rules(path / "rules")
        self.writer, self.standby = (
            cleanup.enter_context(contextlib.closing(DbProcess(path, address, cluster.settings(*hosts), rules="rules")))
            for address, hosts in (("127.0.2.1", writers_hosts or (second, third, first)),
                                   ("127.0.2.2", cluster.nodes)))
        self.writer.start().becomes("writer")
        self.standby.start().becomes("standby")
        folder = DataFolder(path)
        write_toml(folder.config_file, mysql=cluster.settings(first),
                   db={"servers": [self.writer.endpoint, self.standby.endpoint], "rules": "rules"},
                   game={"address": "127.0.3.1", "first_port": cleanup.enter_context(reserved_ports(2)), "channels": 2})
        self._channels = [cleanup.enter_context(contextlib.closing(Channel(folder, number))) for number in (1, 2)]
        for channel in self._channels:
            channel.start()
        assert eventually(lambda: has_both_channels(self.writer))
        self.crowd = Crowd(folder, BOTS, 1, BOT_PAUSE_S, threads)
        self.crowd.all(Bot.set_up)

    def stop_channels(self):
        """They save their world as they go."""
        for channel in self._channels:
            channel.process.terminate()
        assert [channel.process.wait(60) for channel in self._channels] == [0, 0]


@pytest.fixture
def site(tmp_path, cluster, cleanup):
    return Site(tmp_path, cluster, cleanup)


@pytest.fixture
def load(cluster, site, cleanup):
    return Load(site, cluster.nodes[0], cleanup)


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
        print(f"node {fate}: each kind of pet was paid for twice more after {time.monotonic() - started:.1f} s")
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


def test_a_killed_node_rejoins_under_load_and_is_written_to_again(cluster, site, load):
    first, second, third = cluster.nodes
    site.standby.stop()  # it would write to the first
    second.close()
    load.goes_on()
    assert int(third.status("local_commits")) > 0
    started = time.monotonic()
    second.rejoin([first, third])
    print(f"node rejoined: it had caught up after {time.monotonic() - started:.1f} s")
    load.goes_on()
    assert second.status("local_commits") == "0"
    third.close()
    load.goes_on()
    assert int(second.status("local_commits")) > 0
    load.audit(second)


def test_commits_whose_answer_is_lost_count_once(tmp_path, cluster, cleanup):
    relay = cleanup.enter_context(ForgetfulRelay(cluster.nodes[1]))
    cleanup.callback(relay.shutdown)
    site = Site(tmp_path, cluster, cleanup, writers_hosts=[relay])
    load = Load(site, cluster.nodes[0], cleanup)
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
    crowd = site.crowd

    def play_until_each_has_killed():
        before = [len(bot.meter.kept) for bot in crowd.bots]
        with crowd.playing():
            assert eventually(lambda: all(len(bot.meter.kept) > kills for bot, kills in zip(crowd.bots, before)))

    for bot in crowd.bots:
        bot.wish_share, bot.roams = 0, False
    play_until_each_has_killed()
    with frozen(site.writer.process.pid):
        play_until_each_has_killed()
        assert site.standby.role() == "standby"
        crowd.all(lambda bot: bot.leave(3 - bot.channel))
        play_until_each_has_killed()
    assert list(nothing_lost(crowd)) == []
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
