"""Finds the Python packages as the `m2pets` launcher does: through the build folder, which M2PETS_BUILD names."""
import os
import sys
from pathlib import Path

import pytest

SHARE = Path(os.environ.get("M2PETS_BUILD", Path(__file__).parents[1] / "build")).resolve() / "share/m2pets"
sys.path[:0] = [str(SHARE / "tools"), str(SHARE / "client_patch")]


@pytest.fixture(params=["2.7", "3"])
def client_python(request):
    """Each Python that a game client may have."""
    if request.param == "3":
        return sys.executable
    program = SHARE.parents[1] / "python27/bin/python2.7"
    if not program.exists():
        pytest.skip("Python 2.7 is not installed: `make python27` does that, with micromamba")
    return str(program)
