"""The process that runs one server. `handle.py` starts it and talks to it in JSON lines.

It outlives whoever started it: when its input ends without a `detach`, even by a SIGKILL of the other side, it stops
the server in order. If it is killed itself, the kernel sends its children SIGTERM.
"""
import contextlib
import functools
import json
import os
import select
import signal
import sys
import tempfile
from pathlib import Path
from typing import Any, Optional

from m2pets.errors import Failure
from m2pets.server.folder import DEFAULT_CHANNELS, DEFAULT_METRICS_PORT, DataFolder
from m2pets.server.mariadb import private_mariadb
from m2pets.server.ports import probe, require_free, reserved_ports
from m2pets.server.process import Process
from m2pets.waiting import LEAVING_SIGNALS, exit_on_signals

WATCH_INTERVAL_S = 1


class Tiers:
    """The processes by kind, in the order in which they start. Each tier saves into the one before it."""

    def __init__(self, folder: DataFolder, game_options: list[str], seed: Optional[int]) -> None:
        _check_addresses(folder)
        self._seed = seed
        self._tiers = {
            "sql": [private_mariadb()] if folder.config["mysql"]["is_private"] else [],
            "db": [Process("m2pets-db", folder.command_line("m2pets-db", "serve"),
                           lambda: folder.run("m2pets-db", "ping"))],
            "game": [Process(f"channel-{channel}",
                             folder.command_line("m2pets-game", "serve", "--channel", str(channel), *game_options),
                             functools.partial(probe, folder.channel_address(channel)))
                     for channel in range(1, folder.config["game"]["channels"] + 1)],
        }

    def keep_only_sql(self) -> None:
        self._tiers = {"sql": self._tiers["sql"]}

    def start_missing(self) -> None:
        for tier in self._tiers.values():
            missing = [process for process in tier if not process.is_running()]
            for process in missing:
                process.start(*self._seed_option(process))
            for process in missing:
                process.wait_until_ready()

    def _seed_option(self, process: Process) -> list[str]:
        """Another seed at each start, or every pet hatched after a crash would be the same one."""
        if self._seed is None or process not in self._tiers["game"]:
            return []
        return ["--seed", str(self._seed ^ (process.starts << 32))]

    def crash(self, kind: str) -> None:
        _end([process for name, tier in reversed(self._tiers.items()) if kind in (name, "all") for process in tier],
             signal.SIGKILL)
        self.start_missing()
        self._tiers["db"][0].wait_until_ready()

    def stop(self) -> None:
        for number in LEAVING_SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        for tier in reversed(self._tiers.values()):
            _end(tier, signal.SIGTERM)


def _end(processes: list[Process], number: int) -> None:
    for process in processes:
        process.send_signal(number)
    for process in processes:
        process.wait_until_gone()


def _check_addresses(folder: DataFolder) -> None:
    mysql, db, game = (folder.config[table] for table in ("mysql", "db", "game"))
    require_free((db["address"], db["port"]), f"`port` under [db] in {folder.config_file}")
    if db["metrics_port"]:
        require_free((db["metrics_address"], db["metrics_port"]), f"`metrics_port` under [db] in {folder.config_file}")
    for channel in range(1, game["channels"] + 1):
        require_free(folder.channel_address(channel), f"`first_port` under [game] in {folder.config_file}")
    if not mysql["is_private"]:
        _require_mysql(mysql, folder.config_file)


def _require_mysql(mysql: dict[str, Any], config_file: Path) -> None:
    causes = []
    for address in [mysql["socket"]] if mysql["socket"] else [(node["host"], node["port"]) for node in mysql["hosts"]]:
        try:
            return probe(address)
        except OSError as error:
            place = address if isinstance(address, str) else f"{address[0]} port {address[1]}"
            causes.append(f"{place}: {error.strerror or error}")
    raise Failure(f"Cannot reach MySQL at {'; '.join(causes)}. Start it, or correct [mysql] in {config_file}.")


def _prepare_folder(cleanup: contextlib.ExitStack, data: Optional[str], rules: Optional[str]) -> DataFolder:
    folder = DataFolder(Path(data or cleanup.enter_context(tempfile.TemporaryDirectory(prefix="m2pets-"))))
    folder.claim()
    if not data:
        db_port = cleanup.enter_context(reserved_ports(1 + DEFAULT_CHANNELS))
        folder.write_config(db_port, db_port + 1, Path(rules) if rules else None)
    elif not folder.config_file.exists():
        folder.write_config(metrics_port=DEFAULT_METRICS_PORT)
    os.chdir(folder.path)
    return folder


def _report(**fields: Any) -> None:
    with contextlib.suppress(BrokenPipeError):
        os.write(sys.stdout.fileno(), json.dumps(fields).encode() + b"\n")


def _serve(tiers: Tiers) -> None:
    """Carries out orders, and starts again whatever has died. The other side waits for each report."""
    inputs = [sys.stdin]
    while True:
        if not select.select(inputs, [], [], WATCH_INTERVAL_S)[0]:
            with contextlib.suppress(Failure):  # its own log has the cause, and the next round tries again
                tiers.start_missing()
            continue
        line = sys.stdin.readline()
        if not line:
            return
        order = json.loads(line)
        if "crash" in order:
            tiers.crash(order["crash"])
        else:
            inputs.clear()
        _report()


def supervise() -> int:
    exit_on_signals()
    wish = json.loads(sys.stdin.readline())
    try:
        with contextlib.ExitStack() as cleanup:
            folder = _prepare_folder(cleanup, wish["data"], wish["rules"])
            tiers = Tiers(folder, [], None) if wish["data"] else Tiers(folder, ["--throwaway"], wish["seed"])
            if wish.get("sql_only"):
                tiers.keep_only_sql()
            cleanup.callback(tiers.stop)
            tiers.start_missing()
            _report(folder=str(folder.path))
            _serve(tiers)
    except (Failure, OSError) as error:
        _report(failure=str(error))
        return 1
    return 0
