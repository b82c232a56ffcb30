#include "admin/import/old_format.h"

#include <algorithm>

#include "db/rules/mistakes.h"
#include "db/rules/text.h"

namespace m2pets::importing {
namespace {

using Columns = std::set<std::string>;

void read(OldFormat& format, const std::string& sql, std::int64_t OldPet::*field) {
    format.numbers.push_back({sql, [field](OldPet& pet) -> std::int64_t& { return pet.*field; }});
}

void read(OldFormat& format, const std::string& sql, std::array<std::int64_t, kOldBonuses> OldPet::*field,
          std::size_t index) {
    format.numbers.push_back({sql, [=](OldPet& pet) -> std::int64_t& { return (pet.*field)[index]; }});
}

void read(OldFormat& format, const std::string& sql, std::int64_t OldSkill::*field, std::size_t slot) {
    format.numbers.push_back({sql, [=](OldPet& pet) -> std::int64_t& { return pet.skills[slot].*field; }});
}

void add_life_of_fork(OldFormat& format, const Columns& columns) {
    const auto has = [&](const char* column) { return columns.count(column) != 0; };
    format.has_full_life = has("tduration");
    if (has("tduration")) read(format, "tduration * 60", &OldPet::max_life_s);
    if (has("duration")) read(format, "duration * 60", &OldPet::life_s);
    if (has("born_duration")) {
        format.title += ", with birthdays and types";
        format.usual_applies = {"MAX_HP", "ATT_GRADE_BONUS", "ATTBONUS_MONSTER"};
        format.death_socket = 1;
        format.seal_shows = SealShows::birth;
        format.learns_early = format.all_slots_open = true;
        format.has_birth = has("birthday");
        if (has("birthday")) read(format, "UNIX_TIMESTAMP(birthday)", &OldPet::born_at_s);
        if (has("age")) read(format, "age * 60", &OldPet::age_s);
    } else if (!has("duration")) {
        format.title += ", with life on the seal";
        format.death_socket = 0;
        format.all_slots_open = true;
        format.usual_gates = "40, 81, 81";
    } else {
        format.life_is_in_row = true;
    }
    if (has("aduration")) read(format, "aduration", &OldPet::age_s);
    for (const char* birth : {"ageduration", "minage"}) {
        if (!has(birth)) continue;
        format.title += ", with age";
        format.has_birth = true;
        read(format, birth, &OldPet::born_at_s);
    }
}

OldFormat public_format(const Columns& columns) {
    OldFormat format;
    format.title = "new_petsystem";
    format.name_column = "name";
    format.likeness = "name, level, exp, bonus0, bonus1, bonus2";
    format.usual_gates = "40, 60, 80";
    read(format, "level", &OldPet::level);
    read(format, "evolution", &OldPet::stage);
    read(format, "exp", &OldPet::mob_exp);
    read(format, "expi", &OldPet::item_exp);
    add_life_of_fork(format, columns);
    if (columns.count("skill3") != 0 && columns.count("skill3lv") != 0) {
        format.title += ", with four skill slots";
        format.slots = 4;
        format.learns_early = format.all_slots_open = format.has_own_skills = true;
        if (format.life_is_in_row) format.seal_shows = SealShows::full_life;
    }
    format.has_type = columns.count("pettype") != 0;
    if (format.has_type) read(format, "pettype", &OldPet::type);
    for (std::size_t index = 0; index < kOldBonuses; ++index) {
        const std::string bonus = format.bonus_columns[index] = "bonus" + std::to_string(index);
        read(format, bonus, &OldPet::tenths, index);
        if (columns.count("type" + bonus) != 0) read(format, "type" + bonus, &OldPet::step_tenths, index);
    }
    for (std::size_t slot = 0; slot < format.slots; ++slot) {
        read(format, "skill" + std::to_string(slot), &OldSkill::number, slot);
        read(format, "skill" + std::to_string(slot) + "lv", &OldSkill::level, slot);
    }
    return format;
}

OldFormat growth_pet_format(const Columns&) {
    OldFormat format;
    format.family = Family::growth_pet;
    format.title = "growth_pet";
    format.name_column = "name";
    format.likeness = "name, birthday, type, size";
    format.bonus_columns = {"hp", "def", "sp"};
    format.has_type = format.has_birth = true;
    format.death_socket = 0;
    read(format, "vnum", &OldPet::seal_vnum);
    read(format, "state + 0", &OldPet::state);
    read(format, "owner_id", &OldPet::owner);
    read(format, "size", &OldPet::size);
    read(format, "type", &OldPet::type);
    read(format, "level", &OldPet::level);
    read(format, "CAST(evolution AS SIGNED) - 1", &OldPet::stage);
    read(format, "exp", &OldPet::mob_exp);
    read(format, "item_exp", &OldPet::item_exp);
    read(format, "UNIX_TIMESTAMP(birthday)", &OldPet::born_at_s);
    read(format, "end_time", &OldPet::dies_at_s);
    read(format, "max_time", &OldPet::max_life_s);
    for (std::size_t index = 0; index < kOldBonuses; ++index) {
        read(format, format.bonus_columns[index], &OldPet::tenths, index);
        read(format, format.bonus_columns[index] + "_apply", &OldPet::step_tenths, index);
    }
    return format;
}

OldFormat pet_format(const Columns&) {
    OldFormat format;
    format.family = Family::pet;
    format.title = "pet";
    format.name_column = "pet_nick";
    format.likeness = "pet_nick, pet_birthday, pet_type, pet_vnum";
    format.bonus_columns = {"pet_hp", "pet_def", "pet_sp"};
    format.has_type = format.has_birth = true;
    format.death_socket = 0;
    read(format, "pet_vnum", &OldPet::seal_vnum);
    read(format, "pet_level", &OldPet::level);
    read(format, "CAST(evol_level AS SIGNED) - 1", &OldPet::stage);
    read(format, "pet_type", &OldPet::type);
    read(format, "pet_duration", &OldPet::max_life_s);
    read(format, "pet_birthday", &OldPet::born_at_s);
    read(format, "exp_monster", &OldPet::mob_exp);
    read(format, "exp_item", &OldPet::item_exp);
    read(format, "skill_count", &OldPet::open_slots);
    for (std::size_t index = 0; index < kOldBonuses; ++index) {
        read(format, "ROUND(" + format.bonus_columns[index] + " * 10)", &OldPet::tenths, index);
    }
    for (std::size_t slot = 0; slot < format.slots; ++slot) {
        const std::string number = std::to_string(slot + 1);
        read(format, "pet_skill" + number, &OldSkill::number, slot);
        read(format, "pet_skill_level" + number, &OldSkill::level, slot);
        read(format, "pet_skill_cool" + number, &OldSkill::ready_at_s, slot);
        read(format, "pet_skill_spec" + number + " > 0", &OldSkill::specialised, slot);
    }
    return format;
}

struct Known {
    const char* name;
    const char* columns;
    OldFormat (*describe)(const Columns&);
};

constexpr Known kKnown[] = {
    {"new_petsystem",
     "id name level evolution exp expi bonus0 bonus1 bonus2 skill0 skill0lv skill1 skill1lv skill2 skill2lv",
     public_format},
    {"growth_pet",
     "id vnum state owner_id name size type level evolution hp sp def hp_apply sp_apply def_apply exp item_exp "
     "birthday end_time max_time skill_level",
     growth_pet_format},
    {"pet",
     "id pet_vnum pet_nick pet_level evol_level pet_type pet_hp pet_def pet_sp pet_duration pet_birthday exp_monster "
     "exp_item skill_count pet_skill1 pet_skill2 pet_skill3 pet_skill_level1 pet_skill_level2 pet_skill_level3 "
     "pet_skill_spec1 pet_skill_spec2 pet_skill_spec3 pet_skill_cool1 pet_skill_cool2 pet_skill_cool3",
     pet_format}};

std::vector<std::string> lacking(const Known& known, const Columns& columns) {
    std::vector<std::string> absent;
    for (const std::string& column : split(known.columns, ' ')) {
        if (columns.count(column) == 0) absent.push_back(column);
    }
    // Without one of these, nothing would say where the life is kept.
    if (known.describe == public_format &&
        columns.count("duration") + columns.count("aduration") + columns.count("born_duration") == 0) {
        absent.emplace_back("duration");
    }
    return absent;
}

const Known& nearest(const Columns& columns) {
    return *std::min_element(std::begin(kKnown), std::end(kKnown), [&](const Known& left, const Known& right) {
        return lacking(left, columns).size() < lacking(right, columns).size();
    });
}

}  // namespace

std::optional<OldFormat> detect_format(const Columns& columns) {
    const Known& known = nearest(columns);
    return lacking(known, columns).empty() ? std::optional(known.describe(columns)) : std::nullopt;
}

std::string missing_columns(const Columns& columns) {
    const Known& known = nearest(columns);
    return std::string("the nearest format is ") + known.name + ", for which it lacks " +
           joined(lacking(known, columns));
}

}  // namespace m2pets::importing
