#include "game/metin2/breeds.h"

#include <algorithm>

#include "game/pets/arithmetic.h"

namespace m2pets {
namespace {

constexpr std::int64_t kUsualPauseMs = 2000;

// CalcAttackRating and CalcMeleeDamage
std::int64_t blow_of(const MobRow& row, std::int64_t rolled) {
    const int skill = std::min(90, (row.dexterity * 4 + row.level * 2) / 6);
    const double rating = (skill + 210) / 300.0 - 0.3 * (skill * 2 + 5) / (skill + 95);
    const auto rated = static_cast<std::int64_t>(static_cast<double>(2 * (row.strength + rolled)) * rating);
    const auto attack = static_cast<double>(rated + 2 * std::int64_t(row.level));
    return static_cast<std::int64_t>(std::max(0.0, std::min(attack * row.damage_multiplier, double(kInt32Max))));
}

// CalculateDuration
std::int64_t pause_ms(std::int64_t speed) {
    return percent_of(kUsualPauseMs, speed <= 100 ? 200 - std::max<std::int64_t>(0, speed) : 10000 / speed);
}

// Many stock monsters have no race flag, so the family in `ent_red` or `triton_boss` is all that tells what they are.
void add_folder_flags(std::string folder, std::vector<std::string>& flags) {
    for (char& letter : folder) letter = letter >= 'a' && letter <= 'z' ? char(letter - 'a' + 'A') : letter;
    const std::size_t family_end = folder.find('_');
    flags.push_back(folder.empty() ? "NO_FOLDER" : "FOLDER_" + folder);
    if (family_end != std::string::npos) flags.push_back("FOLDER_" + folder.substr(0, family_end));
}

}  // namespace

Breed breed_of(const MobRow& row) {
    Breed breed;
    breed.name = row.name;
    breed.level = static_cast<std::uint16_t>(clamped(row.level, 1, kLevelMax));
    breed.max_hp = row.max_hp;
    if (row.damage_max > 0) {
        breed.blow_min = blow_of(row, std::min(row.damage_min, row.damage_max));
        breed.blow_max = blow_of(row, row.damage_max);
    }
    breed.defence = std::int64_t(row.level) + row.vitality + row.armour;
    // Dexterity also stands for agility, and intellect for luck.
    breed.stats = {{row.strength, row.dexterity, row.vitality, row.intellect, row.dexterity, row.intellect}};
    breed.reach = static_cast<std::uint32_t>(std::max(0, row.attack_range));
    breed.blow_every_ms = static_cast<std::uint32_t>(pause_ms(row.attack_speed));

    breed.flags = row.flags;
    add_folder_flags(row.folder, breed.flags);
    if (row.has_skill) breed.flags.emplace_back("HAS_SKILL");
    const auto inflicts = [&](Ailment ailment, int percent, const char* flag) {
        breed.inflicts_percent[static_cast<std::size_t>(ailment)] = static_cast<std::uint8_t>(clamped(percent, 0, 100));
        if (percent > 0) breed.flags.emplace_back(flag);
    };
    inflicts(Ailment::stun, row.stun_percent, "INFLICTS_STUN");
    inflicts(Ailment::slow, row.slow_percent, "INFLICTS_SLOW");
    inflicts(Ailment::poison, row.poison_percent, "INFLICTS_POISON");
    return breed;
}

}  // namespace m2pets
