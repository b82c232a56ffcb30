"""Rows for item_proto.txt, mob_proto.txt and their names files. Each is a clone, so any set of columns will do."""
import re
import unicodedata
from typing import Iterable, NamedTuple, Optional, Union

from m2pets.errors import Failure
from m2pets.merge.draft import Draft
from m2pets.merge.rules import Item, Mob, look_alikes
from m2pets.merge.server.twins import choose_twins, monsters_in, twin_name
from m2pets.merge.table import Row, Table, plain

_YANG_MAX = 2_000_000_000
_STAYS_HELD = ("ANTI_DROP", "ANTI_PKDROP")
_STAYS_OWNED = (*_STAYS_HELD, "ANTI_GIVE", "ANTI_MYSHOP")
_STAYS_IN_THE_BAG = (*_STAYS_OWNED, "ANTI_SELL", "ANTI_SAFEBOX", "ANTI_STACK")
# Each of these is the key to a pet.
_KEY_FLAGS = {"seal": _STAYS_IN_THE_BAG, "token": _STAYS_IN_THE_BAG, "box": (*_STAYS_HELD, "ANTI_SELL", "ANTI_STACK")}
_NEVER_DRAGGED_ONTO_A_SEAL = ("material", "chest", "token", "lure", "necklace")
_LIMIT = re.compile(rb"(LIMIT_\w+|LEVEL|STR|DEX|INT|CON|PC_BANG|REAL_TIME\w*|TIMER_BASED_ON_WEAR)")
_NO_FOLDER = (b"", b"0", b"NONE")
_TALKS = b"2"
_STOCK_PETS = 34001


class Proto(NamedTuple):
    rows: Table
    names: list[Table]  # one for each language


def _own_name(vnum: int) -> bytes:
    """For the proto's own name column, which drop tables refer to and players never see."""
    return f"m2pets_{vnum}".encode()


def _letters(name: bytes) -> bytes:
    return re.sub(rb"[\s'_-]", b"", name.lower())


def _is_same_thing(proto: Proto, row: Row, thing: Union[Item, Mob]) -> bool:
    rows = [row, *filter(None, (table.row(thing.vnum) for table in proto.names))]
    return row.cell(1) == _own_name(thing.vnum) or any(
        _letters(named.cell(1)) == _letters(thing.name.encode()) for named in rows)


def _describe(proto: Proto, row: Row, vnum: int) -> str:
    named = next(filter(None, (table.row(vnum) for table in proto.names)), row)
    return f"{named.cell(1).decode(errors='replace')} ({proto.rows.place_of(row)})"


def _encoded_name(draft: Draft, table: Table, name: str) -> bytes:
    name = " ".join(name.replace('"', "'").split())
    if name.isascii() or (not table.content.isascii() and "\ufffd" not in table.content.decode(errors="replace")):
        return name.encode()
    note = f"{table.file} is not known to be UTF-8, so its new names are in plain ASCII. You may edit them."
    if note not in draft.notes:
        draft.notes.append(note)
    return unicodedata.normalize("NFKD", name).encode("ascii", "ignore").strip() or b"?"


def _add_names(draft: Draft, proto: Proto, thing: Union[Item, Mob]) -> None:
    for table in proto.names:
        if table.row(thing.vnum) is None:
            table.add(thing.vnum, [_encoded_name(draft, table, thing.name)])


def _nearest(rows: Iterable[Row], vnum: int) -> Row:
    return min(rows, key=lambda row: abs(row.first_vnum - vnum))


def _cleared(cell: bytes) -> bytes:
    """Without the neighbour's prices, limits, bonuses and values."""
    if plain(cell).startswith(b"APPLY_"):
        return b"APPLY_NONE"
    return b"LIMIT_NONE" if _LIMIT.fullmatch(plain(cell)) else b"0" if plain(cell)[:1].isdigit() else cell


def _anti_flags(item: Item) -> tuple[str, ...]:
    flags = (*_KEY_FLAGS.get(item.use, ()), *(() if item.tradeable else _STAYS_OWNED),
             *(("ANTI_STACK",) if item.stack_max == 1 else ()))
    return tuple(dict.fromkeys(flags))


def _item_cells(template: Row, type_column: int, item: Item) -> list[bytes]:
    """After the type come subtype, size, anti-flags, flags, wear, immunities and price, in every tree."""
    flags = ["ITEM_STACKABLE"] * (item.stack_max > 1) + ["LOG"] * (item.use in _KEY_FLAGS)
    flags += ["ITEM_APPLICABLE"] * (item.use not in _NEVER_DRAGGED_ONTO_A_SEAL)
    own = ["1", " | ".join(_anti_flags(item)) or "NONE", " | ".join(flags) or "NONE", "NONE", "NONE",
           str(min(item.shop_yang, _YANG_MAX))]
    cells = [_cleared(cell) for cell in template.cells]
    cells[type_column - 1] = _own_name(item.vnum)
    cells[type_column + 2:type_column + 2 + len(own)] = [cell.encode() for cell in own]
    return cells[1:]


