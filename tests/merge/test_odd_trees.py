"""What owners leave in their trees: backups, double-byte text and bare Makefiles."""
import shutil

import pytest

from small_trees import merge, snapshot

TRAIL = "\x95\\"  # one letter of a double-byte code page


@pytest.mark.parametrize("original, copy", [
    ("server", "backup"), ("server", "Server.old"), ("server/game", "server/game_bak2"),
    ("server/game/src", "server/game/src - Copy")])
def test_a_backup_beside_the_source_is_passed_over(tree, original, copy):
    shutil.copytree(tree.top / original, tree.top / copy)
    before = snapshot(tree.top / copy)
    tree.run("apply")
    assert "hooks::pulse" in tree.text("main.cpp") and snapshot(tree.top / copy) == before


def test_a_backup_of_the_merged_source_is_neither_reverted_nor_taken_for_it(tree):
    tree.run("apply")
    backup = shutil.copytree(tree.source, tree.source.with_name("src_backup"))
    before = snapshot(backup)
    tree.run("revert")
    assert "m2pets" not in tree.text("main.cpp")
    tree.run("apply")
    assert "hooks::pulse" in tree.text("main.cpp") and snapshot(backup) == before
    assert "Reverted" in merge("revert", backup)


@pytest.mark.parametrize("old, new", [
    ("void CHARACTER::Disconnect", f"// {TRAIL}\nvoid CHARACTER::Disconnect"),
    ("\tSetMaxStamina(5);", f'\tlog("\x83}}{TRAIL}");\n\tSetMaxStamina(5);')])
def test_a_trail_byte_hides_no_anchor(tree, old, new):
    tree.edit("char.cpp", old, new)
    before = snapshot(tree.top)
    tree.run("apply")
    assert "hooks::disconnect" in tree.text("char.cpp") and "hooks::compute_points" in tree.text("char.cpp")
    tree.run("revert")
    assert snapshot(tree.top) == before


def test_no_hook_goes_where_a_trail_byte_would_comment_it_out(tree):
    tree.edit("char.cpp", "why)\n{\n", f"why)\n{{ // {TRAIL}\n\n")
    assert f"{{ m2pets::hooks::disconnect(this); /* m2pets */ // {TRAIL}\n" in tree.merged("char.cpp")


def test_a_makefile_without_a_variable_of_libraries_gets_a_step(tree):
    tree.edit("Makefile", "LIBS = -lm\n", "")
    assert "Add -lcryptopp to the line of" in tree.run("apply")
