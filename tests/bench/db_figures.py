"""What a real m2pets-db does over its link, against plain SQL in the same database."""
import os
import signal
import tempfile
from pathlib import Path

from programs import BUILD, bench
from m2pets.server.folder import DataFolder
from m2pets.server.mariadb import private_mariadb
from m2pets.server.ports import reserved_ports
from m2pets.server.process import Process

TARGETS = {"flush_vs_replace": (25, "or more")}


def figures():
    with tempfile.TemporaryDirectory(prefix="m2pets-bench-", dir=BUILD) as path, reserved_ports(1) as port:
        folder = DataFolder(Path(path))
        folder.write_config(port, port)
        os.chdir(path)
        sql = private_mariadb()
        db = Process("m2pets-db", folder.command_line("m2pets-db", "serve"), lambda: folder.run("m2pets-db", "ping"))
        try:
            sql.start()
            sql.wait_until_ready()
            bench("flush", folder.config_file, "fill")
            db.start()
            db.wait_until_ready()
            rates, _ = bench("flush", folder.config_file, "measure")
        finally:
            for process in (db, sql):
                process.send_signal(signal.SIGTERM)
                process.wait_until_gone()
            os.chdir(BUILD)
    return {**rates, "flush_vs_replace": rates["flush_per_s"] / rates["replace_per_s"]}
