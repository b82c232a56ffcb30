"""Every kind of damage that old tables are known to hold, and what the report says of it."""
import pytest

from old_site import BOX, DAY, FORMATS, MONKEY, NOW, RAZADOR, slot, told


@pytest.mark.parametrize("kind", FORMATS)
def test_each_format_is_known_by_its_columns_and_a_sound_pet_is_not_weaker(make_site, kind):
    site = make_site(kind, postfix="_tr")
    site.pet(500, **({"pettype": 4} if kind == "birthday" else {}))
    site.prepare()
    before = site.old_data()
    assert (site.run()[500]["result"], site.old_data()) == ("kept", before)
    assert [site.ours] not in site.old_sql("SHOW DATABASES")

    line = site.run("--apply")[500]
    assert [line[cell] for cell in ("name", "species", "level", "stage")] == ["'Bobo", "monkey", "10", "young"]
    vnum, pet_id, key, rest = site.sockets(500, "item_tr")
    assert (vnum, pet_id, rest) == (MONKEY, 1, 0) and key > 1000
    assert site.old_sql("SELECT socket3, attrtype0, attrvalue0 FROM item_tr") == [["0", "0", "0"]]
    assert site.old_data()[site.table] == before[site.table]

    site.ok("undo", "--apply")
    assert site.old_data() == before
    assert site.our_sql("SELECT COUNT(*) FROM m2pets_pet") == [["0"]]


def test_orphans_ranges_and_leftovers_of_the_public_system(make_site):
    site = make_site("public")
    site.row(1)
    site.item(1, 19, 5)  # a sword that was given the id of a destroyed seal
    site.item(2, MONKEY, 1, 44)
    site.item(3, BOX, 3, attrvalue0=12)
    site.item(4, BOX, 3)
    site.pet(5, owner=99, name="Deleted")
    site.pet(6, level=0, exp=-5, expi=2000000000)
    site.pet(7, level=2147483647, evolution=77, bonus0=2147483647, bonus1=-3, duration=2147483647, skill0=99999)
    site.pet(8, owner=3, level=55, evolution=2)
    site.pet(9, skill0=6, skill0lv=4, skill1=6, skill1lv=9, skill2=0, skill2lv=3, name="Twice")
    site.pet(10, skill0=6, skill0lv=0, duration=-4, name="Dead")
    site.pet(11, duration=2000, name="Overfed")
    site.pet(12, name="Bobo")
    site.pet(13, **dict.fromkeys(site.sound_row))
    for old_id, socket in (14, 3), (15, RAZADOR), (16, 88):
        site.row(old_id, name=f"Boxed{old_id}")
        site.item(old_id, BOX, socket, attrvalue0=30)
    site.pet(17, window="SAFEBOX", owner=700, name="Stored")
    site.waiting.append("INSERT INTO affect VALUES (1, 559, 1, 300), (1, 559, 2, 40), (1, 500, 0, 50)")
    site.answer(species_55788="monkey")
    site.mapping.write_text(site.mapping.read_text().replace('55788 = "monkey"', ""))
    site.use_drafted_rules()
    pets = site.run("--apply")

    assert sorted(pets) == [1, *range(5, 18)]
    told(pets[1], "set_aside", "no item carries it")
    assert site.void == {2: "this seal opens nothing: its pet has no row", 3: "this box is emptied: its pet has no row"}
    assert [site.sockets(item) for item in (1, 2, 3, 4)] == [[19, 5, 0, 0], [MONKEY, 0, 0, 0], *[[BOX, 0, 0, 0]] * 2]
    told(pets[5], "kept", "character is deleted")
    told(pets[6], "repaired", "level 0 set to 1", "monster EXP -5 set to 0", "item EXP 2000000000 set to 15")
    told(pets[7], "repaired", "set to 120", "evolution 77 set to 3", "bonus0 2147483647 set to 1000", "is no skill")
    told(pets[8], "kept", "above its owner's level", "keeps a stage")
    told(pets[9], "repaired", "berserker was in two slots", "level without a skill", "its stage cannot learn")
    told(pets[10], "repaired", "skill level 0 set to 1", "it is dead")
    told(pets[11], "repaired", "lifespan is raised")
    told(pets[12], "kept", "same pet as old id 1$")
    told(pets[13], "repaired", "had no name", "had no lifespan")
    assert (pets[14]["species"], pets[15]["species"]) == ("razador", "razador")
    told(pets[16], "set_aside", "55788 is not in the mapping")
    assert site.sockets(16) == [BOX, 88, 0, 0]
    told(pets[17], "repaired", "becomes a Transport Box")
    assert site.sockets(17)[:2] == [BOX, int(pets[17]["pet_id"])]
    assert site.old_sql("SELECT bType FROM affect") == [["500"]]
    assert site.our_sql("SELECT name FROM m2pets_pet WHERE place = 'orphaned'") == [["Deleted"]]


