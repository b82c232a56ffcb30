"""A quick batch of `make simulate`, and proof that its auditor notices each safeguard's absence."""
import re
import subprocess

import pytest

from m2pets.layout import BIN


def simulate(*arguments):
    return subprocess.run([BIN / "m2pets-simulate", *map(str, arguments)], capture_output=True, text=True, timeout=600)


def test_a_batch_of_crashes_breaks_no_promise_and_covers_every_remedy():
    done = simulate("--crashes", 5000)
    assert done.returncode == 0, done.stdout[-5000:]
    counts = {what: int(count) for count, what in re.findall(r"^ *(\d+)  (.+)$", done.stdout, re.MULTILINE)}
    assert counts["crashes"] >= 5000
    for what in ("committed hatch", "committed evolve", "committed upgrade", "committed box", "committed unbox",
                 "committed repair", "committed recover", "cancelled", "late EXP", "reported yang_unpaid",
                 "reported items_unsettled", "reported journal_behind", "committed earn_token", "committed adopt",
                 "committed hand_back", "committed train", "committed reset_points", "committed give_exp",
                 "committed errand to move", "committed errand to reissue", "committed errand to bring_back",
                 "committed errand to grant", "committed errand to set", "committed capture",
                 "committed christen", "committed dress", "committed undress", "committed petskill",
                 "committed lower_level", "committed run_away"):
        assert counts[what] >= 10, what


@pytest.mark.parametrize("guard, violation", [
    ("lease", "more EXP was lost than promised"),
    ("key_change", "an item that it has left still fits it"),
    ("key_change", "has a working token too many"),
    ("reservation", "two intents made its version"),
    ("settlement", "where his results come to"),
])
def test_the_auditor_notices_a_missing_safeguard(guard, violation):
    """Any change to the module changes what a seed plays, so it goes on through seeds until one shows it."""
    batches = (simulate("--first-seed", seed, "--crashes", 500, "--keep-going", "--without", guard)
               for seed in range(1, 3000, 100))
    assert any(violation in done.stdout and done.returncode == 1 for done in batches)


def test_a_failure_prints_a_trace_and_a_seed_that_replays_it_exactly():
    failed = simulate("--without", "settlement")
    *trace, verdict = failed.stdout.splitlines()
    replayed = simulate(*verdict.partition("Replay it with: m2pets-simulate ")[2].split())
    assert (failed.returncode, replayed.returncode) == (1, 1)
    assert replayed.stdout.splitlines()[-len(trace):] == trace
    assert "is killed" in replayed.stdout and len(trace) > 50 and trace[-1].startswith("Violation: ")
