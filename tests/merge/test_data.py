"""Proto rows, names, the trainer and quests. These need m2pets-db."""
import shutil

import pytest

from small_trees import BUILD, CHECKOUT, merge, replace, snapshot, write

ITEMS = """\
VNUM|NAME|TYPE|SUB_TYPE|SIZE|ANTI_FLAG|FLAG|WEAR|IMMUNE|GOLD|SELL|LIMIT|LIMIT_VALUE|APPLY|APPLY_VALUE|EXTRA
10|\xb0\xa1|ITEM_WEAPON|WEAPON_SWORD|2|NONE|NONE|WEAR_WEAPON|NONE|5|5|LEVEL|1|APPLY_NONE|0|-1
30058|sack|ITEM_MATERIAL|MATERIAL_LEATHER|1|NONE|ITEM_STACKABLE|NONE|NONE|3|5|LIMIT_NONE|0|APPLY_NONE|0|-1
53001|bird|ITEM_QUEST|0|2|ANTI_SELL|ITEM_SLOW_QUERY|NONE|NONE|7|8|REAL_TIME|600|APPLY_MAX_HP|1,500|-1
110000~110099|gem|ITEM_DS|DS_SLOT1|1|NONE|NONE|NONE|NONE|0|0|LIMIT_NONE|0|APPLY_NONE|0|-1
""".replace("|", "\t")
MOBS = """\
VNUM|NAME|RANK|TYPE|AI_FLAG|EMPIRE|FOLDER|ON_CLICK|EXTRA
101|dog|PAWN|MONSTER||0|dog|0|1
110|bear|PAWN|MONSTER|AGGR|0|bear|0|6
20016|smith|KING|NPC|NOMOVE|0||2|2
20900|shop|KING|NPC|NOMOVE|0||1|3
34001|bird|KING|NPC||0|bird|2|4
34016|ghost|KING|NPC||0||2|5
""".replace("|", "\t")
QUESTS = "locale/english/quest"
VILLAGE = "locale/english/map/metin2_map_a1/npc.txt"


@pytest.fixture
def data(tree):
    write(tree.top / "share", {
        "conf/item_proto.txt": ITEMS, "conf/mob_proto.txt": MOBS,
        "conf/item_names.txt": "VNUM\tNAME\n10\tSword\n30058\tSack\n", "conf/mob_names.txt": "VNUM\tNAME\n101\tDog\n",
        "conf/item_names_de.txt": "VNUM\tNAME\r\n10\tS\xe4bel", "conf/item_names_pl.txt": "V\tN\n10\t\xc5\x81uk\n",
        f"{QUESTS}/quest_functions": "say\r\ngrowthpet.feed", f"{QUESTS}/locale_list": "first.quest\n",
        "tools/qc.cc": "", "tools/quest_functions": "",
        VILLAGE: "// shops\nm\t60\t70\t0\t0\t0\t8\t1m\t100\t1\t9003\n"})
    (tree.top / "share/channel1").mkdir()
    (tree.top / "share/channel1/item_proto.txt").symlink_to("../conf/item_proto.txt")
    (tree.top / "share/channel1/locale").symlink_to("../locale")
    return tree.top / "share"


def run(tree, action, data, *options, **how):
    return tree.run(action, "--data", data, *options, path=str(BUILD / "bin"), **how)


def refused(tree, data, *options):
    return tree.refused("--data", data, *options, path=str(BUILD / "bin"))


def rows(file):
    lines = [line.split("\t") for line in file.read_bytes().decode("latin-1").splitlines()[1:]]
    assert len({cells[0] for cells in lines}) == len(lines)
    return {cells[0]: cells[1:] for cells in lines}


def test_items_are_clones_without_the_neighbours_limits_and_bonuses(tree, data):
    run(tree, "apply", data)
    items = rows(data / "conf/item_proto.txt")
    assert items["55001"] == ["m2pets_55001", "ITEM_QUEST", "0", "1", "NONE", "ITEM_STACKABLE | ITEM_APPLICABLE",
                              "NONE", "NONE", "200000", "0", "LIMIT_NONE", "0", "APPLY_NONE", "0", "-1"]
    assert items["30058"][0] == "sack" and items["30550"][0] == "m2pets_30550"
    assert list(items) == sorted(items, key=lambda vnum: int(vnum.partition("~")[0]))


