"""Proto rows, names, the trainer and quests. These need m2pets-db."""
import csv
import itertools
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
RUN_SPEEDS = {"dog": 438, "bear": 409, "bird": 1034, "piglet": 273, "reaper": 4.6, "tortoise": 122}
QUESTS = "locale/english/quest"
VILLAGE = "locale/english/map/metin2_map_a1/npc.txt"
# The words for an item's flags, from bit 0 up: in most trees, and in those that have put them in the client's order.
FLAG_ORDERS = [
    "ITEM_TUNABLE ITEM_SAVE ITEM_STACKABLE COUNT_PER_1GOLD ITEM_SLOW_QUERY ITEM_UNIQUE ITEM_MAKECOUNT ITEM_IRREMOVABLE "
    "CONFIRM_WHEN_USE QUEST_USE QUEST_USE_MULTIPLE QUEST_GIVE ITEM_QUEST LOG STACKABLE SLOW_QUERY REFINEABLE "
    "IRREMOVABLE ITEM_APPLICABLE",
    "ITEM_TUNABLE ITEM_SAVE ITEM_STACKABLE COUNT_PER_1GOLD ITEM_SLOW_QUERY ITEM_RARE ITEM_UNIQUE ITEM_MAKECOUNT "
    "ITEM_IRREMOVABLE CONFIRM_WHEN_USE QUEST_USE QUEST_USE_MULTIPLE QUEST_GIVE LOG ITEM_APPLICABLE"]
STACKS, CLIENT_OFFERS_A_DRAG = 1 << 2, 1 << 14


@pytest.fixture
def data(tree):
    write(tree.top / "share", {
        "conf/item_proto.txt": ITEMS, "conf/mob_proto.txt": MOBS,
        "conf/item_names.txt": "VNUM\tNAME\n10\tSword\n30058\tSack\n", "conf/mob_names.txt": "VNUM\tNAME\n101\tDog\n",
        "conf/item_names_de.txt": "VNUM\tNAME\r\n10\tS\xe4bel", "conf/item_names_pl.txt": "V\tN\n10\t\xc5\x81uk\n",
        f"{QUESTS}/quest_functions": "say\r\ngrowthpet.feed", f"{QUESTS}/locale_list": "first.quest\n",
        "tools/qc.cc": "", "tools/quest_functions": "",
        VILLAGE: "// shops\nm\t60\t70\t0\t0\t0\t8\t1m\t100\t1\t9003\n"})
    for folder, speed in RUN_SPEEDS.items():
        write(tree.top / "share/data/monster" / folder, {
            "motlist.txt": "GENERAL WALK slow.msa 100\r\nGENERAL\tRUN\tfast.msa\t100\r\n",
            "fast.msa": f"MotionDuration 0.5\r\nAccumulation\t0.00\t-{speed / 2}\t0.00\r\n"})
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
    assert items["55001"] == ["m2pets_55001", "ITEM_QUEST", "0", "1", "NONE",
                              "ITEM_STACKABLE | STACKABLE | ITEM_APPLICABLE", "NONE", "NONE", "200000", "0",
                              "LIMIT_NONE", "0", "APPLY_NONE", "0", "-1"]
    assert items["30058"][0] == "sack" and items["30550"][0] == "m2pets_30550"
    assert list(items) == sorted(items, key=lambda vnum: int(vnum.partition("~")[0]))


@pytest.mark.parametrize("vnum, barred", [
    ("55701", "DROP PKDROP GIVE MYSHOP SELL SAFEBOX STACK"), ("55002", "DROP PKDROP SELL STACK"), ("55401", "STACK"),
    ("55800", "DROP PKDROP GIVE MYSHOP SELL SAFEBOX STACK"), ("55413", "DROP PKDROP GIVE MYSHOP STACK")])
def test_flags_of_a_seal_a_box_an_egg_the_token_and_a_bound_egg(tree, data, vnum, barred):
    run(tree, "apply", data)
    row = rows(data / "conf/item_proto.txt")[vnum]
    assert row[4].replace("ANTI_", "").split(" | ") == barred.split() and "ITEM_STACKABLE" not in row[5]


