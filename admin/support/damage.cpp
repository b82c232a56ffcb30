#include "admin/support/damage.h"

#include <set>

#include "common/intent.h"
#include "db/support/table_check.h"

namespace m2pets::support {
namespace {
constexpr std::size_t kListedMax = 10000;
}  // namespace

Damage find_damage(Mysql& mysql, std::int64_t version) {
    std::set<PetId> dealt_with;
    mysql.stream("SELECT pet_id FROM m2pets_dealt WHERE trouble IN ('pet_damaged', 'pet_missing')",
                 [&](sql::ResultSet& row) { dealt_with.insert(row.getUInt(1)); });
    const auto add = [&](std::vector<PetId>& ids, PetId id) {
        if (ids.size() < kListedMax && dealt_with.count(id) == 0) ids.push_back(id);
    };
    Damage damage;
    Pet pet;
    mysql.stream("SELECT id, record FROM m2pets_pet", [&](sql::ResultSet& row) {
        const PetId id = row.getUInt(1);
        if (!decode_record(row.getString(2).asStdString(), pet) || pet.id != id) add(damage.pets, id);
    });
    if (!has_kept_rows(mysql, version)) {
        mysql.stream("SELECT e.pet_id FROM m2pets_exp e LEFT JOIN m2pets_pet p ON p.id = e.pet_id WHERE p.id IS NULL",
                     [&](sql::ResultSet& row) { add(damage.missing_pets, row.getUInt(1)); });
    }
    mysql.stream("SELECT character_id, serial, record FROM m2pets_journal WHERE state = 'open'",
                 [&](sql::ResultSet& row) {
                     Intent intent;
                     const bool is_sound =
                         decode_record(row.getString(3).asStdString(), intent) && intent.serial == row.getUInt(2);
                     if (!is_sound && damage.open_intents.size() < kListedMax)
                         damage.open_intents.emplace_back(row.getUInt(1), row.getUInt(2));
                 });
    return damage;
}

}  // namespace m2pets::support
