"""What a server must refuse, and go on."""
import contextlib
import os
import secrets
import shutil
import socket

import pytest

import m2pets_messages as pets
from driver import Console
from m2pets.client import world_messages as world
from m2pets.client.accounts import password_of
from m2pets.client.party import Party
from m2pets.client.session import Session
from m2pets.client.stream import Stream
from m2pets.errors import Failure, Refusal
from m2pets.server.folder import DataFolder

to_world = world.WorldClientMessages.encode
to_module = pets.ClientMessages.encode
LIST = to_module(pets.Request, {"serial": 99})


def list_with(raw, **other_value):
    """LIST with `raw` in place of one field, which is found by where another value of it changes the bytes."""
    other = to_module(pets.Request, {"serial": 99, **other_value})
    at = len(os.path.commonprefix([LIST, other]))
    return LIST[:at] + raw + LIST[at + 1:]


def enveloped(message):
    return lambda stream: stream.send(to_world(world.PetToServer, {"bytes": message}))


def flip_a_bit(stream):
    frame = stream.seal(to_world(world.Sync, {}))
    stream.socket.sendall(frame[:-1] + bytes([frame[-1] ^ 1]))


BAD_PACKETS = {
    "empty": lambda stream: stream.send(b""),
    "unknown message": lambda stream: stream.send(b"\x7f"),
    "bytes left over": lambda stream: stream.send(to_world(world.Sync, {}) + b"\0"),
    "oversized frame": lambda stream: stream.socket.sendall(b"\xff\xff\xff\xff"),
    "changed frame": flip_a_bit,
    "replayed frame": lambda stream: stream.socket.sendall(2 * stream.seal(to_world(world.LookAround, {}))),
    "second login": lambda stream: stream.send(to_world(world.Login, {"name": "Other", "password": "long enough"})),
    "empty envelope": enveloped(b""),
    "request cut short": enveloped(LIST[:-1]),
    "F12 slot 200": enveloped(list_with(b"\xc8\x01", slot=0)),
    "F12 60,000 items": enveloped(list_with(b"\xe0\xd4\x03", items=[{"vnum": 1, "count": 1}])),
    "F35 name runs past its field": enveloped(list_with(b"\x20Rex", text="Rex")),
}


def connect(folder):
    return contextlib.closing(Session(Stream(folder.channel_address(1), folder.game_public_key()), "Mallory", 1))


def refusal_of(action, *arguments, **fields):
    with pytest.raises(Refusal) as raised:
        action(*arguments, **fields)
    return raised.value


def assert_server_closes(session, why):
    assert "timed out" not in str(refusal_of(session.wait_for, world.TradeOffered)), why


def test_a_bad_packet_closes_only_its_own_connection(running, gm):
    before = gm.belongings()
    with contextlib.closing(Party(running)) as party:
        bystander = party.online("Bystander")
        for why, send in BAD_PACKETS.items():
            session = party.online("Mallory")
            send(session.stream)
            assert_server_closes(session, why)
        with connect(running) as session:
            session.send(world.Sync)
            assert_server_closes(session, "before the login")
        with connect(running) as session:
            session.call(world.Login, name="Mallory", password=password_of(running, "Mallory"))
            enveloped(LIST)(session.stream)
            assert_server_closes(session, "before the hello")
        for address in (running.channel_address(1), ("127.0.0.1", running.config["db"]["port"])):
            with socket.create_connection(address, 30) as stranger, contextlib.suppress(ConnectionResetError):
                stranger.sendall(b"GET / HTTP/1.1\r\n" * 9)
                assert len(stranger.makefile("rb").read()) <= 32
        assert bystander.sync()
    assert gm.belongings() == before


def test_a_replayed_request_is_refused(running):
    with contextlib.closing(Party(running)) as party:
        session = party.online("Mallory")
        keys = []
        for _ in range(2):
            enveloped(LIST)(session.stream)
            keys.append(session.wait_for(pets.Answer)["notice"]["key"])
    assert keys == ["done", "repeated_request"]


def test_a_player_has_no_gm_commands_and_a_kept_server_no_time_travel(running):
    with Console("--data", running.path) as console:
        console.ok("as Player")
        for line in ("/level 99", "/gold 5", "/item monkey_egg", "/kill 5", "/die", "/pet level 5", "/pet reload"):
            assert console.refusal(line) == "gm_only"
        assert [console.error(line) for line in ("/time 1d", "/crash all")] == ["fresh_only"] * 2


def test_a_wrong_password_or_key_opens_nothing(running, gm, tmp_path):
    with connect(running) as session:
        assert refusal_of(session.call, world.Login, name="Alice", password="not her password",
                          may_register=True).key == "wrong_login"

    wrong_key = Stream(running.channel_address(1), secrets.token_bytes(32))
    with contextlib.closing(Session(wrong_key, "Alice", 1)) as session:
        assert refusal_of(session.log_in, password_of(running, "Alice")).key == "connection_lost"

    shutil.copy(running.config_file, tmp_path)
    (tmp_path / "link.key").write_text(secrets.token_hex(32) + "\n")
    with pytest.raises(Failure, match="key"):
        DataFolder(tmp_path).run("m2pets-db", "reload-rules")
    assert gm.pet()["summoned"]