def test_a_client_offers_the_drags_whichever_way_the_tree_orders_its_flags(tree, data):
    run(tree, "apply", data)
    items = rows(data / "conf/item_proto.txt")
    with open(CHECKOUT / "rules/items.csv", encoding="utf-8") as file:
        ours = [item for item in csv.DictReader(file) if item["vnum"].startswith("55")]
    for order, item in itertools.product(map(str.split, FLAG_ORDERS), ours):
        bits = sum(1 << order.index(word) for word in items[item["vnum"]][5].split(" | ") if word in order)
        assert bool(bits & CLIENT_OFFERS_A_DRAG) == (item["use"] not in ("chest", "token", "lure", "necklace")), item
        assert bool(bits & STACKS) == (item["stack_max"] != "1"), item
    assert items["30550"][5] == "ITEM_STACKABLE"


@pytest.mark.parametrize("vnum, old, new, fault", [
    ("55701", "LIMIT_NONE", "REAL_TIME", "has REAL_TIME"),
    ("55002", "LIMIT_NONE", "REAL_TIME_FIRST_USE", "has REAL_TIME_FIRST_USE"),
    ("55501", "ANTI_PKDROP", "ANTI_SAVE", "has ANTI_SAVE, lacks ANTI_PKDROP"),
    ("55701", "ANTI_GIVE", "ANTI_GIVE | ANTI_GIVE", "has ANTI_GIVE twice"),
    ("55002", "LOG", "ITEM_STACKABLE", "has ITEM_STACKABLE"),
    ("55800", "ITEM_QUEST", "ITEM_UNIQUE", "has the type ITEM_UNIQUE")])
def test_a_row_that_could_lose_a_key_cannot_be_accepted(tree, data, vnum, old, new, fault):
    run(tree, "apply", data)
    row = "\t".join([vnum, *rows(data / "conf/item_proto.txt")[vnum]])
    replace(data / "conf/item_proto.txt", row, row.replace(old, new))
    assert f"where it {fault}. " in refused(tree, data, "--accept", f"item:{vnum}")


def test_mobs_names_quests_and_the_trainer(tree, data):
    run(tree, "apply", data)
    mobs = rows(data / "conf/mob_proto.txt")
    assert mobs["34049"] == ["m2pets_34049", *mobs["34001"][1:]] and mobs["20950"][1:] == mobs["20016"][1:]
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
    mobs = rows(data / "conf/mob_proto.txt")
    assert mobs["34925"] == ["m2pets_34925", "KING", "NPC", "", "0", "bear", "2", "4"] and mobs["34975"][2] == "NPC"
    assert "34920" in mobs and "34970" not in mobs


STOCK_TRAPS = """\
2191|tortoise|BOSS|MONSTER||0|tortoise|0|1
2301|tree|PAWN|MONSTER||0|no_motions|0|1
34004|reaper|KING|NPC||0|reaper|2|4
""".replace("|", "\t")


def folders_of_pets(data):
    return {vnum: cells[5] for vnum, cells in rows(data / "conf/mob_proto.txt").items()
            if cells[0].startswith("m2pets_") and int(vnum) > 34000}


def test_a2_every_pet_and_twin_gets_a_folder_that_keeps_up(tree, data):
    write(data, {"conf/mob_proto.txt": MOBS + STOCK_TRAPS})
    run(tree, "apply", data)
    folders = folders_of_pets(data)
    assert len(folders) > 100 and min(RUN_SPEEDS[folder] for folder in folders.values()) >= 270
    assert [folders[vnum] for vnum in ("34073", "34802", "42191", "42301", "40101")] == [*["piglet"] * 4, "dog"]
    replace(data / "conf/mob_proto.txt", "m2pets_34800\tKING\tNPC\t\t0\tbear", "m2pets_34800\tKING\tNPC\t\t0\treaper")
    assert "[slow:34800]" in refused(tree, data)


def test_without_motions_only_a_monsters_folder_and_the_first_stock_pets_are_used(tree, data):
    write(data, {"conf/mob_proto.txt": MOBS + STOCK_TRAPS})
    shutil.rmtree(data / "data")
    assert "speeds are not checked" in run(tree, "apply", data)
    assert [folders_of_pets(data)[vnum] for vnum in ("34073", "34802", "34800")] == ["bird", "bird", "bear"]


