"""Holds many players on a real m2pets-db in real time, prints a table, and writes soak.json into the build folder.

Usage: soak.py BUILD [MINUTES [PLAYERS]]
"""
import itertools
import json
import os
import subprocess
import sys
import time
from pathlib import Path

from programs import command_line
from server import PETS_EACH, running_server
from table import publish

TARGETS = {
    "paid_p99_ms": (250, "or less"),
    "paid_failed": (0, "or less"),
    "reports": (0, "or less"),
    "flush_lag_max_s": (2, "or less"),
    "db_memory_growth": (1.05, "or less"),
    "games_memory_growth": (1.05, "or less"),
}

STORED_PER_ONLINE = 4
SAMPLE_EVERY_S = 0.1  # as often as the db process sets its gauges
PRINT_EVERY_S = 60


def usage(pid):
    """Resident MiB, and CPU seconds so far."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[21]) * os.sysconf("SC_PAGESIZE") / 2**20,
            (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK"))


def total(metrics, name):
    return sum(value for key, value in metrics.items() if key.startswith(name))


def sample(server, pids):
    metrics = server.metrics()
    return {"at_s": time.monotonic(), "lag_s": metrics["m2pets_flush_lag_seconds"],
            "rows": metrics["m2pets_rows_written_total"], "commits": metrics["m2pets_commit_seconds_count"],
            "pets_out": total(metrics, "m2pets_pets_out"), "reports": total(metrics, "m2pets_reports_total"),
            **{name: usage(pid) for name, pid in pids.items()}}


def watch(server, games, pids, length_s):
    samples = [sample(server, pids)]
    print_at_s = start_s = samples[0]["at_s"]
    while samples[-1]["at_s"] - start_s < length_s and games.poll() is None:
        time.sleep(SAMPLE_EVERY_S)
        samples.append(sample(server, pids))
        if samples[-1]["at_s"] >= print_at_s:
            memory = ", ".join(f"{name} {samples[-1][name][0]:.1f} MiB" for name in pids)
            print(f"minute {(print_at_s - start_s) / 60:.0f}: {samples[-1]['pets_out']:.0f} pets out, {memory}",
                  flush=True)
            print_at_s += PRINT_EVERY_S
    return samples


def percentile(counts_by_ms, share):
    times_ms, counts = zip(*counts_by_ms)
    return next(ms for ms, count in zip(times_ms, itertools.accumulate(counts)) if count >= share * sum(counts))


def answer_figures(result):
    answers = result["answers_by_ms"]
    answered = sum(count for _, count in answers)
    return {"paid_answered": answered, "paid_failed": result["counts"]["payments"] - answered,
            "paid_p50_ms": percentile(answers, 0.5), "paid_p99_ms": percentile(answers, 0.99),
            "paid_max_ms": percentile(answers, 1),
            # If this is more than a few, other programs were using the machine.
            "pulse_delay_p99_ms": percentile(result["pulses_by_delay_ms"], 0.99)}


def process_figures(samples, names):
    first, middle, last = samples[0], samples[len(samples) // 2], samples[-1]
    length_s = last["at_s"] - first["at_s"]
    figures = {"flush_lag_max_s": max(one["lag_s"] for one in samples), "reports": last["reports"],
               "pets_out_min": min(one["pets_out"] for one in samples),
               **{f"{key}_per_s": (last[key] - first[key]) / length_s for key in ("rows", "commits")}}
    for name in names:
        # From the middle, since the cache first fills with those who have left in the last ten minutes.
        figures.update({f"{name}_memory_mib": last[name][0], f"{name}_memory_growth": last[name][0] / middle[name][0],
                        f"{name}_cores": (last[name][1] - first[name][1]) / length_s})
    return figures


def soak(minutes=30, players=10_000):
    length_s = minutes * 60
    with running_server(players * STORED_PER_ONLINE * PETS_EACH) as server, subprocess.Popen(
            command_line("soak", server.folder.config_file, server.stored, players, length_s),
            stdout=subprocess.PIPE) as games:
        try:
            games.stdout.readline()
            pids = {"db": server.db.pid, "games": games.pid, "mariadb": server.sql.pid}
            samples = watch(server, games, pids, length_s)
            printed = games.stdout.read()
        finally:
            games.terminate()
    if not printed:
        sys.exit("bench-soak failed")
    result = json.loads(printed)
    for reason, count in result["refusals"].items():
        print(f"refused {count} times: {reason}")
    rates = {f"{name}_per_s": count / length_s for name, count in result["counts"].items()}
    return publish({**rates, **answer_figures(result), **process_figures(samples, pids)}, TARGETS, "soak.json")


if __name__ == "__main__":
    sys.exit(0 if soak(*map(int, sys.argv[2:])) else 1)
