"""m2pets-game with real sockets and a real MariaDB: who holds a character, and what survives."""
import contextlib
import os
import re
import signal
import subprocess
from pathlib import Path

import pytest

from m2pets.client import world_messages as world
from m2pets.client.accounts import password_of
from m2pets.client.party import Party
from m2pets.client.session import Session
from m2pets.client.stream import Stream
from m2pets.errors import Failure, Refusal
from m2pets.layout import BIN
from m2pets.server.handle import started_server
from m2pets.server.ports import reserved_ports
from m2pets.waiting import attempts


@pytest.fixture
def server():
    with started_server(None) as started:
        yield started


@pytest.fixture
def party(server):
    with contextlib.closing(Party(server.folder)) as characters:
        yield characters


def sql(server, statement):
    return subprocess.run(["mariadb", "--no-defaults", "-uroot", "-S", "mysql/socket", "-Ne", statement, "m2pets"],
                          cwd=server.folder.path, check=True, capture_output=True).stdout.decode().split()


@contextlib.contextmanager
def paused(server, words):
    """Stops the one process of this server whose command line has the words."""
    parent = server.folder.supervisor_pid()
    children = Path(f"/proc/{parent}/task/{parent}/children").read_text().split()
    (pid,) = [int(child) for child in children if words in Path(f"/proc/{child}/cmdline").read_text()]
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def refusal_key(action, *arguments, **fields):
    with pytest.raises(Refusal) as raised:
        action(*arguments, **fields)
    return raised.value.key


def login_refusal(server, channel, **login):
    stream = Stream(server.folder.channel_address(channel), server.folder.game_public_key())
    with contextlib.closing(Session(stream, login["name"], channel)) as session:
        return refusal_key(session.call, world.Login, **login)


def gm(session, line):
    session.call(world.Chat, line=line)


def potions(session):
    return sum(item["count"] for item in session.view.bag)


def give_potions(giver, taker, count):
    stack = giver.view.bag[0]
    giver.call(world.OfferTrade, to=taker.name, items=[{"cell": stack["cell"], "vnum": stack["vnum"], "count": count}])
    taker.call(world.AcceptTrade, giver=giver.name)


def test_a_bad_login_is_refused_with_its_cause(server, party):
    party.online("Anna")
    good = {"name": "Anna", "password": password_of(server.folder, "Anna")}
    for key, change in [("wrong_protocol", {"protocol": 99}), ("bad_name", {"name": "An na"}),
                        ("bad_name", {"name": "\x1b[2J"}), ("bad_password", {"password": "short"}),
                        ("wrong_login", {"name": "Nobody"}), ("already_online", {})]:
        assert login_refusal(server, 2, **{**good, **change}) == key
    assert party.sessions["Anna"].sync()


def test_a_name_is_only_data_and_passwords_are_salted(server, party):
    names = ["Ayşe", "ayşe", "x';DROP/**/TABLE/**/world_items;--\\"]
    party.online("Anna")
    for name in names:
        stream = Stream(server.folder.channel_address(1), server.folder.game_public_key())
        with contextlib.closing(Session(stream, name, 1)) as session:
            session.log_in("the same password")
    assert sql(server, "SELECT HEX(name) FROM world_characters WHERE id > 1 ORDER BY id") == [
        name.encode().hex().upper() for name in names]
    assert sql(server, "SELECT COUNT(DISTINCT password_hash) FROM world_characters") == ["4"]


