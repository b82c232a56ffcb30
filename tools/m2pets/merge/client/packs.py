"""The recipes for what a client packs: root, locale and the text that its protos are made from."""
from pathlib import Path

from m2pets.errors import Failure
from m2pets.merge.client.languages import in_code_page
from m2pets.merge.client.lists import add_list_rows
from m2pets.merge.client.python_hooks import MODULE, PythonHook, place_python_hooks
from m2pets.merge.cpp_hooks import Place
from m2pets.merge.draft import Draft
from m2pets.merge.release import RELEASE
from m2pets.merge.rules import Rules
from m2pets.merge.search import file_named, folders_under
from m2pets.merge.server.data import add_proto_rows

_PATCH = RELEASE / "client_patch"


def _hook(method: str, line: str, usual_names: str = "self", place: Place = Place.ENTRY, call: str = "") -> PythonHook:
    """`line` has @ for the module's name."""
    return PythonHook(method, line.replace("@", f"{MODULE}."), tuple(usual_names.split(",")), place, call)


# client_patch/m2pets_hooks.py explains each.
HOOKS = {
    "game.py": [
        _hook("GameWindow.Open", "@start({0})", place=Place.AFTER, call="SendEnterGamePacket()"),
        _hook("GameWindow.Close", "@stop()"),
    ],
    "uiinventory.py": [
        _hook("InventoryWindow.__UseItem", "if @use_item({1}): return", "self,slotIndex"),
        _hook("InventoryWindow.__DropSrcItemToDestItemInInventory", "if @drop_item({2}, {3}): return",
              "self,,srcItemSlotPos,dstItemSlotPos"),
        _hook("InventoryWindow.__IsUsableItemToItem", "if @is_for_pets({2}): return True", "self,,srcSlotPos"),
        _hook("InventoryWindow.__CanUseSrcItemToDstItem", "if @can_drop({2}, {3}): return True",
              "self,,srcSlotPos,dstSlotPos"),
        _hook("InventoryWindow.RefreshBagSlotWindow", "@mark_bag({0})", place=Place.BEFORE,
              call="wndItem.RefreshSlot()"),
    ],
    "uitooltip.py": [
        _hook("ItemToolTip.AddItemData", "if @fill_tooltip({0}, {1}, {2}): return", "self,itemVnum,metinSlot"),
    ],
}


def _add_patch(draft: Draft) -> None:
    scripts = [file for file in draft.root.iterdir() if file.suffix == ".py" and not file.name.startswith("m2pets_")]
    has_code_pages = any(b"GetDefaultCodePage" in draft.read(file) for file in scripts)
    draft.facts.append(f"Client root: {draft.root}, with texts in {'code pages' if has_code_pages else 'UTF-8'}")
    for file in sorted(_PATCH.glob("m2pets_*.py")):
        draft.add_file(draft.root / file.name, file.read_bytes())
    for file in sorted(_PATCH.glob("m2pets_*.txt")):
        content, language = file.read_bytes(), file.stem.removeprefix("m2pets_")
        if has_code_pages:
            content = in_code_page(content.decode("utf-8-sig", "replace"), language)
        draft.add_file(draft.root / file.name, content)


def merge_root(draft: Draft, rules: Rules) -> None:
    _add_patch(draft)
    for name, hooks in HOOKS.items():
        file = file_named(draft.root, name)
        if file is None:
            raise Failure(f"{draft.root} has no {name}, which takes the hook {hooks[0].name}.")
        place_python_hooks(draft, file, hooks)
    add_list_rows(draft, draft.root, rules)
    draft.steps.append(f"Repack {draft.root}, or cythonize it again if your client has its root built in.")


def locales_in(folder: Path) -> list[Path]:
    return sorted(child for child in folder.iterdir() if child.is_dir() and not child.is_symlink())


def merge_locales(draft: Draft, rules: Rules) -> None:
    for locale in locales_in(draft.root):
        add_list_rows(draft, locale, rules)
    draft.steps.append(f"Repack {draft.root}, with an item_proto and a mob_proto made from the merged text protos. "
                       "Until then the bag does not show the pets' items.")


def merge_protos(draft: Draft, rules: Rules) -> None:
    add_proto_rows(draft, list(folders_under(draft.root)), rules)
    draft.steps.append(f"Run DumpProto in {draft.root}.")