def test_copies_and_converted_rows_of_growth_pet(make_site):
    site = make_site("growth_pet")
    site.pet(1, name="Copied")
    site.item(900, MONKEY, NOW + DAY, 2 * DAY, 1, owner_id=2)
    site.pet(2, owner=2, state=2, name="Moved")
    site.row(3, name="Reborn", state=2)
    site.pet(4, name="Reborn")
    site.pet(5, name="Broken", type=0, size=0, birthday=0, skill_level=slot(21, 5)[:3])
    site.pet(6, name="Future", birthday=NOW + DAY, skill_level=slot(22, 3, locked=True) + bytes(14))
    site.row(7, name="FromB", state=2, vnum=3, max_time=1440, skill_level=slot(255, 0) + slot(0, 0, locked=True) * 2)
    site.item(901, BOX, NOW + DAY, 3, 7)
    site.pet(8, name="Locked", skill_level=slot(0, 0, locked=True) * 3)
    site.item(902, BOX, NOW + DAY, 0, 0)
    site.item(903, BOX, NOW + DAY, NOW, 4040)
    site.pet(9, name="Odd", type=5)
    site.answer()
    assert '21 = "life_drain"' in site.mapping.read_text()
    told(site.run()[9], "weaker", "def would grow less")
    site.use_drafted_rules()
    pets = site.run("--apply")

    assert (pets[1]["item_id"], site.void[900]) == ("1", "this seal opens nothing: it is a copy of item 1")
    told(pets[2], "repaired", "another owner or state")
    assert site.our_sql("SELECT owner_id, place FROM m2pets_pet WHERE name = 'Moved'") == [["2", "sealed"]]
    told(pets[3], "set_aside")
    told(pets[4], "kept", "same pet as old id 3")
    told(pets[5], "repaired", "type 0 is replaced", "size 0 set to 1", "birth was zero", "cut short")
    told(pets[6], "repaired", "in the future", "locked slot of eagle_eyes")
    told(pets[7], "repaired", "3 read as 55703", "minutes stored as seconds", "when it was filled", "255 is no skill")
    told(pets[8], "repaired", "no open slot")
    told(pets[9], "kept")
    assert sorted(site.void) == [900, 903]
    assert [site.sockets(item)[1:] for item in (900, 902, 903)] == [[0, 0, 0]] * 3


def test_a_specialised_skill_of_pet_becomes_a_talent(make_site):
    site = make_site("pet")
    site.pet(1, pet_level=90, evol_level=4, pet_skill1=6, pet_skill_level1=20, pet_skill_spec1=0.4)
    site.pet(2, pet_level=90, evol_level=4, pet_nick="Other", pet_skill3=9, pet_skill_level3=2)
    site.answer()
    told(site.run()[1], "weaker", "berserker was specialised")
    site.use_drafted_rules()
    pets = site.run()
    told(pets[1], "kept")
    told(pets[2], "repaired", "locked slot of drill")

    site.mapping.write_text(site.mapping.read_text().replace('6 = "ours"', '6 = "15"'))
    site.ok("rules", "stated")
    site.folder.config_file.write_text(site.folder.config_file.read_text().replace("/imported", "/stated"))
    told(site.run()[1], "repaired", "specialised, and now gives the values in the mapping")


def twice(text):
    return text.encode().decode("latin-1").encode()


NAMES = [("Żółw".encode("cp1250"), "Żółw", "kept"), ("Żółw", "Żółw", "repaired"), (twice("Żółw"), "Żółw", "repaired"),
         ("Żół".encode()[:-1], "Żó", "repaired"), ("", "Mini Monkey", "repaired"), ("X", "X", "kept"),
         ("a" * 200, "a" * 24, "repaired"), ("O'B\\\"x\",y", "O'B\\\"x\",y", "kept"),
         ("|cFFFF0000Red|r", "Red", "repaired"), ("|Hitem:1|h[Sword]|h", "Sword", "repaired"),
         (" a\x1b\n\0b ", "ab", "repaired"), (b"ab\x81", "ab", "repaired"), ("=1+1;=2", "=1+1;=2", "kept"),
         ("007", "007", "kept"), ("'; DROP TABLE item; --", "'; DROP TABLE item; --", "kept")]


def test_names_are_decoded_and_stay_text(make_site):
    site = make_site("public")
    for old_id, (stored, _, _) in enumerate(NAMES, 1):
        site.pet(old_id, name=stored)
    site.prepare()
    assert "CP1250:  Żółw" in site.mapping.read_text()
    pets = site.run("--apply")
    assert [(line["name"], line["result"]) for line in pets.values()] == [
        ("'" + name.replace(";", ";'"), result) for _, name, result in NAMES]
    stored = site.our_sql("SELECT HEX(name) FROM m2pets_pet ORDER BY id")
    assert [bytes.fromhex(name).decode() for name, in stored] == [name for _, name, _ in NAMES]


def test_a_code_page_that_went_through_latin1_into_a_unicode_column(make_site):
    site = make_site("public", names="utf8mb4")
    site.pet(1, name="Şığa".encode("cp1254").decode("cp1252"))
    site.pet(2, name="Şığa")
    site.prepare(code_page="CP1254")
    assert [line["name"] for line in site.run().values()] == ["'Şığa"] * 2