def test_dropping_the_socket_and_changing_channel_never_reads_a_stale_character(party):
    session = party.online("Anna")
    for hop in range(1, 13):
        gm(session, "/item potion")
        session.close()
        session = party.enter("Anna", 1 + hop // 2 % 2)
        assert potions(session) == hop


def test_a_trade_cut_by_a_crash_moves_all_or_nothing(server, party):
    gm(party.online("Anna"), "/item potion 100")
    assert party.online("Anna").sync()
    for _ in range(4):
        give_potions(party.online("Anna"), party.online("Bert"), 7)
        server.supervisor.ask(crash="game")
        assert potions(party.enter("Anna", 1)) + potions(party.enter("Bert", 1)) == 100


def test_play_goes_on_while_mysql_hangs_and_nothing_is_lost(server, party):
    anna, bert = party.online("Anna"), party.online("Bert")
    gm(anna, "/item potion 10")
    with paused(server, "mariadbd"):
        give_potions(anna, bert, 3)
        assert not anna.sync()
        assert refusal_key(give_potions, anna, bert, 1) == "storage_away"
        assert login_refusal(server, 1, name="Carl", password="long enough", may_register=True) == "storage_away"
        gm(bert, "/gold 77")
        bert.log_out()
    assert any(anna.sync() for _ in attempts(30))
    party.enter("Bert", 1)  # waits for the save of his logout, which comes after Anna's
    server.supervisor.ask(crash="game")
    anna, bert = party.enter("Anna", 2), party.enter("Bert", 2)
    assert (potions(anna), potions(bert), bert.view.status["gold"]) == (7, 3, 77)


def test_a_channel_that_was_taken_for_dead_cannot_overwrite_its_successor(server, party):
    stale = party.online("Anna")
    with paused(server, "--channel\x001\x00"), contextlib.closing(Party(server.folder)) as elsewhere:
        (connection,) = sql(server, "SELECT IS_USED_LOCK('m2pets.channel-1')")
        sql(server, f"KILL {connection}")
        stream = Stream(server.folder.channel_address(2), server.folder.game_public_key())
        current = elsewhere.sessions["Anna"] = Session(stream, "Anna", 2)
        current.log_in(password_of(server.folder, "Anna"))
        gm(current, "/gold 2")
    gm(stale, "/gold 1")
    assert refusal_key(stale.wait_for, world.TradeOffered) == "connection_lost"
    assert party.enter("Anna", 1).view.status["gold"] == 2


def test_messages_wait_their_turn_behind_a_long_kill_and_others_are_served(party):
    anna, bert = party.online("Anna"), party.online("Bert")
    anna.send(world.Chat, line="/kill 1 10000000")
    for gold in range(1000):
        anna.send(world.Chat, line=f"/gold {gold}")
    assert bert.sync()
    messages = [anna.wait_for(world.Result)["message"] for _ in range(1001)]
    assert messages == ["You kill 10000000 monsters.", *(f"You have {gold} Yang." for gold in range(1000))]


def test_a_flood_closes_only_its_own_connection(party):
    anna, bert = party.online("Anna"), party.online("Bert")
    message = world.WorldClientMessages.encode(world.CancelTrade, {})
    with contextlib.suppress(OSError):
        anna.stream.socket.sendall(b"".join(anna.stream.seal(message) for _ in range(50000)))
    assert "timed out" not in str(pytest.raises(Refusal, anna.wait_for, world.Synced).value)
    assert bert.sync()


def test_a_second_copy_of_a_channel_stops_and_leaves_the_first_its_characters(server, party):
    anna = party.online("Anna")
    with pytest.raises(Failure, match="the port is taken"):
        server.folder.run("m2pets-game", "serve", "--channel", "1")
    gm(anna, "/gold 5")
    assert anna.sync()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_clean_stop_saves_everyone_and_exits_0(number, server, party):
    party.online("Anna").log_out()
    with reserved_ports(1) as port:
        config = server.folder.path / "three-channels.toml"
        config.write_text(re.sub(r"(?ms)^\[game\].*", f"[game]\nfirst_port = {port - 2}\nchannels = 3\n",
                                 server.folder.config_file.read_text()))
        with subprocess.Popen([BIN / "m2pets-game", "serve", "--config", config, "--channel", "3"],
                              cwd=server.folder.path, stderr=subprocess.PIPE, text=True) as channel:
            try:
                assert any("connected to MySQL" in line for line in channel.stderr)
                session = Session(Stream(("127.0.0.1", port), server.folder.game_public_key()), "Anna", 3)
                session.log_in(password_of(server.folder, "Anna"))
                gm(session, "/item potion 5")
            finally:
                channel.send_signal(number)
            log = channel.stderr.read()
    session.close()
    assert channel.returncode == 0, log
    assert potions(party.online("Anna")) == 5
