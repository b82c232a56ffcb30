"""`check` says "No clash" only of a tree that can build the module."""
import subprocess

import pytest

from small_trees import BUILD, MAKEFILE, merge, snapshot, write

WITH_FLAGS = MAKEFILE.replace("$(CXX) -c", "@$(CXX) $(CFLAGS) -c")


@pytest.mark.parametrize("flags, clash", [("-std=gnu++98", "[standard]"), ("-std=c++11 -ansi", "[standard]"),
                                          ("-fexceptions -fno-exceptions", "[exceptions]")])
def test_flags_that_cannot_build_the_module_are_named(tree, flags, clash):
    write(tree.source, {"Makefile": f"CFLAGS = {flags}\n{WITH_FLAGS}"})
    assert clash in tree.refused()


@pytest.mark.parametrize("default, is_added", [("-std=gnu++98", True), ("-std=gnu++17", False)])
def test_a_makefile_without_a_standard_gets_one_only_for_an_old_compiler(tree, default, is_added):
    write(tree.source, {"Makefile": f"CFLAGS = -O2\n{WITH_FLAGS}"})
    assert "names none" in tree.run("apply")
    commands = subprocess.run(["make", "-n", f"CXX=g++ {default}"], cwd=tree.source, capture_output=True, text=True)
    assert "obj/m2pets_pets.o" in commands.stdout
    assert ("-O2 -std=gnu++11 " in commands.stdout) == is_added


def test_an_old_cryptopp_of_the_tree_is_named(tree):
    write(tree.source, {"Makefile": f"INCDIR += -I../../../Extern/include\n{MAKEFILE}"})
    write(tree.top / "Extern/include/cryptopp", {"cryptlib.h": ""})
    assert "Extern/include/cryptopp is older than 5.6.3" in tree.refused()
    write(tree.top / "Extern/include/cryptopp", {"hkdf.h": ""})
    assert "No clash" in tree.run("check")


def test_only_a_tree_without_a_cryptopp_of_its_own_is_built_as_freebsds_package(tree):
    assert "#define CRYPTOPP_DISABLE_ASM" in tree.merged("m2pets_common.cpp")
    write(tree.source, {"cipher.cpp": "#include <cryptopp/modes.h>\n"})
    tree.run("apply")
    assert "CRYPTOPP_DISABLE_ASM" not in tree.text("m2pets_common.cpp")


def test_protos_that_cannot_be_read_are_named_and_a_data_folder_reverts_by_itself(tmp_path):
    write(tmp_path, {"item_proto.csv": "VNUM,NAME\n", "quest/quest_functions": "say\n", "quest/locale_list": ""})
    before = snapshot(tmp_path)
    said = merge("check", tmp_path, "--data", tmp_path, status=1, path=f"{BUILD}/bin")
    assert f"cannot read {tmp_path}/item_proto.csv" in said and "[protos]" in said
    merge("apply", tmp_path, "--data", tmp_path, "--accept", "protos", path=f"{BUILD}/bin")
    assert "Reverted" in merge("revert", tmp_path)
    assert snapshot(tmp_path) == before
