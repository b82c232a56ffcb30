"""An Oblivion pet looks like its monster. Only an NPC can bear a name, so each monster gets an NPC row as its twin.

The core finds a twin by its row's name. A client knows only vnums, so the usual twin's vnum follows from its monster's,
and a client can be merged without the server's proto.
"""
import itertools
import re
from typing import Optional

from m2pets.merge.table import Row, Table

_USUAL_MONSTERS = range(1, 20000)  # stock NPCs and pets lie above
_USUAL_OFFSET = 40000
_SPARE = range(_USUAL_OFFSET + _USUAL_MONSTERS.stop, 65536)  # most trees send a vnum in 16 bits
_NAME = re.compile(rb"m2pets_of_(\d+)")


def twin_name(monster: int) -> bytes:
    return b"m2pets_of_%d" % monster


def usual_twin(monster: int) -> Optional[int]:
    return monster + _USUAL_OFFSET if monster in _USUAL_MONSTERS else None


def monsters_in(proto: Table) -> dict[int, Row]:
    return {row.first_vnum: row for row in proto.rows if b"MONSTER" in (row.cell(3), row.cell(4))}


def choose_twins(proto: Table, reserved: set[int]) -> dict[int, int]:
    """By monster. A twin that the owner has written or changed is kept. A monster lacks one if no vnum is left."""
    twins = {int(named[1]): row.first_vnum for row in proto.rows if (named := _NAME.fullmatch(row.cell(1)))}
    free = {vnum for vnum in _SPARE if vnum not in reserved and proto.row(vnum) is None}
    for monster in sorted(set(monsters_in(proto)) - set(twins)):
        usual = usual_twin(monster)
        if usual and usual not in reserved and proto.row(usual) is None:
            twins[monster] = usual
        elif free:
            start = monster % len(_SPARE)  # so that a new monster seldom moves another's twin
            twins[monster] = next(vnum for vnum in itertools.chain(_SPARE[start:], _SPARE[:start]) if vnum in free)
            free.remove(twins[monster])
    return twins
