"""Each trap that real sources set for an anchor."""
import re

import pytest

from small_trees import CHECKOUT, HOOKED, SOURCES, write

DEAD = "void CHARACTER::Dead(LPCHARACTER killer, bool at_once)\n{\n}\n"
DAMAGE = "bool CHARACTER::Damage(LPCHARACTER attacker, int amount, int kind)\n"
GIVE = "\twinner->PointChange(POINT_EXP, gain, true);\n"
DEAD_HOOK = "\tm2pets::hooks::dead(this); // m2pets\n"


def test_every_declared_hook_is_placed_with_the_trees_own_names(tree):
    tree.run("apply")
    for name in HOOKED:
        tree.compile(name)
    merged = "".join(tree.text(name) for name in HOOKED)
    declared = re.findall(r"^\w+ (\w+)\(", (CHECKOUT / "game/metin2/hooks.h").read_text(), re.MULTILINE)
    declared.remove("weigh_damage")
    assert sorted(re.findall(r"m2pets::hooks::(\w+)", merged)) == sorted([*declared, "envelope"])
    assert "\tpeople.GracefulShutdown();\n\tm2pets::hooks::stop(); // m2pets\n\tgoods." in merged
    assert "\t\tif (!m2pets::hooks::command(who, line + 1)) // m2pets\n\t\tinterpret_command" in merged
    assert "{\n\tif (m2pets::hooks::envelope(link, kind, bytes)) return 0; // m2pets\n\treturn 2;" in merged
    assert "\tSetMaxStamina(5);\n\tm2pets::hooks::compute_points(this); // m2pets\n" in merged
    assert "\tm2pets::hooks::give_exp(winner, gain); // m2pets\n" + GIVE in merged
    assert "\tm2pets::hooks::wound(this, attacker, -amount); // m2pets\n\tPointChange(POINT_HP" in merged


@pytest.mark.parametrize("decoy", [
    f"/* {DEAD} */\n",
    "// void CHARACTER::Dead(LPCHARACTER a, bool b) {\n",
    "// continued \\\nvoid CHARACTER::Dead(LPCHARACTER a, bool b) {\n",
    'const char* text = "\\" void CHARACTER::Dead(LPCHARACTER a, bool b) { /*";\n',
    f'const char* text = R"x(" )" {DEAD})x";\n',
    "char quote = '\"', brace = '{';\n",
    f"#if 0\nit's gone\n#ifdef INNER\n#else\n{DEAD}#endif\n#endif\n",
    f"#if 1\n#else\n{DEAD}#endif\n",
    "#define OLD \\\n void CHARACTER::Dead(LPCHARACTER a, bool b) {\n",
    "void kill(LPCHARACTER one) { if (one) { one->CHARACTER::Dead(one, true); } }\n",
    "// \xb0\x41\xc1\x64 CP949, with letters as trail bytes\nconst char* name = \"\x8c\x63\xb9\xe6\";\n",
])
def test_what_only_looks_like_the_function_is_left_alone(tree, decoy):
    tree.edit("char_battle.cpp", DEAD, decoy + DEAD)
    merged = tree.merged("char_battle.cpp")
    assert decoy + DEAD.replace("}", DEAD_HOOK + "}") in merged
    assert merged.count("hooks::dead") == 1


@pytest.mark.parametrize("body, expected", [
    (" {\n}\n", " {\n" + DEAD_HOOK + "}\n"),
    (" // why\n{ // because\n}\n", " // why\n{ // because\n" + DEAD_HOOK + "}\n"),
    ("\n{ /* two\nlines */\n}\n", "\n{ /* two\nlines */\n" + DEAD_HOOK + "}\n"),
    (" { return; }\n", " { m2pets::hooks::dead(this); /* m2pets */ return; }\n"),
    ("\n{\n#ifdef X\n\treturn;\n#endif\n}\n", "\n{\n" + DEAD_HOOK + "#ifdef X\n"),
])
def test_any_brace_style(tree, body, expected):
    tree.edit("char_battle.cpp", "at_once)\n{\n}\n", "at_once)" + body)
    assert "at_once)" + expected in tree.merged("char_battle.cpp")


