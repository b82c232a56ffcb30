"""What a real m2pets-db does over its link, against plain SQL in the same database."""
from statistics import median

from programs import bench
from server import running_server
from shell_figures import shell_figures

TARGETS = {
    "flush_vs_replace": (25, "or more"),
    "paid_vs_single_commit": (8, "or more"),
    "login_vs_query_per_pet": (4, "or more"),
    "cache_bytes_per_pet": (512, "or less"),
    "start_growth_10x": (1.5, "or less"),
}

FEW_PETS = 1_000
STORED_PETS = 100_000
ONLINE = 10_000
STORM = 5_000
STARTS = 9


def measure(server, workload, players):
    return bench("db", server.folder.config_file, workload, server.stored, players, server.db.pid)[0]


def race(server, ours, baseline, players, rounds):
    """They take turns, so that the machine's moods reach both."""
    rates = {baseline: [], ours: []}
    for _ in range(rounds):
        server.restart_db()
        for workload, seen in rates.items():
            seen.append(measure(server, workload, players))
    return {**{f"{workload}_per_s": median(seen) for workload, seen in rates.items()},
            f"{ours}_vs_{baseline}": median(rates[ours]) / median(rates[baseline])}


def start_s(server):
    return median(server.restart_db() for _ in range(STARTS))


def figures():
    with running_server(FEW_PETS) as server:
        shell = shell_figures(server, "1k")
    with running_server(STORED_PETS) as server:
        found = {"cache_bytes_per_pet": measure(server, "memory", server.stored)}
        found.update(race(server, "login", "query_per_pet", STORM, rounds=7))
        found.update(race(server, "flush", "replace", ONLINE, rounds=3))
        found.update(race(server, "paid", "single_commit", ONLINE, rounds=3))
        few_s = start_s(server)
        server.fill_up_to(10 * STORED_PETS)
        many_s = start_s(server)
        shell.update(shell_figures(server, "1m"))
    return {**found, "start_s_100k": few_s, "start_s_1m": many_s, "start_growth_10x": many_s / few_s, **shell}
