// companions.csv and skins.csv.
#include "common/search.h"
#include "db/rules/draft.h"

namespace m2pets {
namespace {

void check_body(const FighterRule& fighter, Row& row) {
    const bool strikes = fighter.blow_max_hundredths > 0;
    row.require_in_order("blow_min_hundredths", fighter.blow_min_hundredths, "blow_max_hundredths",
                         fighter.blow_max_hundredths);
    row.require(fighter.hp > 0 || !strikes, {"blow_max_hundredths", "hp"},
                "an hp of 0 makes it immortal, so it must deal no damage; leave the cell empty");
    row.require(fighter.hp > 0 || fighter.regen_per_s == 0, {"regen_per_s", "hp"},
                "an hp of 0 makes it immortal, so it has no use for this; leave the cell empty");
    row.require(!strikes || !row.text("blow_every_ms").empty(), {"blow_every_ms", "blow_max_hundredths"},
                "a companion that strikes needs the time between its blows");
}

void check_species(const Draft& draft, const CompanionSpecies& species, Row& row) {
    row.require(find_by(draft.rules.species, &Species::key, species.key) == nullptr, {"key"},
                in_quotes(species.key) + " is already a growth pet in species.csv");
    const std::size_t levels = draft.rules.companions.level_xp.size();
    row.require(species.level_max <= levels || draft.files.sound.count("companion_level_xp") == 0, {"level_max"},
                "companion_level_xp in settings.toml ends at level " + std::to_string(levels));
    check_body(species.fighter, row);
}

void read_skins(Draft& draft) {
    Table& table = draft.tables.skins;
    CompanionRules& all = draft.rules.companions;
    all.skins = read_records(table, "id", &Skin::id);
    table.index_keys("key", draft.mistakes);
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        const auto wearer = draft.tables.companions.find(table.rows[index], "companion");
        if (wearer) all.skins[index].species_id = all.species[*wearer].id;
    }
}

void check_token_and_shop(Draft& draft) {
    Table& items = draft.tables.items;
    Uniques uses;
    for (std::size_t index = 0; index < items.rows.size(); ++index) {
        if (draft.rules.items[index].use == ItemUse::token) uses.claim("the one token", items.rows[index], "use");
    }
    if (!draft.rules.companions.switched_on || draft.files.sound.count("companions") == 0) return;
    const std::string way_out = ", or set companions = false in settings.toml";
    if (draft.rules.token() == nullptr && items.is_sound("use")) {
        draft.mistakes.add(items.header, "companions need an item with the use \"token\"; add one" + way_out);
    }
    if (draft.tables.companions.rows.empty() && draft.tables.companions.is_whole) {
        draft.mistakes.add(draft.tables.companions.header, "the token would buy nothing; add a row" + way_out);
    }
}

}  // namespace

void read_companions(Draft& draft) {
    Table& table = draft.tables.companions;
    std::vector<CompanionSpecies>& species = draft.rules.companions.species;
    species = read_records(table, "id", &CompanionSpecies::id);
    table.index_keys("key", draft.mistakes);
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        species[index].fighter = read_record<FighterRule>(table.rows[index]);
        check_species(draft, species[index], table.rows[index]);
    }
    read_skins(draft);
    check_token_and_shop(draft);
}

}  // namespace m2pets
