"""Runs each py27_*.py, a script of plain unittest cases, on both of the Pythons that game clients have."""
import subprocess
from pathlib import Path

import pytest

from m2pets.layout import SHARE

SCRIPTS = sorted(Path(__file__).parents[1].glob("*/py27_*.py"))


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)
def test_script(client_python, script):
    done = subprocess.run([client_python, "-B", script], env={"PYTHONPATH": str(SHARE / "client_patch")},
                          capture_output=True, text=True, errors="replace")
    assert done.returncode == 0 and "\nRan 0 " not in done.stderr, done.stderr
