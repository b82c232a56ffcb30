"""What a stranger, a flood or a stalled link can do to the db process: nothing that another link notices."""
import contextlib
import socket
import threading

import pytest

from driver import eventually
from link_peer import PING, LinkPeer
from sql_server import session_after, sql


@pytest.fixture
def db(make_db):
    return make_db().start().becomes("writer")


@pytest.fixture
def connect(db):
    with contextlib.ExitStack() as cleanup:
        yield lambda **options: cleanup.enter_context(contextlib.closing(LinkPeer(db, **options)))


def tokens(server):
    return [int(token) for [token] in sql(server, "SELECT token FROM m2pets_late_exp ORDER BY 1")]


def test_a_peer_without_the_key_reads_and_changes_nothing(sql_server, db, connect):
    stranger = connect(secret=bytes(32), greets=False)
    stranger.socket.sendall(stranger.hello_frame() + stranger.late_exps_frame(1, [7], 20))
    assert stranger.rest() == b"" and tokens(sql_server) == []
    assert eventually(lambda: "has not shown the key" in db.log())
    assert (db.path / "link.key").read_text().strip() not in db.log() + db.get("/metrics")[1]


def test_a_replayed_frame_or_session_is_refused(sql_server, db, connect):
    peer = connect(greets=False)
    hello, save = peer.hello_frame(), peer.late_exps_frame(1, [7], 20)
    peer.socket.sendall(hello + save)
    assert eventually(lambda: tokens(sql_server) == [7])
    sql(sql_server, "DELETE FROM m2pets_late_exp")
    peer.socket.sendall(save)
    peer.rest()

    copycat = connect(greeting=peer.greeting, greets=False)
    copycat.socket.sendall(hello + save)
    assert copycat.rest() == b""
    connect().ping()
    assert tokens(sql_server) == []


@pytest.mark.parametrize("greets, size", [(False, 1025), (True, (16 << 20) + 1)])
def test_an_oversized_message_is_refused_by_its_size_alone(greets, size, db, connect):
    peer = connect(greets=greets)
    peer.socket.sendall(size.to_bytes(4, "little"))
    assert peer.rest() == b""
    assert eventually(lambda: "oversized" in db.log())


def test_silent_strangers_push_out_only_each_other(db, connect):
    slow = connect(greets=False)
    with contextlib.ExitStack() as crowd:
        for _ in range(600):
            stranger = crowd.enter_context(socket.create_connection((db.address, db.port), 30, ("127.0.0.2", 0)))
            assert stranger.recv(32)
        slow.greet()
        connect(name="late").ping()
        assert db.metrics()['m2pets_links_closed_total{reason="no_key"}'] >= 600 - 256
    assert db.log().count("has not shown the key") <= 3


def test_a_link_past_the_limit_is_refused_and_the_others_go_on(db, connect):
    links = [connect(name="") for _ in range(500)]
    with pytest.raises(AssertionError, match="closed the link"):
        connect(name="")
    links[0].ping()
    assert eventually(lambda: "there are 500 links already" in db.log())


def test_a_flood_gets_only_its_share_of_each_batch_and_loses_nothing(sql_server, db, connect):
    flooder, other = connect(name="flooder"), connect(name="other")
    frames = b"".join(flooder.late_exps_frame(1, [token], 1) for token in range(30000))
    sender = threading.Thread(target=flooder.socket.sendall, args=[frames])
    with session_after(sql_server, "BEGIN; INSERT INTO m2pets_late_exp VALUES (1, 0, 0)"):
        sender.start()
        assert eventually(lambda: db.metrics()["m2pets_flush_lag_seconds"] > 1)
        assert 0 < db.metrics()["m2pets_pending_messages"] <= 2 * 4096
        other.send_late_exps(2, [30000], 1)
    other.await_answer()
    for _ in range(30000):
        flooder.await_answer()
    sender.join()
    assert tokens(sql_server) == list(range(30001))
    assert db.metrics()["m2pets_throttlings_total"] >= 7


def test_a_link_that_does_not_read_delays_no_other(db, connect):
    stalled = connect(name="stalled")
    stalled.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    stalled.socket.sendall(b"".join(stalled.frame(PING, 0, 0, 0) for _ in range(50000)))
    connect(name="other").save_late_exp(1, 7, 20)
