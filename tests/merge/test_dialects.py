"""Layouts, packet headers, build files and clashes."""
import json
import re
import shutil
import subprocess

import pytest

from small_trees import MAKEFILE, SOURCES, Tree, merge, replace, write

GENERATED = "m2pets/game/metin2/host_tree.h"
WIDE_HEADERS = """\
namespace CG { constexpr unsigned short WAVE = 0x0101; constexpr unsigned short BOW = 0x0D00; }
namespace GC { constexpr unsigned short WAVE = 0x0102; constexpr unsigned short BOW = 0x0D01; }
namespace GD { constexpr unsigned short ITEM_FLUSH = 0x9001; }
"""


def module_sources(tree):
    return sorted(file.name for file in tree.source.glob("m2pets_*.cpp"))


@pytest.mark.parametrize("source, common", [("game", "common"), ("a b/Srcs/Server/game/src", "a b/Srcs/Server/common")])
def test_any_folder_above_the_source_will_do(tmp_path, source, common):
    tree = Tree(tmp_path, source, common)
    write(tmp_path / "patch", {name: SOURCES[name] for name in ("char.cpp", "char_battle.cpp", "main.cpp")})
    tree.run("apply")
    assert "Up to date" in merge("apply", tree.source)
    assert "m2pets" not in (tmp_path / "patch/char.cpp").read_text()


def test_two_whole_sources_are_not_guessed_between(tree):
    shutil.copytree(tree.top / "server", tree.top / "second")
    assert str(tree.top / "second/game/src") in tree.refused()


def test_a_folder_without_a_source_is_an_error(tmp_path):
    assert "found no game source" in merge("revert", tmp_path, status=1)


def test_the_generated_header_of_a_classic_tree(tree):
    words = " ".join(tree.merged(GENERATED).replace("\\", "").split())
    assert words.endswith("#define M2PETS_HEADER_UP 176 #define M2PETS_HEADER_DOWN 176 #define M2PETS_ITEM_FLUSH "
                          "HEADER_GD_ITEM_FLUSH #define M2PETS_TO_CLIENT(name) HEADER_GC_##name "
                          "#define M2PETS_TO_GAME(name) HEADER_CG_##name "
                          "#define M2PETS_APPLY_NAMES(X) X(NONE) X(MAX_HP) X(HOWL)")


def test_a_tree_with_two_byte_headers_in_namespaces(tree):
    write(tree.source, {"packet.h": ""})
    write(tree.common, {"tables.h": WIDE_HEADERS})
    header = tree.merged(GENERATED)
    assert f"UP {0x0D02}\n" in header and "ITEM_FLUSH GD::ITEM_FLUSH\n" in header
    assert "ITEM_DESTROY GD::ITEM_DESTROY\n" in header
    assert "TO_CLIENT(name) GC::name\n" in header


@pytest.mark.parametrize("name, text, chosen", [
    ("packet.h", "enum { HEADER_CG_A = 175, HEADER_CG_B };", 179),
    ("packet.h", "enum { HEADER_GC_A = 0xB0 };", 179),
    ("packet.h", "enum { HEADER_GC_A = 170, HEADER_GC_B = HEADER_GC_A + 6 };", 179),
    ("packet.h", "enum { HEADER_CG_A = 175,\n#ifdef X\nHEADER_CG_B = 178,\n#endif\nHEADER_CG_C };", 181),
    ("packet.h", "enum { HEADER_CG_A = 1, /* HEADER_CG_B = 176 */ HEADER_GG_C = 176 };", 176),
    ("shop/offline.h", "#define HEADER_CG_SHOP 176\nconst BYTE HEADER_GC_SHOP = 179;\n", 181),
    ("packet_info.cpp", SOURCES["packet_info.cpp"].replace("Set(1,", "Set(176,"), 179),
])
def test_headers_are_picked_from_what_is_free_in_every_build(tree, name, text, chosen):
    write(tree.source, {name: text})
    assert f"the pets take {chosen} from the client" in tree.run("check")


def test_a_header_that_the_owner_takes_later_is_a_clash_and_is_not_moved_unasked(tree):
    tree.run("apply")
    tree.edit("packet.h", "WAVE = 2", "WAVE = 176")
    assert "176 is also HEADER_GC_WAVE" in tree.refused()
    assert "no such packet header" in tree.refused("--headers", "300,5")
    tree.run("apply", "--headers", "190,0xBF")
    assert "Up to date" in tree.run("apply")
    assert "UP 190\n#define M2PETS_HEADER_DOWN 191\n" in tree.text(GENERATED)


def test_a_tree_without_a_free_header(tree):
    write(tree.source, {"packet.h": "enum {" + "".join(f"HEADER_CG_{number}," for number in range(256)) + "};"})
    assert "no such packet header" in tree.refused()


@pytest.mark.parametrize("text", [
    "class CNewPetActor\n{\n};\n", "class CGrowthPetSystem : public Base {};\n", "#define ENABLE_GROWTH_PET_SYSTEM\n",
    'void f() { AddLuaFunctionTable("newpet", table); }\n', "enum { HEADER_CG_PET_HATCH = 9 };\n"])
