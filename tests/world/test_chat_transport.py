"""A client that has only chat commands, on the real m2pets-game. Its base64 is Python's, not ours."""
import base64
import contextlib
import itertools

import pytest

import m2pets_messages as pets
from m2pets.client import world_messages as world
from m2pets.client.party import Party
from m2pets.client.session import Session
from m2pets.errors import Refusal
from m2pets.server.handle import started_server

names = (f"Chatter{number}" for number in itertools.count(1))


class PatchedSession(Session):
    """Says its hello, and then all else for the module, in chat lines."""
    transport = "chat"
    chunk_bytes = 180

    def log_in(self, password):
        self.begun, self.marks, self.envelopes = b"", "", 0
        self.call(world.Login, name=self.name, password=password, may_register=True)

    def say(self, line):
        return self.call(world.Chat, line=line)

    def greet(self, transport="chat", protocol=1):
        self.transport = transport
        self.send(world.Chat, line=f"/m2pets hello {protocol} {transport}")
        hello = self.wait_for(pets.ServerHello)
        self.wait_for(world.Result)
        self.sync()
        return hello

    def send_to_module(self, record, **fields):
        if self.transport == "packet":
            return super().send_to_module(record, **fields)
        data = pets.ClientMessages.encode(record, fields)
        for at in range(0, len(data), self.chunk_bytes):
            mark = "+" if at + self.chunk_bytes < len(data) else "."
            self.send(world.Chat, line=f"/m2pets {mark}{base64.b64encode(data[at:at + self.chunk_bytes]).decode()}")

    def request(self, action, **fields):
        notice = super().request(action, **fields)
        self.sync()  # passes the Results of its lines
        return notice

    def _take_in(self, data):
        record, message = world.WorldServerMessages.decode(data)
        self.envelopes += record is world.PetToClient
        if record is world.ChatCommand:
            command, token = message["line"].split()
            assert command == "m2pets" and len(token) <= 241
            self.marks += token[0]
            self.begun += base64.b64decode(token[1:], validate=True)
            if token[0] == ".":
                data, self.begun = world.WorldServerMessages.encode(world.PetToClient, {"bytes": self.begun}), b""
        return super()._take_in(data)


@pytest.fixture(scope="module")
def server():
    with started_server(None) as started:
        yield started


@pytest.fixture
def me(server):
    with contextlib.closing(Party(server.folder, PatchedSession)) as party:
        yield party.enter(next(names), 1)


def hatch(me, name):
    for line in ("/gold 1000000", "/item monkey_egg"):
        me.say(line)
    egg, = me.view.bag
    me.request("hatch", items=[{"cell": egg["cell"], "vnum": egg["vnum"]}], text=name)


@pytest.mark.parametrize("chunk_bytes", [180, 3])
def test_a_pet_is_hatched_and_summoned_by_chat_commands_alone(me, chunk_bytes):
    me.chunk_bytes = chunk_bytes
    me.greet()
    me.request("catalog")
    hatch(me, "Şaşkın")
    pet, = me.listed_pets()
    me.request("summon", pet_id=pet["id"])
    assert me.view.summoned_pet()["name"] == "Şaşkın" and me.view.catalog["item"]["monkey_egg"]["id"] == 55401
    assert "++." in me.marks and me.envelopes == 0


def test_a_hello_may_ask_for_envelopes(me):
    me.greet("packet")
    assert me.listed_pets() == [] and me.marks == ""


@pytest.mark.parametrize("transport", ["chat", "packet"])
def test_a_warp_needs_a_new_hello_as_on_a_real_server(me, transport):
    me.greet(transport)
    hatch(me, "Bongo")
    me.call(world.Warp, map_index=2)
    me.sync()
    me.view.pets.clear()
    me.greet("chat")
    assert [pet["name"] for pet in me.view.pets.values()] == ["Bongo"]


def test_a_client_of_another_protocol_is_told_ours_and_not_served(me):
    assert me.greet(protocol=4000000000) == {"protocol": 1}
    with pytest.raises(Refusal, match="out of turn"):
        me.say("/m2pets ." + base64.b64encode(pets.ClientMessages.encode(pets.Request, {"serial": 1})).decode())


def test_a_line_that_makes_no_sense_is_refused_and_the_next_one_is_served(me):
    def is_refused(words):
        with pytest.raises(Refusal) as raised:
            me.say(f"/m2pets {words}")
        return raised.value.key == "bad_patch_line"

    assert all(map(is_refused, [".AAE=", "hello", "hello 1 pigeon", "hello one chat"]))
    me.greet()
    assert all(map(is_refused, ["hello 1 chat", "AAAA", ".", "./w==", "+" + "A" * 388]))
    assert me.listed_pets() == []
