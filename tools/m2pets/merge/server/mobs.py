"""Rows for mob_proto.txt: pets, twins and the quests' NPCs. Each is a clone, so any set of columns will do."""
from typing import Optional

from m2pets.errors import Failure
from m2pets.merge.draft import Draft
from m2pets.merge.rules import Mob
from m2pets.merge.server.motions import RUN_SPEED_MIN, Motions
from m2pets.merge.server.names import Proto, own_name
from m2pets.merge.server.twins import choose_twins, monsters_in, twin_name
from m2pets.merge.table import Row, Table, nearest

_NO_FOLDER = (b"", b"0", b"NONE")
_TALKS = b"2"
_FIRST_STOCK_PET = 34001
_STOCK_COLUMNS, _STOCK_COLOUR_COLUMN = 71, 54


def _is_npc(row: Row) -> bool:
    return b"NPC" in (row.cell(3), row.cell(4))


def _stands_still(row: Row) -> bool:
    return any(b"NOMOVE" in cell for cell in row.cells)


class _Clones:
    def __init__(self, table: Table, motions: Optional[Motions]) -> None:
        self._motions = motions
        self._folder = table.column(12, b"FOLDER")
        self._click = table.column(13, b"ON_CLICK", b"ONCLICK")
        self._npcs = list(filter(_is_npc, table.rows))
        if not self._npcs:
            raise Failure(f"{table.file} has no row of the type NPC, in its fourth column, to clone.")
        self._pet = nearest(list(filter(self._has_legs, self._npcs)) or self._npcs, _FIRST_STOCK_PET)
        usual_colour = _STOCK_COLOUR_COLUMN if len(self._pet.cells) == _STOCK_COLUMNS else 0
        # What a client draws a model by.
        self._look_columns = {table.column(usual_colour, b"MOB_COLOR", b"MOBCOLOR", b"MONSTER_COLOR"),
                              table.column(0, b"SCALE", b"SCALE_PCT", b"SCALEPCT", b"SCALE_PERCENT")} - {0}
        self._spare_folder = (motions and motions.spare_folder()) or self._pet.cell(self._folder)

    def quest_npc(self, vnum: int) -> list[bytes]:
        """It takes after one that stands and talks, and belongs to no empire."""
        suited = [row for row in self._npcs if _stands_still(row) and row.cell(self._click) == _TALKS
                  and row.cell(self._folder - 1) in (b"", b"0")]
        return [own_name(vnum), *nearest(suited or self._npcs, vnum).cells[2:]]

    def pet(self, name: bytes, look_alike: Optional[Row]) -> list[bytes]:
        cells = dict(enumerate(self._pet.cells))
        cells[self._folder] = self._spare_folder
        if look_alike:
            cells.update((column, look_alike.cell(column)) for column in self._look_columns)
            if self._has_legs(look_alike) and self.keeps_up(look_alike):
                cells[self._folder] = look_alike.cell(self._folder)
        return [name, *(cells[column] for column in range(2, len(self._pet.cells)))]

    def keeps_up(self, row: Row) -> bool:
        """Where the motions cannot be read, only a monster's are trusted: some stock pets' are broken."""
        return self._motions.keeps_up(row.cell(self._folder)) if self._motions else not _is_npc(row)

    def _has_legs(self, row: Row) -> bool:
        return not _stands_still(row) and row.cell(self._folder) not in _NO_FOLDER


def _twin_rows(draft: Draft, proto: Proto, clones: _Clones, twins: dict[int, int]) -> dict[int, list[bytes]]:
    table, monsters = proto.rows, monsters_in(proto.rows)
    if lacking := len(set(monsters) - set(twins)):
        draft.notes.append(f"{table.file} has no vnum left for the twins of {lacking} monsters. Caught with a "
                           "necklace, those look like standard pets.")
    for monster, twin in twins.items():
        proto.name(twin, monsters.get(monster) or "Pet")
    return {twin: clones.pet(twin_name(monster), monsters[monster])
            for monster, twin in twins.items() if table.row(twin) is None}


def add_mobs(draft: Draft, proto: Proto, pets: list[Mob], npcs: list[Mob], motions: Optional[Motions]) -> None:
    table, clones = proto.rows, _Clones(proto.rows, motions)
    twins = choose_twins(table, {mob.vnum for mob in (*pets, *npcs)})
    draft.twins.update(twins)
    added = _twin_rows(draft, proto, clones, twins)
    for mob in sorted([*pets, *npcs]):
        row = table.row(mob.vnum)
        if row is None:
            added[mob.vnum] = (clones.quest_npc(mob.vnum) if mob in npcs else
                               clones.pet(own_name(mob.vnum), table.row(mob.looks_like)))
        elif not proto.is_same_thing(row, mob) or not _is_npc(row):
            draft.clash(f"mob:{mob.vnum}", f"mob {mob.vnum}, the NPC {mob.name}, is {proto.describe(row, mob.vnum)}. "
                        f"Change the vnum in {'quest/' if mob in npcs else 'the rules'}, or accept the row as it is.")
        if row is None or row.cell(1) == own_name(mob.vnum):
            proto.name(mob.vnum, mob.name)
    for vnum, cells in sorted(added.items()):
        table.add(vnum, cells)
    for row in filter(None, map(table.row, sorted({*(pet.vnum for pet in pets), *twins.values()}))):
        if motions and not clones.keeps_up(row):
            draft.clash(f"slow:{row.first_vnum}", f"the pet {proto.describe(row, row.first_vnum)} has no folder that "
                        f"runs {RUN_SPEED_MIN} units a second, so it cannot follow its owner. Change its folder, or "
                        "delete the row, and the merge writes a new one.")
