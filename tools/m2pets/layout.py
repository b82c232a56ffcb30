"""Where things are. This package is imported from share/m2pets/tools, which in a build folder is a link."""
from pathlib import Path

SHARE = Path(__file__).parents[2]
BIN = SHARE.parents[1] / "bin"
DEFAULT_DATA = Path(__file__).resolve().parents[2] / "var"
