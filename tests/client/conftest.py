import itertools

import pytest

import m2pets.window  # noqa: F401 (puts the stand-in's modules on the path)
import dbg
from m2pets.server.handle import started_server
from m2pets.window.actor import Actor
from m2pets.window.client import client_on

character_numbers = itertools.count(1)


@pytest.fixture(scope="session")
def server():
    with started_server(None, seed=1) as running:
        yield running


@pytest.fixture(params=["packet", "chat"])
def me(server, request):
    dbg.errors.clear()
    with client_on(server, request.param) as client:
        actor = Actor(client)
        actor.say(f"as Clicker{next(character_numbers)}", "/level 105", "/gold 100000000")
        yield actor
        assert dbg.errors == []
