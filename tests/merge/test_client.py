"""Merging into a client: finding its parts, the life cycle, and the root's hooks. These need m2pets-db."""
import csv
import inspect
import shutil
import signal
import subprocess
import sys
import types
from unittest import mock

import pytest

import m2pets_hooks
from m2pets.merge.client import packs
from m2pets.merge.client.languages import CODE_PAGES, in_code_page
from small_clients import Client
from small_trees import BUILD, CHECKOUT, Tree, merge, replace, snapshot, write
from test_data import ITEMS, MOBS
from test_life_cycle import INTERRUPTED

PATCH = CHECKOUT / "client_patch"


@pytest.fixture
def client(tmp_path):
    return Client(tmp_path / "tree")


@pytest.fixture
def old(tmp_path):
    """A copy of this release under an earlier number, to be changed."""
    for folder in ("tools", "client_patch", "rules", "quest"):
        shutil.copytree(CHECKOUT / folder, tmp_path / "old" / folder, ignore=shutil.ignore_patterns("__pycache__"))
    write(tmp_path / "old", {"CMakeLists.txt": "project(m2pets VERSION 0.0.1 X)"})
    return tmp_path / "old"


def rows(file, encoding="ascii"):
    lines = [line.split("\t") for line in file.read_text(encoding).splitlines()]
    assert len({cells[0] for cells in lines}) == len(lines)
    return {int(cells[0]): cells[1:] for cells in lines}


def test_check_changes_nothing_apply_changes_once_and_revert_restores_every_byte(client):
    before = snapshot(client.top)
    assert "\n+\t\tm2pets_hooks.start(self)  # m2pets\n" in client.run("check", "--pet-size")
    assert snapshot(client.top) == before
    client.run("apply", "--pet-size")
    after = snapshot(client.top)
    assert "Up to date" in client.run("apply") and snapshot(client.top) == after
    assert "Rebuild and repack the client" in client.run("revert")
    assert snapshot(client.top) == before


def test_each_part_can_be_merged_alone_and_all_reverted_together(client):
    before = snapshot(client.top)
    assert "client's root folder too" in merge("apply", client.source)  # with no m2pets-db
    for folder in (client.root, client.locales):
        merge("apply", folder, path=str(BUILD / "bin"))
    assert "Up to date" in client.run("apply")
    client.run("revert")
    assert snapshot(client.top) == before


def test_the_client_takes_the_headers_of_a_server_in_the_same_tree(client):
    Tree(client.top).edit("packet.h", "= 2,", "= 176,")
    before = snapshot(client.top)
    assert "Make sure" not in client.run("apply")
    assert b"M2PETS_HEADER_DOWN 179\n" in (client.source / "m2pets/headers.h").read_bytes()
    client.run("revert")
    assert snapshot(client.top) == before


def test_a_header_that_the_client_uses_is_a_clash_and_leaves_the_server_alone_too(client):
    Tree(client.top)
    replace(client.source / "Packet.h", "= 2 ", "= 176 ")
    assert "176 is also HEADER_GC_WAVE" in client.refused()
    client.run("apply", "--headers", "179,179")


def test_a_two_byte_header_does_not_fit_a_classic_client(client):
    assert "no such packet header" in client.refused("--headers", "3328,3328")


def test_pet_size_is_off_until_asked_for_and_then_remembered(client):
    file = client.source / "InstanceBase.cpp"
    for options, hook_count in (([], 2), (["--pet-size"], 3), ([], 3), (["--no-pet-size"], 2)):
        client.run("apply", *options)
        assert file.read_text().count("// m2pets") == hook_count
        assert ("m2pets" in (client.source / "PythonTextTail.cpp").read_text()) == (hook_count == 3)
    assert "needs a client's source" in merge("apply", client.root, "--pet-size", status=1)


def test_of_two_roots_the_complete_one_is_merged_and_twins_are_refused(client):
    write(client.top / "downloads/root", {"game.py": "", "ui.py": ""})
    assert f"Client root: {client.root}" in client.run("check")
    shutil.copytree(client.root, client.top / "second")
    assert "Name one of them" in client.refused()


def test_a_file_of_the_owners_with_one_of_our_names_is_a_clash(client):
    write(client.root, {"m2pets_hooks.py": "mine"})
    assert "m2pets_hooks.py exists" in client.refused()


@pytest.mark.parametrize("number", [signal.SIGKILL, 0], ids=["killed", "disk full"])
def test_a_merge_that_is_cut_short_is_undone_in_every_folder(client, number):
    before = snapshot(client.top)
    done = subprocess.run([sys.executable, "-B", "-c", INTERRUPTED, "replace", "12", str(int(number)),
                           CHECKOUT / "tools/merge.py", "apply", client.top], env={"PATH": str(BUILD / "bin")},
                          capture_output=True)
    assert done.returncode != 0 and (snapshot(client.top) != before) == bool(number)
    client.run("revert")
    assert snapshot(client.top) == before


