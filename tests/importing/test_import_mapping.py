"""Nothing is guessed silently, and no pet is made weaker silently."""
from driver import m2pets
from old_site import told


def test_a_drafted_mapping_is_refused_until_every_question_is_answered(make_site):
    site = make_site("public")
    site.pet(1, seal=55711, skill0=6, skill0lv=1)
    site.old_sql("CREATE TABLE item_award LIKE item; CREATE TABLE offline_shop LIKE item")
    site.ok("draft", site.old)
    assert 'add_on_tables = ["? offline_shop"]' in site.mapping.read_text()
    site.mapping.write_text(site.mapping.read_text().replace('"? offline_shop"', ""))
    assert "still to come" in site.command("run", "--stopped-at", "2099-01-01 06:00").stderr
    asked = site.refused("run")
    for question in ["code_page", "affect_types", "level_max", "level_exp", "evolves_at", "bonus2", "seal 55711",
                     "skill 6"]:
        assert f": {question}: " in asked
    assert "exists already" in site.refused("draft", site.old)


def test_mistakes_are_named(make_site):
    site = make_site("public")
    site.pet(1, skill0=6, skill0lv=1)
    site.answer()
    sound = site.mapping.read_text()
    for right, wrong, cause in [
            ("level_max =", "levl_max =", 'did you mean "level_max"'), ('"CP1250"', '"Polish"', "iconv does not know"),
            ('"berserker"', '"berserk"', "not a key in the rules' skills.csv"), ('"40, 60, 80"', '"40, 60"', "three"),
            ('level_exp = "ours"', 'level_exp = "1,200 1,500"', "plain digits"), ('"item"', '"items"', "no table"),
            ('6 = "ours"', '6 = "1, 2"', "one for each of 20"), (f'"{site.old}"', '"playr"', "no database"),
            ('"new_petsystem"', '"affect"', "it lacks"), ('"MAX_SP"', '"max_hp"', "another bonus")]:
        site.mapping.write_text(sound.replace(right, wrong))
        assert cause in site.refused("run", "--apply")
    assert ["playr"] not in site.old_sql("SHOW DATABASES")


def test_weaker_pets_stop_the_import_and_the_drafted_rules_cure_them(make_site):
    site = make_site("public")
    site.pet(1, level=110, evolution=3, skill0=6, skill0lv=20)
    site.pet(2, owner=3, level=50, evolution=1, exp=450)
    site.answer(bonuses_bonus1="ATT_GRADE_BONUS", bonuses_bonus2="ATTBONUS_MONSTER", skill_values_6="20",
                level_exp="0 " + "1000 " * 120)
    before = site.old_data()
    pets = site.run()
    told(pets[1], "weaker", "levels end at 105", "no bonus for its bonus2", "berserker gives 8 where it gave 20",
         "also run while it is not summoned")
    told(pets[2], "weaker", "takes more EXP", "cannot be summoned", "evolves later")
    assert "would come out weaker" in site.refused("run", "--apply")
    assert site.old_data() == before
    assert site.our_sql("SELECT COUNT(*) FROM m2pets_pet UNION ALL SELECT COUNT(*) FROM m2pets_import") == [["0"]] * 2

    site.use_drafted_rules()
    assert m2pets("rules", "check", site.path / "imported").returncode == 0
    assert [line["result"] for line in site.run("--apply").values()] == ["kept", "kept"]


def test_the_fork_with_its_own_skills_gets_no_guess_for_them(make_site):
    site = make_site("four_slots")
    site.pet(1, skill3=2, skill3lv=10)
    site.ok("draft", site.old)
    assert '[skills]\n2 = "?"' in site.mapping.read_text()


def test_the_old_database_may_be_on_another_server_than_a_private_one(make_site):
    site = make_site("pet")
    site.pet(1)
    site.folder.config_file.rename(site.path / "host.toml")
    site.folder.write_config()
    site.ok("draft", site.old, "--connection", "host.toml")
    site.mapping.write_text(site.mapping.read_text().replace('"? ', '"').replace('"?"', '"none"'))
    told(site.run("--apply")[1], "kept")
    assert site.sockets(1)[1] == 1
    assert "Imported already: 1 kept" in site.ok("run")
