"""The recipe for a game server's data folder: protos, names, the quests and their NPCs."""
import re
from pathlib import Path
from typing import Callable

from m2pets.errors import Failure
from m2pets.merge.draft import Draft
from m2pets.merge.edits import split_lines
from m2pets.merge.release import RELEASE
from m2pets.merge.rules import Mob, Rules, shipped_list
from m2pets.merge.search import folders_under
from m2pets.merge.server.items import add_items
from m2pets.merge.server.mobs import add_mobs
from m2pets.merge.server.motions import find_motions
from m2pets.merge.server.names import Proto
from m2pets.merge.server.twins import usual_twin
from m2pets.merge.table import Table

_QUESTS = RELEASE / "quest"
_QUEST_LISTS = ("locale_list", "quest_list", "quest_list.txt", "questlist")
_FIRST_VILLAGE = re.compile(r"(metin2_)?map_[abc]1")
_GENERAL_STORE = b"9003"
_NPC_QUESTS = ("pet_trainer", "animal_smuggler", "pet_keeper")  # in the order in which they stand
_NPCS_APART_M = 5

Folders = list[tuple[Path, list[str]]]


def _npc_of(quest: Path) -> Mob:
    trigger = re.search(rb"\bwhen\s+(\d+)\.chat", quest.read_bytes())
    if trigger is None:
        raise Failure(f"{quest} has no `when VNUM.chat`, which names its NPC.")
    looks = {int(row["vnum"]): int(row["stock_vnum"]) for row in shipped_list("models.csv")}
    return Mob(int(trigger[1]), quest.stem.replace("_", " ").title(), looks.get(int(trigger[1]), 0))


def quest_npcs() -> list[Mob]:
    return [_npc_of(_QUESTS / f"{name}.quest") for name in _NPC_QUESTS]


def _files(folders: Folders, wanted: Callable[[Path], object]) -> list[Path]:
    """Each once, though every channel has links to it."""
    found = [folder / name for folder, names in folders for name in names if wanted(folder / name.lower())]
    by_target = {file.resolve(): file for file in sorted(found, key=lambda file: not file.is_symlink())}
    return sorted(file for file in by_target.values() if file.is_file())


def _protos(draft: Draft, folders: Folders, kind: str) -> list[Proto]:
    names = [Table(draft, file) for file in _files(
        folders, lambda file: re.fullmatch(rf"{kind}_names([_.-]\w+)?\.txt", file.name))
        if draft.name(file) not in draft.before.files]
    # A proto may be in SQL, or its names in other folders. Table.add takes a repeated row once.
    return [Proto(draft, Table(draft, file), names)
            for file in _files(folders, lambda file: file.name == f"{kind}_proto.txt")]


def _add_entries(draft: Draft, file: Path, entries: list[bytes]) -> None:
    content = draft.read(file)
    if b"\0" in content:
        raise Failure(f"{file} is UTF-16 or not text, which the quest compiler cannot read. Save it as plain text.")
    present = {word.removeprefix(b"./") for line in split_lines(content.removeprefix(b"\xef\xbb\xbf"))
               for word in line.partition(b"#")[0].split()}
    for entry in entries:
        if entry not in present:
            draft.append(file, entry)


def _report_taken_quest_names(draft: Draft, folder: Path, quests: list[Path]) -> None:
    names = "|".join(["growthpet", *(quest.stem for quest in quests)])
    ours = [folder / quest.name for quest in quests]
    for file in _files(list(folders_under(folder)), lambda file: file.suffix in (".quest", ".lua")):
        taken = re.search(rf"^\s*quest\s+({names})\s".encode(), draft.read(file), re.MULTILINE)
        if taken and file not in ours:
            name = taken[1].decode()
            draft.clash(f"quest:{name}", f"{file} has a quest called {name}, a name that the pets need. Rename it.")


def _holds_quests(folder: Path) -> bool:
    """The quest compiler's source folder has a quest_functions too."""
    return any((folder / name).exists() for name in ("questlib.lua", *_QUEST_LISTS)) or not any(folder.glob("qc.c*"))