def test_an_upgrade_ends_as_a_first_merge_of_the_new_release(client, old, tmp_path):
    write(old / "client_patch", {"m2pets_gone.py": "", "m2pets_hooks.py": "old", "cpp/envelope.h": "old"})
    replace(old / "tools/m2pets/merge/client/packs.py", "@stop()", "@halt()")
    client.run("apply", checkout=old)
    assert "halt" in (client.root / "game.py").read_text("latin-1")
    client.run("apply")
    fresh = Client(tmp_path / "fresh")
    fresh.run("apply")
    assert snapshot(client.top) == snapshot(fresh.top)


def test_the_hooks_are_those_that_the_patch_describes():
    hooks = [hook for in_file in packs.HOOKS.values() for hook in in_file]
    functions = dict(inspect.getmembers(m2pets_hooks, inspect.isfunction))
    assert sorted(hook.name for hook in hooks) == [f"m2pets_hooks.{name}" for name in functions if name[0] != "_"]
    for hook in hooks:
        described = functions[hook.name.partition(".")[2]].__doc__
        assert hook.line.format(*hook.usual_names) in described and hook.method in described


def test_the_merged_root_calls_each_hook_with_the_owners_own_names(client, monkeypatch):
    client.run("apply")
    calls, loaded = mock.Mock(), types.ModuleType("root")
    monkeypatch.setitem(sys.modules, "m2pets_hooks", calls.hooks)
    monkeypatch.setitem(sys.modules, "net", calls.net)
    for name in packs.HOOKS:
        exec(compile((client.root / name).read_bytes(), name, "exec"), vars(loaded))
    game, bag, tooltip = loaded.GameWindow(), loaded.InventoryWindow(), loaded.ItemToolTip()
    bag.wndItem = calls.slots
    loaded.Other().Open(), game.Open(), game.Close(), bag.RefreshBagSlotWindow()
    assert [bag._InventoryWindow__UseItem(1), bag._InventoryWindow__DropSrcItemToDestItemInInventory(0, 2, 3),
            bag._InventoryWindow__IsUsableItemToItem(0, 4), bag._InventoryWindow__CanUseSrcItemToDstItem(0, 5, 6),
            tooltip.AddItemData(7, [8])] == [None, None, True, True, None]
    hooks, net = mock.call.hooks, mock.call.net
    assert calls.mock_calls == [
        net.SendEnterGamePacket(), net.SendEnterGamePacket(), hooks.start(game), hooks.stop(), hooks.mark_bag(bag),
        mock.call.slots.RefreshSlot(), hooks.use_item(1), hooks.drop_item(2, 3), hooks.is_for_pets(4),
        hooks.can_drop(5, 6), hooks.fill_tooltip(tooltip, 7, [8])]
    assert game.motto == "\ndef Close(self):\n"


@pytest.mark.parametrize("name, old, new, line", [
    ("uiinventory.py", "__UseItem", "__Use", "if m2pets_hooks.use_item(slotIndex): return"),
    ("uiinventory.py", "(self, cell):\n\t\t", "(self, cell): ", "if m2pets_hooks.use_item(slotIndex): return"),
    ("uiinventory.py", "(self, cell)", "(self, *cells)", "if m2pets_hooks.use_item(slotIndex): return"),
    ("game.py", "'''\n\t\tnet.", "'''\n\t\t# net.", "m2pets_hooks.start(self)"),
    ("uitooltip.py", "import net", "from net import *", "import m2pets_hooks")])
def test_a_missing_anchor_names_the_line_and_one_added_by_hand_is_kept(client, name, old, new, line):
    replace(client.root / name, old, new)
    assert f"\n      {line}\n" in client.refused()
    with open(client.root / name, "a") as file:
        file.write(f"\n{line}\n")
    client.run("apply")
    assert (client.root / name).read_text("latin-1").count(line) == 1
    assert "remove it by hand" in client.run("revert")


def test_a_missing_anchor_in_the_source_names_the_line(client):
    replace(client.source / "PythonNetworkStream.cpp", "CheckPacket", "ReadHeader")
    assert "if (m2pets::take_envelopes(*this, " in client.refused()


@pytest.mark.parametrize("has_code_pages", [True, False])
def test_texts_arrive_in_the_encoding_that_the_root_reads(client, has_code_pages):
    if not has_code_pages:
        write(client.root, {"ui.py": ""})
    client.run("apply")
    for file in PATCH.glob("m2pets_*.txt"):
        merged = (client.root / file.name).read_text(CODE_PAGES[file.stem[-2:]] if has_code_pages else "utf-8")
        assert merged.translate(str.maketrans("şţŞŢ", "șțȘȚ")) == file.read_text("utf-8").translate(
            str.maketrans("şţŞŢ", "șțȘȚ"))


