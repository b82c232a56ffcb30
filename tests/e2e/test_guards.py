"""What a server must refuse, and go on."""
import contextlib
import itertools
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

SCRIPTS_ONLY = ("buy", "earn_token", "adopt", "hand_back", "grant", "grant_skin", "give_exp", "lower_level", "run_away",
                "repair")
TOOLS = ("protein_snack", "transport_box", "pet_name_scroll", "pet_reverti", "pet_destiny_orb", "enchant_pet",
         "tasty_treat", "resist_warrior_book", "honey", "skull_helm")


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


def test_no_gm_command_and_no_order_of_a_script_is_open_to_a_player(running, gm):
    before, bongo = gm.belongings(), gm.pet()["id"]
    lines = [*pets.Action, "reload", "status me poison", "level 5", "find Bongo", "owner Alice", "grant monkey",
             "grant_to Mallory monkey", f"set {bongo} level 9", f"move {bongo} Mallory",
             *(f"{word} {bongo}" for word in ("show", "history", "bring_back", "reissue"))]
    with contextlib.closing(Party(running)) as party:
        mallory = party.online("Mallory")
        for line in lines:
            assert refusal_of(mallory.request, "command", text=line).key == "gm_only", line
            assert refusal_of(mallory.call, world.Chat, line=f"/pet {line}").key == "gm_only", line
        for line in ("/spawn 101", "/warp 2"):
            assert refusal_of(mallory.call, world.Chat, line=line).key == "gm_only", line
        for action in SCRIPTS_ONLY:
            assert refusal_of(mallory.request, action, pet_id=bongo, text="monkey").key == "bad_request", action
        assert mallory.listed_pets() == [] and mallory.view.bag == []
    assert gm.belongings() == before


class Eavesdropper(Session):
    """Keeps all that the module sends him."""

    overheard = b""

    def _take_in(self, data):
        record, message = super()._take_in(data)
        self.overheard += data if record in pets.ServerMessages.records else b""
        return record, message


def test_a_player_neither_sees_nor_touches_the_pets_of_another(running, gm):
    gm.hatch("Crate")
    gm.use_new("transport_box", "Crate")
    gm.ok("/grant snow_bear Teddy", "/grant baphomet_jr Impy", "/pet life_s 1000", "as Mallory", "logout", "as Alice")
    before = gm.belongings()
    running.grant_gm("Mallory")
    with contextlib.closing(Party(running, Eavesdropper)) as party:
        mallory = party.online("Mallory")
        for line in ("/level 105", "/gold 100000000", *(f"/item {item}" for item in TOOLS)):
            mallory.call(world.Chat, line=line)
        tools = [[], *([{"cell": item["cell"], "vnum": item["vnum"]}] for item in mallory.view.bag)]
        for pet, preview in itertools.product(before["pets"].values(), (True, False)):
            tries = [(action, []) for action in pets.Action if action not in ("list", "catalog")]
            for action, items in (*tries, *(("use", items) for items in tools)):
                refusal_of(mallory.request, action, pet_id=pet["id"], pet_key=1, slot=0, items=items, text="attack",
                           preview=preview)
        assert mallory.listed_pets() == []
        assert not any(name.encode() in mallory.overheard for name in before["pets"])
    assert len(before["pets"]) == 4 and gm.belongings() == before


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
