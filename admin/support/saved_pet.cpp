#include "admin/support/saved_pet.h"

#include <boost/algorithm/hex.hpp>
#include <boost/algorithm/string.hpp>

#include "admin/support/backup.h"
#include "common/search.h"
#include "game/pets/support/plans.h"

namespace m2pets::support {
namespace {

// The columns beside the record, which outlive damage to it.
struct PetRow {
    bool is_sound = false;
    CharacterId owner_id = 0;
    std::optional<Place> place;  // none if there is no row, or an empty one
    std::int64_t box_expires_at_s = 0;
    std::int64_t level = 0;
    std::int64_t mob_exp = 0;
};

std::optional<Pet> pet_in(const std::string& record, PetId id) {
    Pet pet;
    return decode_record(record, pet) && pet.id == id ? std::optional(pet) : std::nullopt;
}

PetRow read_row(Mysql& mysql, PetId id) {
    PetRow row;
    mysql.query(
        "SELECT record, owner_id, REPLACE(place, 'orphaned', 'sealed'), box_expires_at_s, level, COALESCE(mob_exp, 0) "
        "FROM m2pets_pet LEFT JOIN m2pets_exp ON pet_id = id WHERE id = ?",
        {id}, [&](sql::ResultSet& found) {
            row = {pet_in(found.getString(1), id).has_value(),
                   found.getUInt(2),
                   std::nullopt,
                   found.getInt64(4),
                   found.getInt64(5),
                   found.getInt64(6)};
            if (Place place = Place::sealed; parse_choice(found.getString(3), place)) row.place = place;
        });
    return row;
}

// Entries that are damaged themselves are passed over.
std::optional<Pet> from_history(Mysql& mysql, PetId id, std::int64_t before_s) {
    std::optional<Pet> pet;
    mysql.query(
        "SELECT j.record FROM m2pets_history h JOIN m2pets_journal j USING (character_id, serial) "
        "WHERE h.pet_id = ? AND j.at_s < ? ORDER BY h.version DESC, j.at_s DESC, j.serial DESC LIMIT 100",
        {id, before_s}, [&](sql::ResultSet& row) {
            Intent intent;
            if (pet || !decode_record(row.getString(1).asStdString(), intent)) return;
            if (const Pet* after = find_by(intent.pets, &Pet::id, id)) pet = *after;
        });
    return pet;
}

// The literal in `column` of the row whose first column is `id`.
std::optional<std::string> find_cell(const BackupRows& rows, PetId id, const std::string& column) {
    const std::size_t at = rows.values.find("(" + std::to_string(id) + ",");
    if (at == std::string::npos) return std::nullopt;
    const std::string row = rows.values.substr(at + 1, rows.values.find(')', at) - at - 1);
    std::vector<std::string> cells;
    boost::split(cells, row, boost::is_any_of(","));
    return cells.at(
        static_cast<std::size_t>(std::find(rows.columns.begin(), rows.columns.end(), column) - rows.columns.begin()));
}

std::optional<Pet> from_backup(std::istream& in, PetId id) {
    std::optional<std::string> record;
    std::optional<std::string> mob_exp;
    BackupReader backup(in);
    while (const std::optional<BackupRows> rows = backup.next()) {
        if (!record && rows->table == "m2pets_pet") record = find_cell(*rows, id, "record");
        if (!mob_exp && rows->table == "m2pets_exp") mob_exp = find_cell(*rows, id, "mob_exp");
    }
    if (!record) return std::nullopt;
    std::optional<Pet> pet = pet_in(boost::algorithm::unhex(record->substr(2, record->size() - 3)), id);
    if (pet && mob_exp) pet->mob_exp = std::stoll(*mob_exp);
    return pet;
}

// Whoever has the pet now gets it, not whoever had it then.
Pet with_present_owner(const Pet& saved, const std::optional<Pet>& newest, const PetRow& row) {
    Pet pet = newest && newest->version > saved.version ? put_back(*newest, saved) : saved;
    if (row.place) {
        pet.owner_id = row.owner_id;
        pet.place = *row.place;
        pet.box_expires_at_s = row.box_expires_at_s;
    } else if (!newest) {
        pet.owner_id = 0;  // the backup's owner may have sold it, or his id may be another's now
        pet.place = Place::boxed;
        pet.box_expires_at_s = 0;
    }
    return pet;
}

}  // namespace

void find_saved_pet(Mysql& mysql, const PetSource& source, Errand& errand) {
    const PetId id = errand.pet_id;
    const std::string name = "#" + std::to_string(id);
    const PetRow row = read_row(mysql, id);
    const std::optional<Pet> newest = from_history(mysql, id, kInt64Max);
    std::optional<Pet> saved = newest;
    if (source.backup != nullptr) {
        saved = from_backup(*source.backup, id);
        if (!saved) throw std::runtime_error("That backup has no sound pet " + name + ".");
    } else if (source.before_s != 0) {
        saved = from_history(mysql, id, source.before_s);
        if (!saved) throw std::runtime_error("The history of pet " + name + " has no entry before that time.");
    } else if (row.is_sound) {
        throw std::runtime_error("Pet " + name +
                                 " is not damaged. To put it back as it was, add --before TIME or --backup FILE.");
    }
    errand.is_damaged = !row.is_sound;
    if (!saved) return;  // m2pets-db may still have it in memory
    errand.saved = {row.is_sound ? *saved : with_present_owner(*saved, newest, row)};
    if (row.is_sound || source.before_s != 0 || row.level < saved->level) return;
    errand.text = std::to_string(row.level);
    errand.saved.front().mob_exp = std::clamp<std::int64_t>(row.mob_exp, 0, kExpMax);
}

void forget_damage(Mysql& mysql, PetId pet) {
    const auto keys = mysql.text_rows(
        "SELECT character_id FROM m2pets_report WHERE trouble = 'inert_item' AND pet_id = " + std::to_string(pet));
    // By key, so that no other row is locked.
    for (const auto& key : keys) {
        mysql.execute(
            "DELETE FROM m2pets_report WHERE character_id = ? AND trouble = 'inert_item' AND serial = 0 AND pet_id = ?",
            {key[0], pet});
    }
    mysql.execute("DELETE FROM m2pets_dealt WHERE trouble IN ('pet_damaged', 'pet_missing') AND pet_id = ?", {pet});
}

}  // namespace m2pets::support