def _check_present_item(draft: Draft, proto: Proto, row: Row, item: Item) -> None:
    described = f"item {item.vnum}, {item.name} in the rules, is {_describe(proto, row, item.vnum)}"
    words = set(re.findall(r"\w+", b" ".join(row.cells).decode("latin-1")))
    lacking = [flag for flag in _KEY_FLAGS.get(item.use, ()) if flag not in words]
    if not _is_same_thing(proto, row, item):
        draft.clash(f"item:{item.vnum}", f"{described}. Change the vnum in items.csv, or accept the row as it is.")
    elif lacking:
        draft.clash(f"item:{item.vnum}", f"{described}, where it lacks {', '.join(lacking)}. Add those to the row.")


def own_items(items: list[Item]) -> list[Item]:
    """A material among the pets' own vnums is ours. Any other is the server's, whatever it is called there."""
    own_thousands = {item.vnum // 1000 for item in items if item.use in ("egg", "seal", "box", "skill_book")}
    return [item for item in items if item.use != "material" or item.vnum // 1000 in own_thousands]


def add_items(draft: Draft, proto: Proto, items: list[Item]) -> None:
    table = proto.rows
    quest_items = [(row, column) for row in table.rows for column in (2, 3)
                   if row.cell(column) == b"ITEM_QUEST" and len(row.cells) > column + 8]
    if not quest_items:
        raise Failure(f"{table.file} has no row of the type ITEM_QUEST, in its third column, to clone.")
    type_column = quest_items[0][1]
    width = max(len(row.cells) for row, _ in quest_items)
    templates = [row for row, column in quest_items if column == type_column and len(row.cells) == width]
    own = set(own_items(items))
    for item in items:
        row = table.row(item.vnum)
        is_servers = item not in own
        if row is None:
            table.add(item.vnum, _item_cells(_nearest(templates, item.vnum), type_column, item))
            if is_servers:
                draft.notes.append(f"{table.file} lacked the material {item.vnum}, {item.name}. Let something drop it.")
        elif not is_servers:
            _check_present_item(draft, proto, row, item)
        if row is None or row.cell(type_column - 1) == _own_name(item.vnum):
            _add_names(draft, proto, item)


def _mob_template(table: Table, vnum: int, is_pet: bool) -> Row:
    """A pet takes after one that walks and has motions, a quest's NPC after one that stands and talks."""
    folder, click = table.column(12, b"FOLDER"), table.column(13, b"ON_CLICK", b"ONCLICK")
    npcs = [row for row in table.rows if b"NPC" in (row.cell(3), row.cell(4))]
    if not npcs:
        raise Failure(f"{table.file} has no row of the type NPC, in its fourth column, to clone.")
    standing = [row for row in npcs if any(b"NOMOVE" in cell for cell in row.cells)]
    if is_pet:
        suited = [row for row in npcs if row not in standing and row.cell(folder) not in _NO_FOLDER]
    else:
        suited = [row for row in standing if row.cell(click) == _TALKS and row.cell(folder - 1) in (b"", b"0")]
    return _nearest(suited or npcs, vnum)


def _mob_cells(table: Table, name: bytes, template: Row, look_alike: Optional[Row]) -> list[bytes]:
    """A pet takes the folder of the mob that it looks like, whose motions tell the server how fast it runs."""
    cells, folder = list(template.cells), table.column(12, b"FOLDER")
    can_run = look_alike is not None and not any(b"NOMOVE" in cell for cell in look_alike.cells)
    if look_alike and can_run and look_alike.cell(folder) not in _NO_FOLDER and folder < len(cells):
        cells[folder] = look_alike.cells[folder]
    return [name, *cells[2:]]


def _twin_rows(draft: Draft, table: Table, reserved: set[int]) -> dict[int, list[bytes]]:
    monsters, twins = monsters_in(table), choose_twins(table, reserved)
    draft.twins.update(twins)
    if lacking := len(set(monsters) - set(twins)):
        draft.notes.append(f"{table.file} has no vnum left for the twins of {lacking} monsters. Caught with a "
                           "necklace, those look like standard pets.")
    template = _mob_template(table, _STOCK_PETS, is_pet=True)
    return {twin: _mob_cells(table, twin_name(monster), template, monsters[monster])
            for monster, twin in twins.items() if table.row(twin) is None}


def add_mobs(draft: Draft, proto: Proto, pets: list[Mob], npcs: list[Mob]) -> None:
    table, stock = proto.rows, look_alikes()
    added = _twin_rows(draft, table, {mob.vnum for mob in (*pets, *npcs)})
    for mob in sorted([*pets, *npcs]):
        row, is_pet = table.row(mob.vnum), mob not in npcs
        if row is None:
            added[mob.vnum] = _mob_cells(table, _own_name(mob.vnum), _mob_template(table, mob.vnum, is_pet),
                                         table.row(stock.get(mob.vnum, 0)) if is_pet else None)
        elif not _is_same_thing(proto, row, mob) or b"NPC" not in (row.cell(3), row.cell(4)):
            draft.clash(f"mob:{mob.vnum}", f"mob {mob.vnum}, the NPC {mob.name}, is {_describe(proto, row, mob.vnum)}. "
                        f"Change the vnum in {'quest/' if mob in npcs else 'the rules'}, or accept the row as it is.")
        if row is None or row.cell(1) == _own_name(mob.vnum):
            _add_names(draft, proto, mob)
    for vnum, cells in sorted(added.items()):
        table.add(vnum, cells)