def test_a_new_species_chooses_its_look_and_rules_without_the_column_keep_the_shipped_ones(tree, data, tmp_path):
    with open(CHECKOUT / "rules/companions.csv", encoding="utf-8") as file:
        companions = list(csv.reader(file))
    column = companions[0].index("looks_like")
    write(tmp_path / "rules", {
        "settings.toml": f'base = "{CHECKOUT / "rules"}"\n',
        "companions.csv": "".join(",".join(row[:column] + row[column + 1:]) + "\n" for row in companions),
        "skins.add.csv": "id,key,name,companion,mob_vnum,looks_like\n90,dog,Dog,,34890,101\n91,any,Any,,34891,\n"})
    run(tree, "apply", data, "--rules", tmp_path / "rules")
    assert [folders_of_pets(data)[vnum] for vnum in ("34800", "34890", "34891")] == ["bear", "dog", "piglet"]
    replace(tmp_path / "rules/skins.add.csv", "101", "101|110")
    assert "skins.add.csv:2:6: looks_like: holds more vnums than the pet has looks (1)" in refused(tree, data)


def test_each_pet_looks_different_when_heroic_or_dressed_and_every_shipped_name_fits():
    for table in ("species", "companions", "skins", "tamed", "items"):
        with open(CHECKOUT / f"rules/{table}.csv", encoding="utf-8") as file:
            for row in csv.DictReader(file):
                vnums = [vnum for column in row if "mob_vnum" in column for vnum in row[column].split("|") if vnum]
                assert len(set(row.get("looks_like", "").split("|")) - {""}) == len(vnums), row
                assert len(row["name"].encode()) <= 24


def test_t12_a_twin_has_its_monsters_colour_and_name_in_every_language(tree, data):
    write(data, {"conf/mob_proto.txt": MOBS.replace("EXTRA", "MOB_COLOR"),
                 "conf/mob_names_tr.txt": "VNUM\tNAME\n101\tK\xf6pek\n110\tAy\xfd\n"})
    run(tree, "apply", data)
    mobs = rows(data / "conf/mob_proto.txt")
    assert (mobs["40101"][7], mobs["40110"][7], mobs["34800"][7]) == ("1", "6", "6")
    english, turkish = rows(data / "conf/mob_names.txt"), rows(data / "conf/mob_names_tr.txt")
    assert [english["40101"], english["40110"], turkish["40101"]] == [["Dog"], ["bear"], ["K\xf6pek"]]
    assert {vnum for vnum, cells in mobs.items() if cells[0].startswith("m2pets_")} <= set(english) & set(turkish)


def test_a_proto_without_a_names_file_gets_one(tree, data):
    (data / "conf/mob_names.txt").unlink()
    before = snapshot(data)
    run(tree, "apply", data)
    names = rows(data / "conf/mob_names.txt")
    assert (names["40101"], names["34041"]) == (["dog"], ["Mini Monkey"])
    assert "Up to date" in run(tree, "apply", data)
    tree.run("revert")
    assert snapshot(data) == before


def test_a_long_name_is_cut_between_letters_unless_the_tree_holds_it(tree, data, tmp_path):
    name = "Sweet Cake of the Grand\xc3\xa9"
    write(tmp_path / "rules", {"settings.toml": f'base = "{CHECKOUT / "rules"}"\n',
                               "items.add.csv": f"vnum,key,name,use,value,shop_yang,stack_max,tradeable\n"
                                                f"55900,cake,{name},food,25,,200,yes\n"})
    assert "longer than the 24 bytes" in run(tree, "apply", data, "--rules", tmp_path / "rules")
    assert rows(data / "conf/item_names_pl.txt")["55900"] == [name[:-2]]
    write(tree.common, {"item_length.h": "enum { ITEM_NAME_MAX_LEN = 64, CHARACTER_NAME_MAX_LEN = 48 };\n"})
    assert "longer than" not in run(tree, "apply", data)
    assert rows(data / "conf/item_names_pl.txt")["55900"] == [name]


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
    assert twins(data) == {101: (40101, "NPC", "dog"), 110: (60110, "NPC", "bear"), 991: (40991, "NPC", "piglet"),
                           110830: (60112, "NPC", "piglet")}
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
    (older / "game/metin2/typed_commands.cpp").unlink()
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
    ("conf/item_proto.txt", "\n10\t", "\n55003\t", "item:55003"),
    ("conf/item_proto.txt", "110000~110099", "55050~55199", "item:55100"),
    ("conf/mob_proto.txt", "34001", "34041", "mob:34041"),
    ("conf/mob_proto.txt", "20900", "20950", "mob:20950"),
    ("conf/mob_proto.txt", "20900", "20952", "mob:20952"),
    ("conf/mob_proto.txt", "34001", "34850", "mob:34850"),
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