def test_another_growth_pet_system_is_a_clash_until_it_is_accepted(tree, text):
    write(tree.source, {"other.h": text})
    assert re.search(r"another growth pet system \(.* in other.h:1\)", tree.refused())
    tree.run("apply", "--accept", "pet-system")
    assert "Up to date" in tree.run("apply")


def test_cosmetic_pets_and_leftovers_are_no_clash(tree):
    write(tree.source, {"PetSystem.h": "#define __PET_SYSTEM__\nclass CPetActor {};\nclass CPetSystem {};\n"
                        "enum { ITEM_PET, PET_EGG };\n// #define NEW_PET_SYSTEM\n"
                        '#ifdef NEW_PET_SYSTEM\nclass CNewPetSystem;\n#endif\nvoid f() { Add("pet", table); }\n'})
    assert "No clash" in tree.run("check")


def test_taken_names_are_all_reported_at_once(tree):
    write(tree.source, {"cmd.cpp": 'Command commands[] = { { "pet", do_pet } };', "m2pets_pets.cpp": "// mine"})
    said = tree.refused()
    assert "command /pet" in said and "m2pets_pets.cpp exists" in said


def test_the_files_of_each_folder_compile_as_one(tree):
    """Our own build compiles them apart, so it would not notice two that give a private helper the same name."""
    tree.run("apply")
    joined = set(module_sources(tree)) - {"m2pets_metin2_tree.cpp"}  # one file, which needs a real host
    assert 5 < len(joined) < 15
    for name in sorted(joined):
        tree.compile(name, "-I/usr/include/lua5.4", "-I/usr/local/include/lua54")


def test_our_includes_reach_our_files_whatever_the_host_has(tree):
    write(tree.source, {"common/rules.h": "#error the host's", "cipher.h": "#include <cryptopp565/cryptlib.h>\n"})
    tree.run("apply")
    tree.compile("m2pets_pets_support.cpp", "-I.", "-I../..")
    assert "#include <cryptopp565/hkdf.h>" in tree.text("m2pets_common.cpp")


@pytest.mark.parametrize("makefile", [
    MAKEFILE,
    MAKEFILE.replace("\n", "\r\n").rstrip(),
    MAKEFILE.replace("packet_info.cpp\n", "packet_info.cpp \\\n\n"),
    MAKEFILE.replace("LIBS = -lm", "LIBS = -lm -lcryptopp"),
    MAKEFILE.replace("LIBS = -lm", "LIBS = -lm -L../cryptopp # -lcryptopp"),
    re.sub(r"CPPFILE =.*\n.*", "CPPFILE = $(filter-out main.cpp,$(wildcard *.cpp))", MAKEFILE),
    re.sub(r"CPPFILE =.*\n.*\n.*", "OBJECTS = obj/char.o obj/char_battle.o", MAKEFILE),
])
def test_make_compiles_and_links_each_of_our_files_once(tree, makefile):
    write(tree.source, {"Makefile": makefile})
    tree.run("apply")
    planned = subprocess.run(["make", "-n"], cwd=tree.source, capture_output=True, text=True, check=True).stdout
    link = next(line for line in planned.splitlines() if "-o game" in line).split()
    assert sorted(re.findall(r"-c (m2pets_\S+)", planned)) == module_sources(tree)
    assert sorted(word[4:-2] + ".cpp" for word in link if "m2pets_" in word) == module_sources(tree)
    assert link.count("-lcryptopp") == 1
    tree.run("revert")
    assert tree.text("Makefile") == makefile


@pytest.mark.parametrize("folder, sources, linking", [
    (".", 'file(GLOB_RECURSE all "*.cpp")', "m"),
    ("..", "file(GLOB all src/*.cpp)", "PRIVATE m"),
    ("..", "set(all src/main.cpp src/char_battle.cpp)", "PUBLIC m"),
])
def test_cmake_compiles_each_of_our_files_once_and_links_cryptopp(tree, tmp_path, folder, sources, linking):
    (tree.source / "Makefile").unlink()
    lines = ["cmake_minimum_required(VERSION 3.12)", "project(core CXX)", sources,
             "add_executable(${PROJECT_NAME} ${all})", f"target_link_libraries(core {linking})"]
    write(tree.source / folder, {"CMakeLists.txt": "\n".join(lines)})
    tree.run("apply")
    subprocess.run(["cmake", "-S", tree.source / folder, "-B", tmp_path / "out", "-G", "Ninja",
                    "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"], check=True)
    compiled = [unit["file"].rpartition("/")[2]
                for unit in json.loads((tmp_path / "out/compile_commands.json").read_text())]
    assert sorted(name for name in compiled if name.startswith("m2pets_")) == module_sources(tree)
    assert "libcryptopp" in (tmp_path / "out/build.ninja").read_text()


def test_a_makefile_that_is_not_understood_is_left_to_the_owner(tree):
    write(tree.source, {"Makefile": "LIBS = -lm\ninclude sources.mk\n"})
    assert "m2pets_*.cpp" in tree.refused()
    replace(tree.source / "Makefile", "\ninclude", "\nFILES += $(wildcard m2pets_*.cpp)\ninclude")
    tree.run("apply")


def test_without_a_build_file_a_step_says_what_to_build(tree):
    (tree.source / "Makefile").unlink()
    assert "m2pets_*.cpp to your project" in tree.run("apply")