def test_an_owners_own_language_is_converted_too_if_its_code_page_is_known(client, old):
    write(old / "client_patch", {"m2pets_ru.txt": "done\tГотово\n".encode("utf-8-sig")})
    client.run("apply", checkout=old)
    assert (client.root / "m2pets_ru.txt").read_text("cp1251") == "done\tГотово\n"
    write(old / "client_patch", {"m2pets_xx.txt": ""})
    assert "language xx is not known" in client.run("apply", checkout=old, status=1)


def test_rows_borrow_art_that_the_client_has(client):
    client.run("apply")
    icons, models = rows(client.locales / "common/item_list.txt"), rows(client.root / "npclist.txt")
    assert icons[55010] == ["ETC", "icon/item/tome.tga"] and icons[55401] == ["ETC", "icon/item/27995.tga"]
    assert 55003 in icons and 30058 not in icons  # the server's own materials have their icons
    assert [models[vnum] for vnum in (34041, 34230, 20950)] == [["ape", ""], ["bird", ""], ["lady", ""]]
    assert models[34812] == ["ape", ""] and {34853, 20951, 20952} <= set(models) and 55800 in icons


def test_t12_twins_look_like_their_monsters_and_unusual_ones_are_remembered(client, tmp_path):
    heading = "VNUM\tNAME\tRANK\tTYPE\tFOLDER\n"
    write(tmp_path / "share", {"mob_proto.txt": heading + "101\tdog\tPAWN\tMONSTER\tdog\n40101\tx\tKING\tNPC\tx\n"})
    client.run("apply")
    models = rows(client.root / "npclist.txt")
    assert (models[40101], models[45101], models[34928]) == (["dog", ""], ["ape", ""], ["ape", ""])
    client.run("apply", "--data", tmp_path / "share")
    client.run("apply")
    models = rows(client.root / "npclist.txt")
    assert models[60101] == ["dog", ""] and 40101 not in models


def test_the_owners_own_art_wins_also_when_it_comes_later(client):
    client.run("apply")
    replace(client.root / "npclist.txt", "34041\tape", "34041\tmonkey_pet")
    with open(client.locales / "common/item_list.txt", "a") as file:
        file.write("55401\tETC\ticon/item/55401.tga\n")
    client.run("apply")
    assert rows(client.root / "npclist.txt")[34041][0] == "monkey_pet"
    assert rows(client.locales / "common/item_list.txt")[55401][1] == "icon/item/55401.tga"


@pytest.mark.parametrize("locale, encoding, text", [
    ("en", "ascii", "Teaches a pet a skill."), ("tr", "cp1254", "Pete bir beceri öğretir."),
    ("ro", "cp1250", "Învaţă un pet o abilitate."), ("ae", "utf-8", "يعلم المرافق مهارة."),
    ("ru", "cp1251", "Teaches a pet a skill.")])
def test_descriptions_take_each_locales_language_and_encoding(client, locale, encoding, text):
    client.run("apply")
    assert rows(client.locales / locale / "itemdesc.txt", encoding)[55017] == ["Haste Book", text]


def test_every_use_has_an_icon_and_a_description_that_fits_its_code_page():
    def table(path):
        with open(CHECKOUT / path, encoding="utf-8") as file:
            return list(csv.DictReader(file))

    uses = {row["use"] for row in table("client_patch/lists/icons.csv")}
    assert uses >= {row["use"] for row in table("rules/items.csv")}
    descriptions = table("client_patch/lists/descriptions.csv")
    assert {(row["language"], row["use"]) for row in descriptions} == {
        (file.stem[-2:], use) for file in PATCH.glob("m2pets_*.txt") for use in uses}
    assert not [row for row in descriptions if b"?" in in_code_page(row["text"], row["language"])]


def test_the_owners_rules_are_used_and_remembered(client):
    client.run("apply", "--rules", CHECKOUT / "rules/examples/extended")
    assert "Up to date" in client.run("apply") and rows(client.root / "npclist.txt")[34900][0] == "bird"


def test_text_protos_are_merged_beside_dump_proto_and_nowhere_else(client):
    for folder in ("client/DumpProto/en", "share"):
        write(client.top / folder, {"item_proto.txt": ITEMS, "mob_proto.txt": MOBS})
    before = snapshot(client.top)
    client.run("apply")
    assert b"\n55001\t" in (client.top / "client/DumpProto/en/item_proto.txt").read_bytes()
    assert b"\n55001\t" not in (client.top / "share/item_proto.txt").read_bytes()
    assert "Revert it before" in client.refused("--data", client.top)
    client.run("revert")
    assert snapshot(client.top) == before
