// tamed.csv, and the items that tamed pets need.
#include <set>

#include "common/search.h"
#include "db/rules/combat_cells.h"

namespace m2pets {
namespace {

Vnum find_vnum(const Draft& draft, Row& row, const std::string& column, ItemUse use) {
    const auto found = find_item(draft, row, column, use);
    return found ? draft.rules.items[*found].vnum : 0;
}

std::uint16_t find_skill(const Draft& draft, Row& row, SkillRole role) {
    const std::string& column = name_of(role);
    const auto found = draft.tables.tamed_skills.find(row, column);
    if (!found) return 0;
    const TamedSkill& skill = draft.rules.tamed.skills[*found];
    row.require(skill.role == role || !draft.tables.tamed_skills.rows[*found].is_sound("role"), {column.c_str()},
                in_quotes(skill.key) + " has the role " + in_quotes(name_of(skill.role)) + " in tamed_skills.csv");
    return skill.id;
}

std::uint16_t find_status(const Draft& draft, Row& row, const std::string& column) {
    const std::vector<std::uint16_t> ids = find_statuses(draft, row, column, 1);
    return ids.empty() ? 0 : ids.front();
}

void read_species_row(const Draft& draft, TamedSpecies& species, Row& row) {
    const Rules& rules = draft.rules;
    const bool is_taken = find_by(rules.species, &Species::key, species.key) != nullptr ||
                          find_by(rules.companions.species, &CompanionSpecies::key, species.key) != nullptr;
    row.require(!is_taken && species.key != "oblivion", {"key"},
                in_quotes(species.key) + " is already another kind of pet");
    row.require(find_by(rules.species, &Species::seal_vnum, species.egg_vnum) == nullptr || species.egg_vnum == 0,
                {"egg"}, "is already a growth pet's seal in species.csv");
    species.nature = read_record<Nature>(row);
    species.lure_vnum = find_vnum(draft, row, "lure", ItemUse::lure);
    species.food_vnum = find_vnum(draft, row, "food", ItemUse::meal);
    species.accessory_vnum = find_vnum(draft, row, "accessory", ItemUse::accessory);
    require_only_if(row, "dressed_mob_vnum", !row.text("accessory").empty(), "accessory", "a pet with an accessory");
    species.offensive_id = find_skill(draft, row, SkillRole::offensive);
    species.support_id = find_skill(draft, row, SkillRole::support);
    species.cure_id = find_status(draft, row, "cure");
    require_only_if(row, "cure_delay_s", !row.text("cure").empty(), "cure", "a pet with a cure");
    species.bonus_id = find_status(draft, row, "bonus");
    for (const std::size_t index : draft.tables.tamed_skills.find_all(row, "own_skills", kOwnSkillsMax)) {
        row.require(rules.tamed.skills[index].role != SkillRole::reaction, {"own_skills"},
                    "only a status can do a reaction");
        species.nature.own_skill_ids.push_back(rules.tamed.skills[index].id);
    }
}

// A lure on a monster gives one species.
void claim_homes(const TamedSpecies& species, Row& row, Uniques& homes) {
    if (species.lure_vnum == 0) return;
    for (const Vnum vnum : std::set<Vnum>(species.wild_vnums.begin(), species.wild_vnums.end())) {
        homes.claim(std::to_string(vnum) + " with the lure " + in_quotes(folded(row.text("lure"))), row, "wild_vnums");
    }
}

void check_setting_item(Draft& draft, const std::string& setting, Vnum vnum, ItemUse use) {
    const ItemRule* item = find_by(draft.rules.items, &ItemRule::vnum, vnum);
    const auto spot = draft.files.sound.find(setting);
    const bool is_free = find_by(draft.rules.species, &Species::seal_vnum, vnum) == nullptr;
    const bool is_sure =
        spot != draft.files.sound.end() && draft.tables.items.is_sound("vnum") && draft.tables.items.is_sound("use");
    if (!is_sure || (item != nullptr && item->use == use && is_free)) return;
    draft.mistakes.add(spot->second, setting + ": must be the vnum of an item with the use " + in_quotes(name_of(use)) +
                                         ", and no growth pet's");
}

void check_seals(Draft& draft) {
    const Rules& rules = draft.rules;
    if (!draft.tables.species.is_sound("seal") || !draft.tables.tamed.is_sound("egg")) return;
    if (draft.files.sound.count("tamed_oblivion_egg_vnum") == 0) return;
    std::set<Vnum> in_use = {rules.tamed.oblivion_egg_vnum};
    for (const Species& species : rules.species) in_use.insert(species.seal_vnum);
    for (const TamedSpecies& species : rules.tamed.species) in_use.insert(species.egg_vnum);
    for (std::size_t index = 0; index < rules.items.size(); ++index) {
        const ItemRule& item = rules.items[index];
        draft.tables.items.rows[index].require(
            item.use != ItemUse::seal || in_use.count(item.vnum) != 0, {"use", "key", "vnum"},
            "no row of species.csv has " + in_quotes(item.key) + " as its seal, and none of tamed.csv as its egg");
    }
}

}  // namespace

void read_tamed(Draft& draft) {
    Table& table = draft.tables.tamed;
    TamedRules& tamed = draft.rules.tamed;
    tamed.species = read_records(table, "id", &TamedSpecies::id);
    table.index_keys("key", draft.mistakes);
    const std::vector<Vnum> eggs = pair_with_items(draft, table, "egg", ItemUse::seal);
    Uniques homes;
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        tamed.species[index].egg_vnum = eggs[index];
        read_species_row(draft, tamed.species[index], table.rows[index]);
        claim_homes(tamed.species[index], table.rows[index], homes);
    }
    check_seals(draft);
    if (!tamed.switched_on || draft.files.sound.count("tamed_pets") == 0) return;
    check_setting_item(draft, "tamed_oblivion_egg_vnum", tamed.oblivion_egg_vnum, ItemUse::seal);
    check_setting_item(draft, "tamed_oblivion_food_vnum", tamed.oblivion_food_vnum, ItemUse::meal);
    if (table.rows.empty() && table.is_whole) {
        draft.mistakes.add(
            table.header,
            "Oblivion pets talk like a standard one; add a row, or set tamed_pets = false in settings.toml");
    }
}

}  // namespace m2pets
