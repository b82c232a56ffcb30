"""Times an import of many pets on a MariaDB of its own: python3 tests/importing/measure_import.py BUILD [PETS]."""
import contextlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path[:0] = [str(Path(sys.argv[1]).resolve() / "share/m2pets/tools"), str(Path(__file__).parents[1] / "e2e")]
from old_site import Site  # noqa: E402
from sql_server import SqlServer  # noqa: E402

MARIADB_DEFAULTS = ["--innodb-buffer-pool-size=128M", "--innodb-log-file-size=96M"]


def cpu_s_of(pid):
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")


def measure(site, *words):
    line = site.folder.command_line("m2pets-import", *words, "--report=report.csv")
    started_s, sql_cpu_s = time.monotonic(), cpu_s_of(site.server.process.pid)
    _, status, usage = os.wait4(subprocess.Popen(line, cwd=site.path).pid, 0)
    assert status == 0
    print(f"{' '.join(words)}: {time.monotonic() - started_s:.1f} s, {usage.ru_maxrss // 1024} MiB; CPU "
          f"{usage.ru_utime + usage.ru_stime:.1f} s, and {cpu_s_of(site.server.process.pid) - sql_cpu_s:.1f} s in SQL")


with tempfile.TemporaryDirectory() as folder, contextlib.closing(SqlServer(Path(folder))) as server:
    old_server = Site(server.start(*MARIADB_DEFAULTS), Path(folder, "site"), 1, 15100, "public")
    old_server.fill(int(sys.argv[2]) if len(sys.argv) > 2 else 1000000)
    old_server.prepare()
    measure(old_server, "run", "--apply")
