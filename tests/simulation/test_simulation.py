"""A quick batch of `make simulate`, and a check that its planted faults still fit the sources."""
import re
import subprocess

import plant
from m2pets.layout import BIN
from planted_faults import FAULTS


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
                 "committed lower_level", "committed run_away", "blows of companions", "kills by companions",
                 "audited EXP of a growth pet", "audited EXP of a tamed pet", "audited EXP of a companion pet",
                 "payments that the host ignored", "filled boxes that changed hands", "rows that MySQL refused",
                 "wipes of some of the host's tables", "restores of the host's tables",
                 "deletions whose id is used again", "renames"):
        assert counts[what] >= 10, what


def test_every_planted_fault_still_fits_its_source():
    names = [fault.name for faults in FAULTS.values() for fault in faults]
    planted = [name for path in FAULTS for name in re.findall(r'is_planted\("(\w+)"\)', plant.with_faults(path))]
    assert sorted(planted) == sorted(set(names)) and len(names) >= 20


def test_a_seed_replays_exactly():
    first, second = simulate("--replay", 7), simulate("--replay", 7)
    assert first.stdout == second.stdout and "is killed" in first.stdout
