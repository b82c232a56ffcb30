"""A throwaway MariaDB and m2pets-db in the build folder."""
import contextlib
import os
import signal
import tempfile
import time
import urllib.request
from pathlib import Path

from programs import BUILD, bench
from m2pets.server.folder import DataFolder
from m2pets.server.mariadb import private_mariadb
from m2pets.server.ports import reserved_ports
from m2pets.server.process import Process

PETS_EACH = 5
CONFIG = """
[mysql]
socket = "mysql/socket"
user = "root"
[db]
port = {port}
metrics_port = {metrics_port}
[support]
player_table = "world_characters"
"""
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def stop(process):
    process.send_signal(signal.SIGTERM)
    process.wait_until_gone()


class Server:
    def __init__(self, path, port):
        self.folder = DataFolder(path)
        self.folder.config_file.write_text(CONFIG.format(port=port, metrics_port=port + 1))
        self._metrics_port = port + 1
        self.stored = 0
        self.sql = private_mariadb()
        self.db = Process("m2pets-db", self.folder.command_line("m2pets-db", "serve"), lambda: self._get("health"))

    def _get(self, page):
        with DIRECT.open(f"http://127.0.0.1:{self._metrics_port}/{page}", timeout=10) as answer:
            return answer.read().decode()

    def metrics(self):
        rows = (line.rsplit(" ", 1) for line in self._get("metrics").splitlines() if not line.startswith("#"))
        return {name: float(value) for name, value in rows}

    def fill_up_to(self, pets):
        stop(self.db)
        bench("db", self.folder.config_file, "fill", self.stored + 1, pets // PETS_EACH)
        self.stored = pets // PETS_EACH

    def restart_db(self):
        """Leaves its cache cold. Gives the seconds from its launch until it serves."""
        stop(self.db)
        log = Path("logs/m2pets-db.log")
        log.unlink(missing_ok=True)
        start = time.monotonic()
        self.db.start()
        while self.db.is_running() and "serving on" not in log.read_text():
            time.sleep(0.001)
        took_s = time.monotonic() - start
        self.db.wait_until_ready()
        return took_s


@contextlib.contextmanager
def running_server(pets):
    with tempfile.TemporaryDirectory(prefix="m2pets-bench-", dir=BUILD) as path, reserved_ports(2) as port:
        os.chdir(path)
        server = Server(Path(path), port)
        try:
            server.sql.start("--innodb-log-file-size=96M")  # MariaDB's default; `m2pets up` saves disk
            server.sql.wait_until_ready()
            server.fill_up_to(pets)
            server.restart_db()
            yield server
        finally:
            stop(server.db)
            stop(server.sql)
            os.chdir(BUILD)