@pytest.mark.parametrize("vnum, barred", [
    ("55701", "DROP PKDROP GIVE MYSHOP SELL SAFEBOX STACK"), ("55002", "DROP PKDROP SELL STACK"), ("55401", "STACK"),
    ("55800", "DROP PKDROP GIVE MYSHOP SELL SAFEBOX STACK"), ("55413", "DROP PKDROP GIVE MYSHOP STACK")])
def test_flags_of_a_seal_a_box_an_egg_the_token_and_a_bound_egg(tree, data, vnum, barred):
    run(tree, "apply", data)
    row = rows(data / "conf/item_proto.txt")[vnum]
    assert row[4].replace("ANTI_", "").split(" | ") == barred.split() and "STACKABLE" not in row[5]


def test_mobs_names_quests_and_the_trainer(tree, data):
    run(tree, "apply", data)
    mobs = rows(data / "conf/mob_proto.txt")
    assert mobs["34041"] == ["m2pets_34041", *mobs["34001"][1:]] and mobs["20950"][1:] == mobs["20016"][1:]
    assert rows(data / "conf/mob_names.txt")["20950"] == ["Pet Trainer"]
    for file in data.glob("conf/item_names*"):
        assert rows(file)["55701"] == ["Mini Monkey"]
    assert (data / "conf/item_names_de.txt").read_bytes().endswith(b"\r\n55800\tBlack Market Token")
    assert (data / QUESTS / "locale_list").read_text().split() == [
        "first.quest", "animal_smuggler.quest", "humane_smugglers.quest", "pet_keeper.quest", "pet_trainer.quest"]
    assert (data / QUESTS / "pet_trainer.quest").read_bytes() == (CHECKOUT / "quest/pet_trainer.quest").read_bytes()
    assert sorted((data / QUESTS / "quest_functions").read_text().split()) == sorted(
        ["say", *(CHECKOUT / "quest/quest_functions").read_text().split()])
    assert not (data / "tools/quest_functions").read_bytes()
    assert (data / VILLAGE).read_text().splitlines()[2:] == [
        f"m\t{x}\t70\t0\t0\t0\t8\t1m\t100\t1\t{vnum}" for x, vnum in ((65, 20950), (70, 20951), (75, 20952))]


def test_companions_and_skins_are_npcs_with_the_folder_of_their_look_alike(tree, data):
    run(tree, "apply", data)
    mobs, names = rows(data / "conf/mob_proto.txt"), rows(data / "conf/mob_names.txt")
    assert mobs["34800"] == ["m2pets_34800", "KING", "NPC", "", "0", "bear", "2", "4"]
    assert mobs["34853"][1:] == mobs["34001"][1:] and mobs["20951"][1:] == mobs["20952"][1:] == mobs["20016"][1:]
    assert [names[vnum] for vnum in ("34800", "34850", "20951", "20952")] == [
        ["Snow Bear"], ["Black Bear"], ["Animal Smuggler"], ["Pet Keeper"]]


def test_t8_a_standard_pet_has_a_row_with_and_without_its_accessory(tree, data):
    run(tree, "apply", data)
    mobs, items = rows(data / "conf/mob_proto.txt"), rows(data / "conf/item_proto.txt")
    assert mobs["34925"] == ["m2pets_34925", "KING", "NPC", "", "0", "bear", "2", "4"] and mobs["34975"][2] == "NPC"
    assert "34920" in mobs and "34970" not in mobs
    assert [items[vnum][5] for vnum in ("55600", "55540", "55560")] == [
        "ITEM_STACKABLE", "ITEM_STACKABLE | ITEM_APPLICABLE", "ITEM_APPLICABLE"]


def twins(data):
    return {int(cells[0].removeprefix("m2pets_of_")): (int(vnum), cells[2], cells[5])
            for vnum, cells in rows(data / "conf/mob_proto.txt").items() if cells[0].startswith("m2pets_of_")}


