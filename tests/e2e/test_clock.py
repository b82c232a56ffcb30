"""The pet clock on real processes."""
import contextlib
import datetime
import subprocess
import time

import pytest

from db_process import frozen
from driver import DAY_S, Console, eventually, m2pets, processes_in
from sql_server import sql
from test_store import forget_cache
from test_support import doctor, pet

SLACK_S = 4  # the hands are told in whole seconds, and run on for two after the last ping
# Adds the seconds in a file to the date that our programs see. libfaketime would also stop their late timers.
WALL_CLOCK_C = """
#define _GNU_SOURCE
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

int clock_gettime(clockid_t clock, struct timespec* now) {
    const int result = syscall(SYS_clock_gettime, clock, now);
    if (clock != CLOCK_REALTIME || strncmp(program_invocation_short_name, "m2pets-", 7) != 0) return result;
    long offset_s = 0;
    FILE* file = fopen(OFFSET_FILE, "r");
    if (fscanf(file, "%ld", &offset_s) == 1) now->tv_sec += offset_s;
    fclose(file);
    return result;
}

time_t time(time_t* copy) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return copy ? *copy = now.tv_sec : now.tv_sec;
}
"""


@pytest.fixture
def step_wall_clock(tmp_path, monkeypatch):
    """Name it before the server's fixture."""
    file, library = tmp_path / "offset_s", tmp_path / "wall_clock.so"

    def step(days):
        file.with_suffix(".new").write_text(str(days * DAY_S))
        file.with_suffix(".new").replace(file)

    step(0)
    subprocess.run(["gcc", "-shared", "-fPIC", f'-DOFFSET_FILE="{file}"', "-o", library, "-xc", "-"],
                   input=WALL_CLOCK_C, text=True, check=True)
    monkeypatch.setenv("LD_PRELOAD", str(library))
    return step


def life_hand_s(folder):
    return int(sql(folder, "SELECT life_s FROM m2pets_clock")[0][0])


def let_life_run(folder, seconds):
    until_s = life_hand_s(folder) + seconds
    assert eventually(lambda: life_hand_s(folder) >= until_s)


def give_life(folder, start_s, end_s):
    times = (datetime.datetime.fromtimestamp(at, datetime.timezone.utc).isoformat() for at in (start_s, end_s))
    return pet(folder, "give-life", "--from", next(times), "--to", next(times))["life_given_s"]


def test_a7_steps_of_the_wall_clock_and_a_long_downtime_cost_nothing(step_wall_clock, running, gm):
    gm.hatch("Crate")
    gm.use_new("transport_box", "Crate")
    gm.ok("/pet grant_to Alice poring Jelly", "summon Jelly")
    start_s, before = time.monotonic(), gm.pet()

    def check(console):
        let_life_run(running, 2)
        bongo, box, jelly = (console.pet(name) for name in ("Bongo", "Crate", "Jelly"))
        most_s = time.monotonic() - start_s + SLACK_S
        assert 0 <= before["life_s"] - bongo["life_s"] <= most_s and 0 <= bongo["age_s"] - before["age_s"] <= most_s
        assert 30 * DAY_S - 60 - most_s <= box["box_left_s"] <= 30 * DAY_S
        assert jelly["summoned"] and jelly["fullness"] > 50

    for days in (40, -40, 0):
        step_wall_clock(days)
        check(gm)
    gm.ok("logout")
    assert m2pets("down", "--data", running.path).returncode == 0
    step_wall_clock(90)
    assert m2pets("up", "--data", running.path).returncode == 0
    with Console("--data", running.path) as console:
        console.ok("as Alice")
        check(console)
        assert console.pet()["life_s"] < before["life_s"]
        assert doctor(running) == (0, [], {}) and sql(running, "SELECT * FROM m2pets_leftover") == []
        console.ok("unbox Crate")
    assert pet(running, "history", 2)["history"][-1]["at_s"] > time.time() + 89 * DAY_S  # the step was real


def test_a7_a_paused_machine_stops_life_and_a_paused_core_only_that_of_its_players(running, gm):
    processes = processes_in(running.path)
    start_s, life_s = time.monotonic(), gm.pet()["life_s"]
    with contextlib.ExitStack() as pause:
        for pid in processes.values():
            pause.enter_context(frozen(pid))
        time.sleep(8)
    let_life_run(running, 1)
    assert life_s - gm.pet()["life_s"] <= time.monotonic() - start_s - 8 + SLACK_S

    start_s, life_s = time.monotonic(), gm.pet()["life_s"]
    with frozen(processes["channel-1"]):
        let_life_run(running, 8)
    let_life_run(running, 2)
    assert life_s - gm.pet()["life_s"] <= time.monotonic() - start_s - 8 + SLACK_S


def test_life_is_given_back_once_also_to_a_pet_whose_death_was_noticed(running, gm):
    start_s = int(time.time())
    gm.ok("/pet life_s 3")
    assert eventually(lambda: gm.pet()["dead"])
    gm.ok("channel 2")
    age_s, end_s = gm.pet()["age_s"], int(time.time())
    let_life_run(running, SLACK_S)
    assert 0 < give_life(running, start_s, end_s) <= end_s - start_s + SLACK_S
    assert eventually(lambda: gm.pet()["age_s"] > age_s)
    forget_cache(running)
    assert give_life(running, start_s, end_s) == 0
    assert m2pets("pet", "give-life", "--data", running.path, "--from", "2020-01-01", "--to", "2999-01-01").returncode
