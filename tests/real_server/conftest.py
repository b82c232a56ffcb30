"""Tests against a real server that is already running. docs/real-servers.md says how to run them."""
import json
import os
import subprocess
import threading
from pathlib import Path

import pytest

from m2pets.layout import BIN
from patched_player import PatchedPlayer
from stock_player import WARRIOR, Player
from view import LEVEL

CONTROL = os.environ.get("M2PETS_REAL_SERVER")


class Server:
    _one_at_a_time = threading.Lock()

    def __init__(self):
        vars(self).update(json.loads(self.control("describe")))

    @staticmethod
    def control(*words):
        return subprocess.run([CONTROL, *words], check=True, stdout=subprocess.PIPE, timeout=120).stdout

    def account(self, role):
        with self._one_at_a_time:
            return json.loads(self.control("account", role))

    def mob_figure(self, vnum, column):
        names, *rows = (line.split(b"\t") for line in Path(self.mob_proto).read_bytes().splitlines())
        return next(int(row[names.index(column.encode())]) for row in rows if row[0] == b"%d" % vnum)

    def sql(self, query):
        return [line.split("\t") for line in self.control("sql", query).decode().splitlines()]

    def m2pets(self, *words, status=0, cwd=None):
        done = subprocess.run([BIN / "m2pets", *map(str, words), "--data", self.pets_data], capture_output=True,
                              text=True, timeout=120, cwd=cwd)
        assert status in (done.returncode, None), done
        return done.stdout + done.stderr


@pytest.fixture
def server():
    if not CONTROL:
        pytest.skip("M2PETS_REAL_SERVER names no control program")
    return Server()


@pytest.fixture
def change_rules(server):
    """Adds settings and tables to the server's own rules folder, and reloads. The test's end takes them out."""
    folder = Path(server.rules)
    before = {file: file.read_text() for file in folder.iterdir()}

    def change(tables=None, **settings):
        lines = "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items())
        (folder / "settings.toml").write_text(lines + before[folder / "settings.toml"])
        for name, text in (tables or {}).items():
            (folder / name).write_text(text)
        server.m2pets("rules", "reload")

    yield change
    for file in list(folder.iterdir()):
        file.write_text(before[file]) if file in before else file.unlink()
    server.m2pets("rules", "reload")


@pytest.fixture
def join(server):
    """Makes a new character. A GM is given level 105 and Yang."""
    players = []

    def join(transport=None, role="gm", race=WARRIOR):
        account = server.account(role)
        player = PatchedPlayer(server, account, transport) if transport else Player(server, account)
        players.append(player)
        player.race = race
        player.log_in()
        if role == "gm":
            player.say("/level 105")
            player.say(f"/set {player.name} gold 100000000")
            player.until(lambda: player.view.points[LEVEL] == 105 and player.yang >= 100000000)
        return player

    yield join
    for player in players:
        player.log_out()
