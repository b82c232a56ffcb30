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


def companion_figures():
    (few, _), (many, _) = (bench("companions", owners, "fight") for owners in (200, 2000))
    idle, _ = bench("companions", 200, "idle")
    return {
        "companion_pulse_us_200": few["pulse_us"],
        "companion_pulse_us_2000": many["pulse_us"],
        "companion_growth_10x": many["pulse_us"] / few["pulse_us"],
        "companion_idle_bytes_per_s": idle["client_bytes"] / idle["seconds"] / 200,
    }


def figures():
    return {**kill_figures(), **companion_figures()}
