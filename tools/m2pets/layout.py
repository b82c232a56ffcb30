"""Where things are. This package is imported from share/m2pets/tools, which in a build folder is a link."""
import os
from pathlib import Path

SHARE = Path(__file__).parents[2]
BIN = SHARE.parents[1] / "bin"
_TOP = Path(__file__).resolve().parents[2]
IS_CHECKOUT = (_TOP / "CMakeLists.txt").exists()
# Not ~/.local/share/m2pets, which is where PREFIX=~/.local puts the program's own files.
_STATE = Path(os.environ.get("XDG_STATE_HOME") or os.path.expanduser("~/.local/state"))
DEFAULT_DATA = _TOP / "var" if IS_CHECKOUT else _STATE / "m2pets"


def languages() -> list[str]:
    return sorted(file.stem.removeprefix("m2pets_") for file in SHARE.glob("client_patch/m2pets_*.txt"))
