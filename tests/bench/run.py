"""Runs the benchmarks of a build folder, prints a table, and writes its figures to bench.json there."""
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

BUILD = Path(sys.argv[1]).resolve()
sys.path[:0] = [str(BUILD / "share/m2pets/tools"), str(BUILD / "share/m2pets/client_patch")]

from m2pets.server.folder import DataFolder  # noqa: E402 (found through the build folder)
from m2pets.server.mariadb import private_mariadb  # noqa: E402
from m2pets.server.ports import reserved_ports  # noqa: E402
from m2pets.server.process import Process  # noqa: E402

OWNERS = 5000
CYCLES = 20
OWNERS_UNDER_CALLGRIND = 500
CYCLES_UNDER_CALLGRIND = 4


def bench(name, *arguments, before=()):
    command_line = [*before, BUILD / "bin" / f"bench-{name}", *map(str, arguments)]
    done = subprocess.run(command_line, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"bench-{name} failed: {done.stderr}")
    return json.loads(done.stdout or "null"), done.stderr


def instructions(mode):
    callgrind = ["valgrind", "--tool=callgrind", "--toggle-collect=*measured_pulse*", "--callgrind-out-file=/dev/null"]
    result, log = bench("kill", OWNERS_UNDER_CALLGRIND, CYCLES_UNDER_CALLGRIND, mode, before=callgrind)
    return int(re.search(r"Collected : (\d+)", log)[1]), result["kills"]


def kill_figures():
    """A kill's cost is what a run with kills takes more than the same run without."""
    (busy, _), (idle, _) = (bench("kill", OWNERS, CYCLES, mode) for mode in ("kills", "idle"))
    (with_kills, kills), (without, _) = instructions("kills"), instructions("idle")
    return {
        "bytes_per_kill": busy["client_bytes"] / busy["kills"],
        "idle_bytes_per_s": idle["client_bytes"] / idle["seconds"] / OWNERS,
        "kill_instructions": (with_kills - without) / kills,
        "kill_allocations": (busy["allocations"] - idle["allocations"]) / busy["kills"],
        "kill_ns": (busy["module_ns"] - idle["module_ns"]) / busy["kills"],
    }


def companion_figures():
    (few, _), (many, _) = (bench("companions", owners, "fight") for owners in (200, 2000))
    idle, _ = bench("companions", 200, "idle")
    return {
        "companion_pulse_us_200": few["pulse_us"],
        "companion_pulse_us_2000": many["pulse_us"],
        "companion_growth_10x": many["pulse_us"] / few["pulse_us"],
        "companion_idle_bytes_per_s": idle["client_bytes"] / idle["seconds"] / 200,
    }


def flush_figures():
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


if __name__ == "__main__":
    measured = {**kill_figures(), **companion_figures(), **flush_figures()}
    figures = {key: round(value, 3) for key, value in measured.items()}
    (BUILD / "bench.json").write_text(json.dumps(figures, indent=2) + "\n")
    for key, value in figures.items():
        print(f"{key:<28}{value:>14,.2f}")
