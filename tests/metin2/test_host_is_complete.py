"""Our own build cannot compile the host for real trees, so nothing else would notice that it has fallen behind Host."""
import re
from pathlib import Path

GAME = Path(__file__).parents[2] / "game"


def test_the_host_for_real_trees_overrides_all_of_host():
    declared = set(re.findall(r"virtual [^;(~]*?(\w+)\(", (GAME / "pets/host.h").read_text()))
    tree = "".join(file.read_text() for file in (GAME / "metin2").rglob("*.h"))
    assert len(declared) > 40
    assert declared - set(re.findall(r"(\w+)\([^;{}()]*\)\s*override", tree)) == set()
