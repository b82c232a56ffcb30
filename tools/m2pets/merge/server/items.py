"""Rows for item_proto.txt. Each is a clone, so any set of columns will do."""
import re

from m2pets.errors import Failure
from m2pets.merge.draft import Draft
from m2pets.merge.rules import Item
from m2pets.merge.server.names import Proto, own_name
from m2pets.merge.table import Row, nearest, plain

_YANG_MAX = 2_000_000_000
_STAYS_HELD = ("ANTI_DROP", "ANTI_PKDROP")
_STAYS_OWNED = (*_STAYS_HELD, "ANTI_GIVE", "ANTI_MYSHOP")
_STAYS_IN_THE_BAG = (*_STAYS_OWNED, "ANTI_SELL", "ANTI_SAFEBOX", "ANTI_STACK")
# Each of these is the key to a pet. game/metin2/tree/item_rows.h asks the same of the rows that a core has loaded.
_KEY_FLAGS = {"seal": _STAYS_IN_THE_BAG, "token": _STAYS_IN_THE_BAG, "box": (*_STAYS_HELD, "ANTI_SELL", "ANTI_STACK")}
# With these the host removes a key, saves it late or never, or stacks two pets into one.
_BARRED_FROM_KEYS = ("REAL_TIME", "REAL_TIME_FIRST_USE", "TIMER_BASED_ON_WEAR", "ANTI_SAVE", "ITEM_STACKABLE",
                     "ITEM_SLOW_QUERY")
_NEVER_DRAGGED_ONTO_A_SEAL = ("chest", "token", "lure", "necklace")
# A client offers a drag for bit 14. Most trees call that bit STACKABLE, though it has nothing to do with stacks, and
# the others ITEM_APPLICABLE. The other word is then ignored, or sets a bit that nothing reads.
_DRAGGABLE = ("STACKABLE", "ITEM_APPLICABLE")
_LIMIT = re.compile(rb"(LIMIT_\w+|LEVEL|STR|DEX|INT|CON|PC_BANG|REAL_TIME\w*|TIMER_BASED_ON_WEAR)")
_SIZE_AFTER_TYPE = 2


def _cleared(cell: bytes) -> bytes:
    """Without the neighbour's prices, limits, bonuses and values."""
    if plain(cell).startswith(b"APPLY_"):
        return b"APPLY_NONE"
    return b"LIMIT_NONE" if _LIMIT.fullmatch(plain(cell)) else b"0" if plain(cell)[:1].isdigit() else cell


def _anti_flags(item: Item) -> tuple[str, ...]:
    flags = (*_KEY_FLAGS.get(item.use, ()), *(() if item.tradeable else _STAYS_OWNED),
             *(("ANTI_STACK",) if item.stack_max == 1 else ()))
    return tuple(dict.fromkeys(flags))


def _cells(template: Row, type_column: int, item: Item, is_own: bool) -> list[bytes]:
    """After the type come subtype, size, anti-flags, flags, wear, immunities and price, in every tree."""
    flags = ["LOG"] if item.use in _KEY_FLAGS else ["ITEM_STACKABLE"] * (item.stack_max > 1)
    flags += _DRAGGABLE * (is_own and item.use not in _NEVER_DRAGGED_ONTO_A_SEAL)
    own = ["1", " | ".join(_anti_flags(item)) or "NONE", " | ".join(flags) or "NONE", "NONE", "NONE",
           str(min(item.shop_yang, _YANG_MAX))]
    cells = [_cleared(cell) for cell in template.cells]
    cells[type_column - 1] = own_name(item.vnum)
    cells[type_column + _SIZE_AFTER_TYPE:type_column + _SIZE_AFTER_TYPE + len(own)] = [cell.encode() for cell in own]
    return cells[1:]


def _faults_of_key(row: Row, type_column: int, item: Item) -> list[str]:
    words = [word for cell in row.cells[type_column:] for word in re.findall(r"\w+", cell.decode("latin-1"))]
    faults = [f"has the type {row.cell(type_column).decode('latin-1')}"] * (row.cell(type_column) != b"ITEM_QUEST")
    faults += [f"has {word}" for word in _BARRED_FROM_KEYS if word in words]
    faults += [f"lacks {word}" for word in _KEY_FLAGS[item.use] if word not in words]
    # The host adds the flags' bits up, so a repeated word turns into the next one.
    return faults + [f"has {word} twice" for word in _KEY_FLAGS[item.use] if words.count(word) > 1]


def _check_present(draft: Draft, proto: Proto, row: Row, type_column: int, item: Item) -> None:
    described = f"item {item.vnum}, {item.name} in the rules, is {proto.describe(row, item.vnum)}"
    if item.use in _KEY_FLAGS and (faults := _faults_of_key(row, type_column, item)):
        draft.problems.append(f"Clash: {described}, where it {', '.join(faults)}. Your server could destroy that "
                              f"{item.use} or let it change hands. Delete the row, and the merge writes a safe one; or "
                              "change the vnum in items.csv.")
    elif not proto.is_same_thing(row, item):
        draft.clash(f"item:{item.vnum}", f"{described}. Change the vnum in items.csv, or accept the row as it is.")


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
        if row is None:
            table.add(item.vnum, _cells(nearest(templates, item.vnum), type_column, item, item in own))
            if item not in own:
                draft.notes.append(f"{table.file} lacked the material {item.vnum}, {item.name}, so it gets a row.")
        elif item in own:
            _check_present(draft, proto, row, type_column, item)
        if row is None or row.cell(type_column - 1) == own_name(item.vnum):
            proto.name(item.vnum, item.name)
