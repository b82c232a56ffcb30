"""The real processes, with nobody to restart them but the test."""
import contextlib
import csv
import re
import shutil
import subprocess
from pathlib import Path

from db_process import DbProcess, write_toml
from driver import eventually
from m2pets.layout import BIN, SHARE
from m2pets.server.ports import reserved_ports
from sql_server import SqlServer

ENDLESS_LEVEL = 3


def change_table(file, change):
    with open(file, newline="", encoding="utf-8") as table:
        rows = change(list(csv.reader(table)))
    with open(file, "w", newline="", encoding="utf-8") as table:
        csv.writer(table).writerows(rows)


def write_short_rules(folder):
    """The shipped rules, but a pet evolves within two kills into a level that never fills, and gets all of a kill."""
    shutil.copytree(SHARE / "rules", folder)
    change_table(folder / "levels.csv", lambda rows: [
        rows[0], [1, 1, 0], [2, 1, 0], [ENDLESS_LEVEL, 10**9, 10**9], *rows[ENDLESS_LEVEL + 1:]])
    change_table(folder / "stages.csv", lambda rows: [
        *rows[:2], [2, "wild", "Wild", 0, "yes", ENDLESS_LEVEL - 1, "yes", "", 7000]])
    change_table(folder / "materials.csv", lambda rows: [rows[0], ["wild", "young_pet_book", 2]])
    settings = (folder / "settings.toml").read_text("utf-8")
    for key, value in {"kill_share_percent": 100, "pets_per_character": 7, "skill_upgrade_yang": 2000,
                       "companion_reset_yang": 3000, "companion_level_xp": [1000] * 4 + [10**9] * 6}.items():
        settings, found = re.subn(rf"(?m)^{key} = .*", f"{key} = {value}", settings)
        assert found == 1, key
    (folder / "settings.toml").write_text(settings, "utf-8")


class Channel:
    def __init__(self, folder, number):
        self.number = number
        self.process = None
        self._folder = folder

    def start(self):
        line = [BIN / "m2pets-game", "serve", "--config", self._folder.config_file, "--channel", str(self.number)]
        with open(self._folder.path / f"channel-{self.number}.log", "ab") as log:
            self.process = subprocess.Popen([*line, "--throwaway"], cwd=self._folder.path, stderr=log)

    def close(self):
        if self.process:
            self.process.kill()
            self.process.wait()


class Servers:
    """`db` is also the data folder of them all."""

    def __init__(self, path, channels, cleanup):
        self.path = path
        write_short_rules(path / "rules")
        self.sql = cleanup.enter_context(contextlib.closing(SqlServer(path)))
        self.db = cleanup.enter_context(contextlib.closing(DbProcess(path)))
        write_toml(self.db.config_file, db={"port": self.db.port, "metrics_port": self.db.port + 1, "rules": "rules"},
                   game={"first_port": cleanup.enter_context(reserved_ports(channels)), "channels": channels})
        self.channels = [cleanup.enter_context(contextlib.closing(Channel(self.db, number)))
                         for number in range(1, channels + 1)]

    def start(self):
        self.sql.start()
        self.db.start().becomes("writer")
        for channel in self.channels:
            channel.start()
        assert eventually(lambda: len(self._linked_channels()) == len(self.channels))

    def _linked_channels(self):
        return [name for name in self.db.metrics() if name.startswith('m2pets_pets_out{channel="channel')]

    def stop(self, *tiers):
        """With SIGTERM, by default in the supervisor's order."""
        for tier in tiers or (self.channels, [self.db], [self.sql]):
            for server in tier:
                server.process.terminate()
            for server in tier:
                assert server.process.wait(60) == 0, f"{self.name_of(server)} did not stop cleanly"

    def name_of(self, server):
        return "MariaDB" if server is self.sql else "m2pets-db" if server is self.db else f"channel {server.number}"

    def require_alive(self):
        for server in (self.sql, self.db, *self.channels):
            assert server.process.poll() is None, f"{self.name_of(server)} died by itself: {server.process.returncode}"

    def resident_kib(self):
        return {self.name_of(server): int(re.search(r"VmRSS:\s*(\d+)",
                                                    Path(f"/proc/{server.process.pid}/status").read_text())[1])
                for server in (self.db, *self.channels)}
