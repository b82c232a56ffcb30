"""Finds the Python packages as the `m2pets` launcher does: through the build folder, which M2PETS_BUILD names."""
import os
import sys
from pathlib import Path

SHARE = Path(os.environ.get("M2PETS_BUILD", Path(__file__).parents[1] / "build")).resolve() / "share/m2pets"
sys.path[:0] = [str(SHARE / "tools"), str(SHARE / "client_patch")]