def test_t12_every_monster_gets_a_twin_in_16_bits_and_over_no_row(tree, data):
    write(data, {"conf/mob_proto.txt": MOBS + """\
991|tower|PAWN|MONSTER|AGGR,NOMOVE|0|tower|0|1
8001|stone|KING|STONE||0|stone|0|1
40110|taken|KING|NPC||0|taken|2|1
60111|taken|KING|NPC||0|taken|2|1
110830|giant|PAWN|MONSTER||0|giant|0|1
""".replace("|", "\t")})
    before = snapshot(data)
    assert "2 monsters have a twin at an unusual vnum" in run(tree, "apply", data)
    assert twins(data) == {101: (40101, "NPC", "dog"), 110: (60110, "NPC", "bear"), 991: (40991, "NPC", "bird"),
                           110830: (60112, "NPC", "giant")}
    assert "Up to date" in run(tree, "apply", data)
    tree.run("revert")
    assert snapshot(data) == before


def test_a_twin_that_the_owner_has_moved_stays_the_only_one(tree, data):
    run(tree, "apply", data)
    replace(data / "conf/mob_proto.txt", "40101\t", "50000\t")
    run(tree, "apply", data)
    assert twins(data)[101][0] == 50000 and "40101" not in rows(data / "conf/mob_proto.txt")


def test_monsters_beyond_the_last_free_vnum_are_reported(tree, data):
    many = "".join(f"{vnum}\tx\tPAWN\tMONSTER\t\t0\tx\t0\t1\n" for vnum in range(70000, 75540))
    write(data, {"conf/mob_proto.txt": MOBS + many})
    assert "no vnum left for the twins of 4 monsters" in run(tree, "apply", data)
    assert max(twin for twin, _, _ in twins(data).values()) == 65535


