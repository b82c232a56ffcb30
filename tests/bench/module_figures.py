"""What the module costs the game thread and the wire."""
import re

from programs import bench

TARGETS = {
    "bytes_per_kill": (3, "or less"),
    "idle_bytes_per_s": (0, "or less"),
    "kill_instructions": (500, "or less"),
    "kill_allocations": (0, "or less"),
    "pulse_p99_share": (0.025, "or less"),
    "pulse_growth_10x": (12, "or less"),
}

OWNERS = 5000
CYCLES = 20
PULSE_SECONDS = 120
PULSE_US = 40000
OWNERS_UNDER_CALLGRIND = 500
CYCLES_UNDER_CALLGRIND = 4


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


def pulse_figures():
    (few, _), (many, _) = bench("pulse", OWNERS, PULSE_SECONDS), bench("pulse", 10 * OWNERS, PULSE_SECONDS)
    return {
        "pulse_p99_share": few["p99_us"] / PULSE_US,
        "pulse_growth_10x": many["mean_us"] / few["mean_us"],
        "pulse_mean_us": few["mean_us"],
        "pulse_mean_us_10x": many["mean_us"],
    }


def figures():
    return {**kill_figures(), **pulse_figures()}