def test_a_signature_over_many_lines_with_comments_and_conditions(tree):
    tree.edit("char_battle.cpp", DAMAGE, "bool\nCHARACTER :: Damage (\n\tCHARACTER* const foe /* or, null */,\n"
              "#ifdef WIDE\n\tlong long hurt,\n#else\n\tint hurt, // (\n#endif\n\tint how)\n")
    tree.edit("char_battle.cpp", "-amount", "-hurt")
    merged = tree.merged("char_battle.cpp")
    assert "blocks_damage(this, foe, hurt, how)" in merged and "wound(this, foe, -hurt)" in merged


def test_twin_definitions_each_get_the_hook(tree):
    tree.edit("char_battle.cpp", "void GiveExp", "#ifdef NEW\nvoid GiveExp(LPCHARACTER a, LPCHARACTER b, int c)\n"
              "{\n\tb->PointChange(POINT_EXP, c * 2);\n}\n#else\nvoid GiveExp")
    tree.edit("char_battle.cpp", GIVE + "}\n", GIVE + "}\n#endif\n")
    assert re.findall(r"give_exp\((.*)\);", tree.merged("char_battle.cpp")) == ["b, c * 2", "winner, gain"]


def test_twin_signatures_over_one_body_get_one_hook(tree):
    tree.edit("char_battle.cpp", DAMAGE, f"#ifdef WIDE\n{DAMAGE.replace('int a', 'long a')}#else\n{DAMAGE}#endif\n")
    assert tree.merged("char_battle.cpp").count("blocks_damage") == 1


def test_twin_signatures_that_disagree_on_a_name_are_left_to_the_owner(tree):
    tree.edit("char_battle.cpp", DAMAGE, f"#ifdef WIDE\n{DAMAGE.replace('amount', 'sum')}#else\n{DAMAGE}#endif\n")
    assert "m2pets::hooks::blocks_damage" in tree.refused()


def test_braces_that_twins_open_twice_do_not_swallow_the_next_function(tree):
    tree.edit("char.cpp", "\tSetMaxStamina(5);\n",
              "#ifdef A\n\tif (1) {\n#else\n\tif (2) {\n#endif\n\t\tSetMaxStamina(5);\n\t}\n")
    tree.edit("char.cpp", "why)\n{\n", "why)\n{\n\tSetMaxStamina(0);\n")
    assert "SetMaxStamina(5);\n\t\tm2pets::hooks::compute_points" in tree.merged("char.cpp")


@pytest.mark.parametrize("calls, hooked_after", [
    ("\tSetMaxStamina(1);\n\tSetMaxStamina(2);\n", ["2"]),
    ("\tSetMaxStamina(1);\n#ifdef A\n\tSetMaxStamina(2);\n#endif\n", ["1"]),
    ("#ifdef A\n\tSetMaxStamina(1);\n#else\n\tSetMaxStamina(2);\n#endif\n", ["1", "2"]),
])
def test_bonuses_are_added_once_in_every_build(tree, calls, hooked_after):
    tree.edit("char.cpp", "\tSetMaxStamina(5);\n", calls)
    assert re.findall(r"\((\d)\);\n\tm2pets::hooks::compute_points", tree.merged("char.cpp")) == hooked_after


def test_the_body_of_an_if_without_braces_stays_one_statement(tree):
    tree.edit("char_battle.cpp", GIVE, f"\tif (gain > 0)\n\t{GIVE}\telse\n\t\treturn;\n")
    assert "(gain > 0)\n\t\tm2pets::hooks::give_exp(winner, gain), // m2pets\n" in tree.merged("char_battle.cpp")


def test_a_guard_never_steals_an_else(tree):
    tree.edit("input_main.cpp", "\t{\n\t\tinterpret_command(who, line + 1, length - 1);\n\t}\n",
              "\t\tinterpret_command(who, line + 1, length - 1);\n\telse\n\t\treturn 1;\n")
    assert "m2pets::hooks::command" in tree.refused()


def test_an_overload_with_other_parameters_is_left_alone(tree):
    tree.edit("stdafx.h", "    void ItemUse(", "    void ItemUse(LPCHARACTER, int);\n    void ItemUse(")
    tree.edit("input_main.cpp", "void CInputMain::ItemUse", "void CInputMain::ItemUse(LPCHARACTER who, int cell) {}\n"
              "void CInputMain::ItemUse")
    assert tree.merged("input_main.cpp").count("hooks::item_use") == 1


def test_a_constructor_with_initializers(tree):
    tree.edit("packet_info.cpp", "CG()\n", "CG() : CPacketInfo(), size{3}\n")
    assert "size{3}\n{\n\tm2pets::hooks::register_envelope" in tree.merged("packet_info.cpp")


