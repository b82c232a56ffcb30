"""Rows for item_list.txt, itemdesc.txt and npclist.txt. Each borrows the art of a stock row in the same file, so none
names a file that the client lacks. A row that the owner has already is his art, and stays."""
from pathlib import Path

from m2pets.merge.client.languages import in_code_page, language_of
from m2pets.merge.draft import Draft
from m2pets.merge.rules import Item, Rules, shipped_list
from m2pets.merge.search import file_named
from m2pets.merge.server.data import quest_npcs
from m2pets.merge.server.items import own_items
from m2pets.merge.server.twins import usual_twin
from m2pets.merge.table import Table

_SPARE_ICON = b"icon/item/27995.tga"  # the client's own choice for an item without one
_SPARE_MODELS = (34001, 101)  # the first stock pet, and the stray dog


def _lacking(table: Table, rules: Rules) -> list[Item]:
    return [item for item in own_items(rules.items) if table.row(item.vnum) is None]


def _add_icons(draft: Draft, file: Path, rules: Rules) -> None:
    table = Table(draft, file)
    stock = {row["use"]: table.row(int(row["stock_vnum"])) for row in shipped_list("icons.csv")}
    items = _lacking(table, rules)
    for item in items:
        row = stock.get(item.use)
        table.add(item.vnum, [b"ETC", row and row.cell(2) or _SPARE_ICON])
    draft.facts.append(f"Icons: {file}, where {len(items)} items borrow stock ones")


def _add_descriptions(draft: Draft, file: Path, rules: Rules) -> None:
    table = Table(draft, file)
    descriptions, language = shipped_list("descriptions.csv"), language_of(file.parent.name)
    # Plain ASCII tells no encoding, and is no translation either.
    if table.content.isascii() or all(row["language"] != language for row in descriptions):
        language = "en"
    is_utf8 = "\ufffd" not in table.content.decode(errors="replace")
    texts = {row["use"]: row["text"] for row in descriptions if row["language"] == language}
    for item in _lacking(table, rules):
        cells = (" ".join(item.name.split()), texts.get(item.use, ""))
        table.add(item.vnum, [cell.encode() if is_utf8 else in_code_page(cell, language) for cell in cells])


def _twin_models(draft: Draft, table: Table) -> dict[int, bytes]:
    """Any low vnum may be a monster's. Unusual twins are known only from a proto, so they are remembered."""
    unusual = [[monster, twin] for monster, twin in sorted(draft.twins.items()) if twin != usual_twin(monster)]
    if not draft.twins:
        unusual = draft.before.choices.get("twins", [])
    if unusual:
        draft.choices["twins"] = unusual
    twins = {row.first_vnum: usual_twin(row.first_vnum) for row in table.rows}
    twins.update((monster, twin) for monster, twin in unusual)
    return {twin: row.cell(1) for monster, twin in twins.items()
            if twin and table.row(twin) is None and (row := table.row(monster))}


def _add_models(draft: Draft, file: Path, rules: Rules) -> None:
    table = Table(draft, file)
    mobs = [mob for mob in sorted([*rules.pets, *quest_npcs()]) if table.row(mob.vnum) is None]
    models = _twin_models(draft, table)
    for mob in mobs:
        rows = [table.row(vnum) for vnum in (mob.looks_like, *_SPARE_MODELS) if vnum]
        models[mob.vnum] = next((row.cell(1) for row in rows if row), b"stray_dog")
    for vnum, model in sorted(models.items()):
        # The loader cuts off each line's last byte, even at the end of a file without a line end.
        table.add(vnum, [model, b""])
    draft.facts.append(f"Models: {file}, where {len(models)} NPCs borrow stock ones")


LISTS = {"item_list.txt": _add_icons, "itemdesc.txt": _add_descriptions, "npclist.txt": _add_models}


def add_list_rows(draft: Draft, folder: Path, rules: Rules) -> None:
    for name, add_rows in LISTS.items():
        if file := file_named(folder, name):
            add_rows(draft, file, rules)