def _add_quests(draft: Draft, functions: Path) -> None:
    folder, quests = functions.parent, sorted(_QUESTS.glob("*.quest"))
    draft.facts.append(f"Quests: {folder}")
    _report_taken_quest_names(draft, folder, quests)
    for quest in quests:
        draft.add_file(folder / quest.name, quest.read_bytes())
    _add_entries(draft, functions, (_QUESTS / "quest_functions").read_bytes().split())
    lists = [folder / name for name in _QUEST_LISTS if (folder / name).is_file()]
    for file in lists:
        _add_entries(draft, file, [quest.name.encode() for quest in quests])
    draft.steps.append(f"Compile the quests in {folder}, as you usually do." if lists else
                       f"Compile {', '.join(quest.name for quest in quests)} in {folder}, which has no locale_list.")


def _place_npc(draft: Draft, file: Path, vnum: int, offset_m: int) -> bool:
    """East of the general store. A row is: kind, x, y, seven more cells, and the vnum."""
    rows = [cells for line in split_lines(draft.read(file)) if len(cells := line.partition(b"//")[0].split()) == 11
            and cells[0] == b"m" and cells[1].isdigit()]
    if any(cells[10] == str(vnum).encode() for cells in rows):
        return True
    store = next((cells for cells in rows if cells[10] == _GENERAL_STORE), None)
    if store:
        draft.append(file, b"\t".join([b"m", b"%d" % (int(store[1]) + offset_m), *store[2:10], b"%d" % vnum]))
    return store is not None


def add_proto_rows(draft: Draft, folders: Folders, rules: Rules) -> tuple[list[Proto], list[Proto]]:
    """Gives the item protos and the mob protos that it found."""
    items, mobs = _protos(draft, folders, "item"), _protos(draft, folders, "mob")
    for proto in items:
        add_items(draft, proto, rules.items)
        proto.write_names(proto.rows.file.with_name("item_names.txt"))
    for proto in mobs:
        add_mobs(draft, proto, rules.pets, quest_npcs(), find_motions(folders, proto.rows.file))
        proto.write_names(proto.rows.file.with_name("mob_names.txt"))
    draft.facts += [f"Proto: {proto.rows.file}, with {len(proto.names)} names files" for proto in (*items, *mobs)]
    return items, mobs


def merge_data(draft: Draft, rules: Rules) -> None:
    folders = list(folders_under(draft.root))
    items, mobs = add_proto_rows(draft, folders, rules)
    functions = _files(folders, lambda file: file.name == "quest_functions" and _holds_quests(file.parent))
    if not (items or mobs or functions):
        raise Failure(f"{draft.root} is no server data folder: it holds no item_proto.txt and no quest_functions.")
    draft.steps.append("Give the client the same item and mob rows. If your db reads protos from SQL, import them.")
    for kind in [kind for kind, protos in (("item", items), ("mob", mobs)) if not protos]:
        draft.steps.append(f"{draft.root} lacks {kind}_proto.txt. Add the rows that docs/merging.md lists.")
        for other in _files(folders, lambda file: file.stem == f"{kind}_proto")[:1]:
            draft.clash("protos", f"the merge cannot read {other}, and pets do not work without their rows. Save it as "
                        f"{kind}_proto.txt, with tabs between the cells, or accept this and add the rows yourself.")
    if mobs and not find_motions(folders, mobs[0].rows.file):
        draft.notes.append(f"{draft.root} has no data/monster, so the pets' speeds are not checked. Give --data a "
                           "folder above that too.")
    if unusual := sum(twin != usual_twin(monster) for monster, twin in draft.twins.items()):
        draft.notes.append(f"{unusual} monsters have a twin at an unusual vnum. A client shows those only if its merge "
                           "sees this proto: give it the same --data.")
    for file in functions:
        _add_quests(draft, file)
    if not functions:
        draft.steps.append(f"{draft.root} has no quest_functions. Install the quests of {_QUESTS} by hand.")
    villages = _files(folders, lambda file: file.name == "npc.txt" and _FIRST_VILLAGE.fullmatch(file.parent.name))
    for place, npc in enumerate(quest_npcs(), 1):
        if not [file for file in villages if _place_npc(draft, file, npc.vnum, place * _NPCS_APART_M)]:
            draft.steps.append(f"Put the {npc.name}, NPC {npc.vnum}, into the npc.txt of a map.")
