"""The items and mobs that the rules need. Only m2pets-db reads rule files, so it is asked."""
import csv
import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any, NamedTuple, Optional

from m2pets.errors import Failure
from m2pets.layout import BIN
from m2pets.merge.release import RELEASE

_LOOKS = ("species", "companions", "skins", "tamed")


class Item(NamedTuple):
    vnum: int
    name: str
    use: str
    shop_yang: int
    stack_max: int
    tradeable: bool


class Mob(NamedTuple):
    vnum: int
    name: str
    looks_like: int = 0  # the stock mob whose model it borrows, if any


class Rules(NamedTuple):
    items: list[Item]  # by vnum, as are the pets
    pets: list[Mob]


def shipped_list(name: str) -> list[dict[str, str]]:
    with open(RELEASE / "client_patch/lists" / name, encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream))


def find_db_program() -> Optional[str]:
    places = (str(BIN), str(RELEASE / "build/bin"), os.environ.get("PATH", ""))
    return shutil.which("m2pets-db", path=os.pathsep.join(places))


def _printed_rules(folder: Path) -> Any:
    program = find_db_program()
    if program is None:
        raise Failure(f"--data needs m2pets-db, which reads the rules, in {RELEASE / 'build/bin'} or on the PATH, and "
                      "so do a client's packs. Build it as docs/merging.md says. Source folders need nothing built.")
    done = subprocess.run([program, "print-rules", "--", str(folder)], capture_output=True, encoding="utf-8",
                          errors="replace", stdin=subprocess.DEVNULL)
    if done.returncode != 0:
        raise Failure(f"{program} cannot read the rules in {folder}:\n{(done.stdout + done.stderr).rstrip()}")
    printed = json.loads(done.stdout)
    if "looks_like" not in printed:
        raise Failure(f"{program} is from an older release. Build it again.")
    return printed


def load_rules(folder: Path) -> Rules:
    """The column looks_like may be left out. A shipped pet then keeps its shipped look."""
    printed = _printed_rules(folder)
    names = {vnum: species["name"] for table in _LOOKS for species in printed[table] for vnum in species["mob_vnums"]}
    looks = dict(printed["looks_like"])
    if set(names) - set(looks):
        looks = {**dict(_printed_rules(RELEASE / "rules")["looks_like"]), **looks}
    pets = [Mob(vnum, name, looks.get(vnum, 0)) for vnum, name in sorted(names.items())]
    return Rules([Item(*(item[field] for field in Item._fields)) for item in printed["items"]], pets)