def test_the_header_goes_after_the_last_include_that_every_build_sees(tree):
    tree.edit("char.cpp", '"stdafx.h"\n', '"stdafx.h"\n#include <string>\n#ifdef A\n#include <map>\n#endif\n')
    assert '<string>\n#include "m2pets/game/metin2/hooks.h" // m2pets\n#ifdef A' in tree.merged("char.cpp")


def test_crlf_a_bom_and_no_last_line_end_survive(tree):
    write(tree.source, {"char.cpp": "\xef\xbb\xbf" + SOURCES["char.cpp"].replace("\n", "\r\n").rstrip()})
    merged = tree.merged("char.cpp")
    assert merged.startswith('\xef\xbb\xbf#include "stdafx.h"\r\n#include "m2pets/') and merged.endswith("\r\n}")
    assert merged.count("\n") == merged.count("\r\n")


def test_mixed_line_ends_follow_the_line_above(tree):
    tree.edit("char.cpp", "(5);\n", "(5);\r\n")
    merged = tree.merged("char.cpp")
    assert "compute_points(this); // m2pets\r\n" in merged and "disconnect(this); // m2pets\n" in merged


@pytest.mark.parametrize("old, new, hook", [
    ("GiveExp", "ShareExp", "m2pets::hooks::give_exp(to, iExp);"),
    ("POINT_EXP, gain", "POINT_EXP, gain++", "m2pets::hooks::give_exp(to, iExp);"),
    ("LPCHARACTER target", "LPCHARACTER", "if (m2pets::hooks::attacks_pet(this, pkVictim)) return true;"),
])
def test_a_missing_anchor_names_the_hook_and_the_line_to_add(tree, old, new, hook):
    tree.edit("char_battle.cpp", old, new)
    said = tree.refused()
    assert said.count("Missing anchor") == 1 and "char_battle.cpp" in said and hook in said


@pytest.mark.parametrize("file, old, new, hook", [
    ("char_battle.cpp", "POINT_HP, -amount", "POINT_HP, -kind", "m2pets::hooks::wound(this, pAttacker, -dam);"),
    ("input_main.cpp", "::UseSkill", "::Cast", "m2pets::hooks::use_skill();"),
    ("char.cpp", "::PointChange", "::ChangePoint", "m2pets::hooks::point_change(this, type, amount);"),
])
def test_the_merge_goes_on_without_a_minor_hook_and_says_what_is_lost(tree, file, old, new, hook):
    tree.edit(file, old, new)
    said = tree.run("apply")
    assert said.count("Missing anchor") == 1 and "Without it, " in said and hook in said
    assert "hooks::pulse" in tree.text("main.cpp")


@pytest.mark.parametrize("function", ["GiveExp", "ShareExp"])
def test_a_hook_added_by_hand_is_accepted_and_outlives_a_revert(tree, function):
    tree.edit("char_battle.cpp", "GiveExp", function)
    tree.edit("char_battle.cpp", GIVE, "\tm2pets::hooks::give_exp(winner, gain);\n")
    before = tree.text("char_battle.cpp")
    tree.run("apply")
    tree.compile("char_battle.cpp")
    assert tree.text("char_battle.cpp").count("give_exp") == 1
    assert "char_battle.cpp, line 29" in tree.run("revert")
    assert tree.text("char_battle.cpp") == before


def test_a_hook_is_accepted_in_the_file_that_its_function_moved_to(tree):
    (tree.source / "packet_info.cpp").rename(tree.source / "packets.cpp")
    assert '#include "m2pets/game/metin2/hooks.h"' in tree.refused()
    tree.edit("packets.cpp", "\tSet(", "\tm2pets::hooks::register_envelope(*this);\n\tSet(")
    tree.run("apply")
    assert "packets.cpp, line 5" in tree.run("revert")


def test_a_hook_in_a_comment_or_in_the_other_phase_does_not_count(tree):
    tree.edit("input_main.cpp", "\treturn 1;", "\treturn m2pets::hooks::envelope(link, kind, bytes);")
    tree.edit("input_main.cpp", "\treturn 2;", "\t// m2pets::hooks::envelope(link, kind, bytes);\n\treturn 2;")
    assert tree.merged("input_main.cpp").count("if (m2pets::hooks::envelope") == 1