def test_a_tree_merged_without_companions_is_upgraded_to_what_a_new_merge_gives(tree, data, tmp_path):
    older = tmp_path / "older"
    for part in ("tools", "common", "game", "quest", "rules", "client_patch"):
        shutil.copytree(CHECKOUT / part, older / part, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(CHECKOUT / "CMakeLists.txt", older)
    for name in ("animal_smuggler", "humane_smugglers", "pet_keeper"):
        (older / f"quest/{name}.quest").unlink()
    (older / "game/metin2/companion_command.cpp").unlink()
    merger = older / "tools/m2pets/merge"
    replace(merger / "server/data.py", '"pet_trainer", "animal_smuggler", "pet_keeper"', '"pet_trainer",')
    replace(merger / "rules.py", '"species", "companions", "skins", "tamed"', '"species",')
    replace(merger / "rules.py", 'in printed["items"]', 'in printed["items"] if item["use"] != "token"')
    with open(merger / "server/hooks.py", "a") as hooks:
        hooks.write("for some in HOOKS.values():\n    some[:] = [hook for hook in some if not hook.name.endswith("
                    "('chat', 'use_skill', 'point_change', 'attacks_pet', 'wound'))]\n")

    def lines():
        return {path: sorted(content.splitlines()) for path, (_, _, content) in snapshot(tree.top).items()
                if content and path.name != "m2pets-merge.json"}

    pristine = snapshot(tree.top)
    run(tree, "apply", data)
    merged_anew = lines()
    tree.run("revert")
    run(tree, "apply", data, checkout=older)
    assert "34800" not in rows(data / "conf/mob_proto.txt") and "hooks::wound" not in tree.text("char_battle.cpp")
    run(tree, "apply", data)
    assert lines() == merged_anew
    tree.run("revert")
    assert snapshot(tree.top) == pristine


@pytest.mark.parametrize("change", [
    lambda text: text, lambda text: text.replace("\n", "\r\n").rstrip(), lambda text: "\xef\xbb\xbf" + text + "\n\n",
    lambda text: text.replace("ITEM_QUEST", '"ITEM_QUEST"').replace("\n30058", '\n# a note\n\n"30058"')])
def test_a_second_apply_changes_nothing_and_revert_finds_the_data_by_itself(tree, data, change):
    write(data, {"conf/item_proto.txt": change(ITEMS)})
    before = snapshot(tree.top)
    assert "+55701\tm2pets_55701" in run(tree, "check", data)
    run(tree, "apply", data)
    assert b"m2pets_30058" not in (data / "conf/item_proto.txt").read_bytes()
    assert "Up to date" in run(tree, "apply", data / "conf")
    tree.run("revert")
    assert snapshot(tree.top) == before


def test_a_data_folder_is_merged_alone_where_there_is_no_source(data):
    before = snapshot(data)
    merge("apply", data, "--data", data, path=str(BUILD / "bin"))
    assert "55701" in rows(data / "conf/item_proto.txt")
    merge("revert", data, "--data", data)
    assert snapshot(data) == before


def test_reverting_a_copy_of_the_source_leaves_the_originals_data(tree, data):
    run(tree, "apply", data)
    shutil.copytree(tree.top / "server", tree.top / "copy")
    before = snapshot(data)
    assert "left alone" in merge("revert", tree.top / "copy")
    assert snapshot(data) == before


def test_rows_that_the_owner_changed_stay_his(tree, data):
    run(tree, "apply", data)
    replace(data / "conf/item_names_de.txt", "Mini Monkey", "\xc4ffchen")
    replace(data / "conf/item_proto.txt", "\t200000\t", "\t150000\t")
    replace(data / VILLAGE, "\t65\t", "\t99\t")
    assert "Up to date" in run(tree, "apply", data)
    assert "item_names_de.txt: you changed" in tree.run("revert")
    assert rows(data / "conf/item_names_de.txt") == {"10": ["S\xe4bel"], "55701": ["\xc4ffchen"]}
    run(tree, "apply", data)
    assert rows(data / "conf/item_proto.txt")["55001"][8] == "150000"


@pytest.mark.parametrize("file, old, new, key", [
    ("conf/item_proto.txt", "\n10\t", "\n55701\t", "item:55701"),
    ("conf/item_proto.txt", "\n10\t", "\n55003\t", "item:55003"),
    ("conf/item_proto.txt", "110000~110099", "55050~55199", "item:55100"),
    ("conf/item_proto.txt", "53001\tbird", "55701\tMini Monkey", "item:55701"),
    ("conf/mob_proto.txt", "34016", "34041", "mob:34041"),
    ("conf/mob_proto.txt", "20900", "20950", "mob:20950"),
    ("conf/mob_proto.txt", "20900", "20952", "mob:20952"),
    ("conf/mob_proto.txt", "34016", "34850", "mob:34850"),
    ("conf/item_proto.txt", "53001\tbird", "55800\tBlack Market Token", "item:55800"),
])
def test_a_taken_vnum_stops_source_and_data_until_it_is_accepted(tree, data, file, old, new, key):
    replace(data / file, old, new)
    said = refused(tree, data)
    assert said.count("Clash:") == 1 and f"[{key}]" in said
    run(tree, "apply", data, "--accept", key)
    assert f"m2pets_{key[-5:]}".encode() not in (data / file).read_bytes()


def test_an_item_that_the_server_has_by_the_same_name_is_used_as_it_is(tree, data):
    replace(data / "conf/item_proto.txt", "53001", "55401")
    replace(data / "conf/item_names.txt", "30058\tSack", "55401\tmonkey egg")
    run(tree, "apply", data)
    assert rows(data / "conf/item_proto.txt")["55401"][0] == "bird"


def test_a_quest_with_one_of_our_names_is_a_clash(tree, data):
    write(data / QUESTS, {"mine/pets.lua": "quest growthpet begin\nend\n"})
    assert "[quest:growthpet]" in refused(tree, data)


@pytest.mark.parametrize("content", [ITEMS.encode("utf-16"), ITEMS.replace("\t", ";"), ITEMS.replace("\n", "\r"), ""])
def test_a_proto_that_the_server_could_not_read_is_refused(tree, data, content):
    write(data, {"conf/item_proto.txt": content})
    assert "Save it as tab-separated text" in refused(tree, data)


def test_the_owners_rules_are_followed_and_remembered(tree, data, tmp_path):
    write(tmp_path / "rules", {"settings.toml": f'base = "{CHECKOUT / "rules"}"\n',
                               "items.add.csv": 'vnum,key,name,use,value,shop_yang,stack_max,tradeable\n'
                                                '55900,cake,"Cr\xc3\xa8me ""X""",food,25,,200,yes\n'})
    run(tree, "apply", data, "--rules", tmp_path / "rules")
    assert rows(data / "conf/item_names_de.txt")["55900"] == ["Creme 'X'"]
    assert rows(data / "conf/item_names_pl.txt")["55900"] == ["Cr\xc3\xa8me 'X'"]
    assert "Up to date" in run(tree, "apply", data)
    replace(tmp_path / "rules/items.add.csv", "food", "fod")
    assert "items.add.csv:2" in refused(tree, data)
    (tmp_path / "rules/items.add.csv").unlink()
    run(tree, "apply", data)
    assert "55900" not in rows(data / "conf/item_proto.txt")
