"""check, apply, upgrade and revert, also when they are cut short."""
import os
import shutil
import signal
import subprocess
import sys

import pytest
from hypothesis import given, settings, strategies

from m2pets.merge import edits, transaction
from small_clients import Client
from small_trees import CHECKOUT, HOOKED, replace, snapshot, write

# Runs the merger, and signals it at its Nth call of a function of `os`.
INTERRUPTED = """
import os, runpy, sys
name, count, number, script = sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4]
real, calls = getattr(os, name), []
def counted(*arguments):
    calls.append(1)
    if len(calls) == count:
        if not number:
            raise OSError(28, "No space left on device")
        os.kill(os.getpid(), number)
    return real(*arguments)
setattr(os, name, counted)
sys.argv[:5] = [script]
sys.path.insert(0, os.path.dirname(script))
runpy.run_path(script, run_name="__main__")
"""


def interrupt(tree, action, function, count, number):
    done = subprocess.run([sys.executable, "-B", "-c", INTERRUPTED, function, str(count), str(int(number)),
                           CHECKOUT / "tools/merge.py", action, tree.top], capture_output=True, text=True)
    assert done.returncode != 0 and "Traceback" not in done.stderr


@pytest.fixture
def release(tmp_path):
    """A copy of this release, to be turned into another."""
    for folder in ("tools", "common", "game/pets", "game/metin2", "client_patch"):
        shutil.copytree(CHECKOUT / folder, tmp_path / "release" / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(CHECKOUT / "CMakeLists.txt", tmp_path / "release")
    return tmp_path / "release"


def test_check_shows_the_diff_and_changes_nothing(tree):
    tree.edit("char.cpp", "(5);", "(5); // \x1b[2J\xb0\xa1")
    before = snapshot(tree.top)
    said = tree.run("check")
    assert "\n+\tm2pets::hooks::compute_points(this); // m2pets\n" in said and "\n+CPPFILE += m2pets_" in said
    assert "\x1b" not in said
    assert snapshot(tree.top) == before


def test_apply_edits_five_sources_and_the_build_file_and_only_once(tree):
    before = snapshot(tree.top)
    assert "Steps left:" in tree.run("apply")
    after = snapshot(tree.top)
    assert {os.path.basename(name) for name in before if before[name] != after[name]} == {*HOOKED, "Makefile"}
    times = [file.stat().st_mtime_ns for file in sorted(tree.top.rglob("*"))]
    assert "Up to date" in tree.run("apply")
    assert [file.stat().st_mtime_ns for file in sorted(tree.top.rglob("*"))] == times


def test_revert_restores_bytes_modes_and_links(tree):
    (tree.source / "char.cpp").chmod(0o444)
    (tree.source / "main.cpp").rename(tree.top / "shared.cpp")
    (tree.source / "main.cpp").symlink_to(tree.top / "shared.cpp")
    assert "hooks::pulse" in tree.merged("main.cpp")
    assert "Nothing of m2pets" in tree.run("revert")


@pytest.mark.parametrize("name, old, new", [
    ("char.cpp", "\tSetMaxStamina(5);\n", "\tSetMaxStamina(6);\n\t// mine\n"),
    ("char.cpp", "why)\n{\n", "why)\n{\n\tif (!why) return;\n"),
    ("char.cpp", "\t", "    "),
    ("char.cpp", "\n", "\r\n"),
    ("Makefile", "char.cpp ", "char.cpp mine.cpp "),
    ("m2pets/common/pet.h", "\n", "\r\n"),
])
def test_the_owners_later_edits_outlive_apply_and_revert(tree, name, old, new):
    expected = snapshot(tree.top)
    if not name.startswith("m2pets"):
        original = tree.text(name)
        tree.edit(name, old, new)
        expected = snapshot(tree.top)
        write(tree.source, {name: original})
    tree.run("apply")
    tree.edit(name, old, new)
    assert "Up to date" in tree.run("apply")
    tree.run("revert")
    assert snapshot(tree.top) == expected


def test_a_hook_that_a_formatter_wrapped_is_still_ours(tree):
    before = snapshot(tree.top)
    tree.run("apply")
    tree.edit("input_main.cpp", ")) return 0;", "))\n        return 0;")
    tree.run("revert")
    assert snapshot(tree.top) == before


def test_a_file_of_ours_that_the_owner_changed_is_not_lost(tree):
    tree.run("apply")
    tree.edit("m2pets_pets.cpp", "namespace m2pets {", "namespace m2pets {  // mine")
    assert "Up to date" in tree.run("apply")
    assert "m2pets_pets.cpp.yours" in tree.run("revert")
    assert [file.name for file in tree.top.rglob("*m2pets*")] == ["m2pets_pets.cpp.yours"]
    assert "// mine" in tree.text("m2pets_pets.cpp.yours")


def test_a_newer_release_upgrades_to_what_it_would_merge_afresh(tree, release):
    before = snapshot(tree.top)
    tree.run("apply")
    fresh = snapshot(tree.top)
    tree.run("revert")
    write(release, {"game/pets/gone/old.cpp": "", "game/pets/gone/old.h": "// old"})
    (release / "game/pets/follow.cpp").unlink()
    replace(release / "CMakeLists.txt", "m2pets VERSION ", "m2pets VERSION 0.0.")
    replace(release / "tools/m2pets/merge/server/hooks.py", '"dead", "CHARACTER::Dead"', '"died", "CHARACTER::Dead"')
    tree.run("apply", checkout=release)
    assert "hooks::died" in tree.text("char_battle.cpp") and "m2pets_pets_gone.cpp" in tree.text("Makefile")
    old_module = tree.text("m2pets_pets.cpp")
    tree.run("apply")
    assert snapshot(tree.top) == fresh
    assert tree.text("m2pets_pets.cpp") != old_module  # a changed header rebuilds it under any Makefile
    tree.run("revert")
    assert snapshot(tree.top) == before


def test_without_m2pets_db_the_data_step_says_so(tree, release, tmp_path):
    (tmp_path / "data").mkdir()
    assert "--data needs m2pets-db" in tree.refused("--data", tmp_path / "data", checkout=release, path="")


def test_without_m2pets_db_the_source_is_merged_though_a_client_lies_beside_it(tree, release):
    Client(tree.top)
    assert "is left alone" in tree.run("apply", checkout=release, path="")
    assert "hooks::pulse" in tree.text("main.cpp")


@pytest.mark.parametrize("action", ["apply", "revert"])
@pytest.mark.parametrize("function, count, number", [
    ("fsync", 1, 0), ("fsync", 4, 0), ("replace", 5, 0), ("replace", 4, signal.SIGINT), ("replace", 7, signal.SIGTERM)])
def test_a_full_disk_or_a_signal_changes_nothing(tree, action, function, count, number):
    if action == "revert":
        tree.run("apply")
    before = snapshot(tree.top)
    interrupt(tree, action, function, count, number)
    assert snapshot(tree.top) == before


@pytest.mark.parametrize("function, count", [("fsync", 1), ("fsync", 30), ("replace", 4), ("replace", 40)])
def test_after_a_kill_the_next_command_undoes_what_was_begun(tree, function, count):
    before = snapshot(tree.top)
    interrupt(tree, "apply", function, count, signal.SIGKILL)
    if count > 1:
        assert "cut short" in tree.run("check", status=1)
    tree.run("revert")
    assert snapshot(tree.top) == before


def test_two_merges_do_not_run_at_once(tree):
    with transaction.locked(tree.source):
        assert "another merge" in tree.refused()


@pytest.mark.parametrize("old, new", [('"files"', "<<<<<<<"), ('"m2pets_pets.cpp"', '"../../common/length.h"')])
def test_a_damaged_record_stops_everything(tree, old, new):
    tree.run("apply")
    tree.edit("m2pets-merge.json", old, new)
    before = snapshot(tree.top)
    assert "is damaged" in tree.run("revert", status=1)
    assert snapshot(tree.top) == before


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(strategies.booleans(), strategies.lists(strategies.sampled_from([b"a", b" ", b"\r", b"\n", b"\r\n", b"\xb0"])),
       strategies.data())
def test_remove_undoes_insert_whatever_the_line_ends(has_bom, pieces, data):
    bom = b"\xef\xbb\xbf" * has_bom
    content = bom + b"".join(pieces)
    starts = [len(bom), len(content), *(index + 1 for index, byte in enumerate(content) if byte == ord("\n"))]
    offsets = data.draw(strategies.lists(strategies.sampled_from(starts), max_size=4))
    insertions = [edits.Insertion(offset, edits.Addition(b"ours %d;" % nth)) for nth, offset in enumerate(offsets)]
    additions = [insertion.addition for insertion in insertions]
    restored, found = edits.remove(edits.insert(content, insertions), additions)
    assert restored == content and sorted(found) == additions
