"""An m2pets-db of the test's own, beside or without a supervised server."""
import contextlib
import http.client
import json
import os
import signal
import subprocess
import time
from pathlib import Path

from driver import eventually
from m2pets.layout import BIN
from m2pets.server.folder import DataFolder
from m2pets.server.ports import reserved_ports


@contextlib.contextmanager
def frozen(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        # On a busy machine its other threads run on until the one that takes the signal has had its turn.
        while any("State:\tT" not in status.read_text() for status in Path(f"/proc/{pid}/task").glob("*/status")):
            time.sleep(0.01)
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def write_toml(file, **tables):
    file.write_text("".join(
        f"[{name}]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items())
        for name, table in tables.items()))


class DbProcess(DataFolder):
    """Its config and log lie in `path`, so it shares that folder's link key and, by default, its database."""

    def __init__(self, path, address="127.0.0.1", mysql=None, program=BIN / "m2pets-db", **db):
        super().__init__(path)
        self._cleanup = contextlib.ExitStack()
        self.address, self.port = address, self._cleanup.enter_context(reserved_ports(2))
        self.endpoint = f"{address}:{self.port}"
        self.config_file = path / f"{self.port}.toml"
        self._program = program
        self.process = None
        write_toml(self.config_file, mysql=mysql or {},
                   db={"address": address, "port": self.port, "metrics_port": self.port + 1, **db})

    def start(self):
        with open(self.config_file.with_suffix(".log"), "ab") as log:
            self.process = subprocess.Popen([self._program, "serve", "--config", self.config_file], cwd=self.path,
                                            stderr=log)
        return self

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def stop(self):
        self.process.terminate()
        assert self.process.wait(60) == 0, self.log()

    def close(self):
        self.kill()
        self._cleanup.close()

    def log(self):
        return self.config_file.with_suffix(".log").read_text()

    def last_words(self):
        assert self.process.wait(45) == 1, self.log()
        return self.log()

    def get(self, path):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port + 1, timeout=30)) as connection:
            connection.request("GET", path)
            response = connection.getresponse()
            return response.status, response.read().decode()

    def role(self):
        with contextlib.suppress(OSError):
            return self.get("/health")[1].strip()

    def becomes(self, role):
        assert eventually(lambda: self.role() == role), self.log()
        return self

    def metrics(self):
        lines = (line.rpartition(" ") for line in self.get("/metrics")[1].splitlines() if not line.startswith("#"))
        return {name: float(value) for name, _, value in lines}
