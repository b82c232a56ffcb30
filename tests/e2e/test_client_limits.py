"""The limits of a game channel: one client that floods or stalls is held back, and the others are served."""
import contextlib
import functools
import resource
import select
import socket
import time
from unittest import mock

import pytest

import m2pets_messages as pets
from driver import eventually, m2pets
from m2pets.client import world_messages as world
from m2pets.client.party import Party
from m2pets.client.session import Session
from m2pets.client.stream import Stream
from test_store import sql

CLIENTS_MAX, OWN_FILES = 400, 32


@pytest.fixture
def party(running):
    with contextlib.closing(Party(running)) as characters:
        yield characters


@pytest.fixture
def held():
    with contextlib.ExitStack() as stack:
        yield lambda opened: stack.enter_context(contextlib.closing(opened))


def has_ended(connection):
    return bool(select.select([connection], [], [], 0)[0])


def test_one_address_gets_half_of_the_connections_and_clients_leave_the_channel_its_own_files(folder, held):
    few_files = functools.partial(resource.setrlimit, resource.RLIMIT_NOFILE, (300, CLIENTS_MAX + OWN_FILES))
    assert m2pets("up", "--data", folder.path, preexec_fn=few_files).returncode == 0

    def call_from(address):
        """Returns those that were let in. The last must be turned away, and all the others have been seen by then."""
        callers = [held(socket.create_connection(folder.channel_address(1), 30, (address, 0)))
                   for _ in range(CLIENTS_MAX // 2 + 20)]
        assert callers[-1].recv(1) == b""
        return [caller for caller in callers if not has_ended(caller)]

    party = held(Party(folder))
    party.online("Anna")
    silent = call_from("127.0.0.2")
    assert len(silent) == CLIENTS_MAX // 2
    party.online("Bert")
    assert len(call_from("127.0.0.3")) == CLIENTS_MAX // 2 - 2

    [[connection]] = sql(folder, "SELECT IS_USED_LOCK('m2pets.channel-1')")
    sql(folder, f"KILL {connection}")
    party.sessions["Anna"].call(world.Walk, x=50100, y=50100)
    assert eventually(party.sessions["Anna"].sync)
    for caller in silent:
        caller.close()
    assert party.online("Carl").sync()


def test_a_flood_of_logins_is_refused_and_another_address_gets_in_before_it_is_worked_off(running, party, held):
    party.online("Anna").log_out()
    from_elsewhere = functools.partial(socket.create_connection, source_address=("127.0.0.2", 0))
    with mock.patch("socket.create_connection", from_elsewhere):
        flood = [held(Session(Stream(running.channel_address(1), running.game_public_key()), "", 1))
                 for _ in range(300)]
    for session in flood:
        session.send(world.Login, name="Anna", password="not her password")
    party.online("Anna")
    answers = [session.wait_for(world.Result)["key"] for session in flood if has_ended(session.stream.socket)]
    assert "busy" in answers and answers.count("wrong_login") < 200


def test_what_involves_a_whole_map_is_served_50_times_a_second(party):
    bystander = party.online("Anna")
    floods = {world.Chat: {"line": "buy Yang"}, world.Warp: {"map_index": 1}, world.LookAround: {}}
    for message, fields in floods.items():
        flooder = party.online("Mallory")
        started = time.monotonic()
        for _ in range(3000):
            flooder.send(message, **fields)
        for _ in range(30):
            flooder.wait_for(world.Result)
        assert time.monotonic() - started > 0.4  # a slow machine only makes it longer
        assert bystander.sync()
        flooder.close()


def test_pet_requests_beyond_the_rate_are_refused_and_each_is_answered(party):
    flooder, bystander = party.online("Mallory"), party.online("Anna")
    requests = [pets.ClientMessages.encode(pets.Request, {"serial": serial}) for serial in range(1000, 2000)]
    flooder.stream.socket.sendall(b"".join(
        flooder.stream.seal(world.WorldClientMessages.encode(world.PetToServer, {"bytes": one})) for one in requests))
    assert bystander.listed_pets() == []
    assert {flooder.wait_for(pets.Answer)["notice"]["key"] for _ in requests} == {"done", "too_many_requests"}


def test_a_client_that_does_not_read_is_closed_while_others_are_served(running, party):
    party.online("Mallory").log_out()
    running.grant_gm("Mallory")  # so that no rate slows the test
    stalled, bystander = party.online("Mallory"), party.online("Anna")
    serials = iter(range(1000, 10**9))

    def is_gone():
        with contextlib.suppress(OSError):
            for _ in range(100):
                catalog = pets.ClientMessages.encode(pets.Request, {"serial": next(serials), "action": "catalog"})
                stalled.stream.send(world.WorldClientMessages.encode(world.PetToServer, {"bytes": catalog}))
        assert bystander.sync()
        return stalled.view.me["vid"] not in bystander.view.entities

    assert stalled.view.me["vid"] in bystander.view.entities
    assert eventually(is_gone)
    assert "too many messages" not in (running.path / "logs/channel-1.log").read_text()
    stalled.close()
