"""A few seconds of `make crashtest`."""
import subprocess
import sys
from pathlib import Path

from meter import Kill, Meter


def test_bots_survive_a_few_faults_and_the_audit_notices_planted_losses():
    done = subprocess.run(
        [sys.executable, Path(__file__).with_name("run.py"), "crashes", "--bots=8", "--channels=2", "--faults=4",
         "--pause-s=0.05", "--brief", "--plant"], capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "10 of 10 planted losses" in done.stdout


def test_the_meter_names_the_lost_kills_and_takes_the_newest_back_as_late():
    meter = Meter()
    meter.kept = [Kill(1, at_s) for at_s in range(5)]
    meter.read(2)
    assert [kill.at_s for kill in meter.lost] == [2, 3, 4]
    meter.read(4)
    assert ([kill.at_s for kill in meter.lost], meter.came_late, meter.doubled) == ([2], 2, 0)
    meter.read(6)
    assert meter.doubled == 1
