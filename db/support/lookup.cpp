#include "db/support/lookup.h"

#include <boost/algorithm/string/replace.hpp>
#include <set>

#include "common/identity.h"
#include "common/search.h"
#include "common/texts.h"
#include "db/support/former_characters.h"
#include "db/support/player_table.h"

namespace m2pets {
namespace {

// One row more than is wanted is asked for, to learn whether there are more.
template <class Row>
void keep_wanted(std::vector<Row>& rows, const Errand& errand, ErrandAnswer& answer) {
    if (rows.size() <= errand.rows_max) return;
    rows.pop_back();
    answer.has_more = true;
}

// The index is named, since MySQL would otherwise read the whole table for a common name.
void read_pets(Mysql& mysql, const std::string& index, const std::string& choice, const SqlValue& value,
               const Errand& errand, ErrandAnswer& answer) {
    mysql.query("SELECT p.record, e.mob_exp, p.place = 'orphaned', p.id FROM m2pets_pet p FORCE INDEX (" + index +
                    ") LEFT JOIN m2pets_exp e ON e.pet_id = p.id WHERE " + choice + " LIMIT ?",
                {value, errand.rows_max + 1}, [&](sql::ResultSet& row) {
                    Pet pet;
                    if (!decode_record(row.getString(1).asStdString(), pet) || pet.id != row.getUInt(4)) {
                        return answer.damaged.push_back(row.getUInt(4));
                    }
                    if (!row.isNull(2)) pet.mob_exp = row.getInt64(2);
                    if (row.getInt(3) != 0 || is_former(pet.owner_id)) answer.deleted.push_back(pet.owner_id);
                    answer.pets.push_back(std::move(pet));
                });
    keep_wanted(answer.pets, errand, answer);
    answer.deleted.resize(std::min(answer.deleted.size(), answer.pets.size()));  // less the row that was not wanted
}

// A "*" at the end stands for anything. Nothing else in the name is special.
void read_pets_named(Mysql& mysql, const Errand& errand, ErrandAnswer& answer) {
    std::string name = errand.text;
    if (name.empty() || name.back() != '*')
        return read_pets(mysql, "by_name", "p.name = ? ORDER BY p.id", name, errand, answer);
    for (const std::string special : {"!", "%", "_"}) boost::replace_all(name, special, "!" + special);
    name.back() = '%';
    read_pets(mysql, "by_name", "p.name LIKE ? ESCAPE '!' ORDER BY p.name", name, errand, answer);
}

void read_history(Mysql& mysql, const Errand& errand, ErrandAnswer& answer) {
    mysql.query(
        "SELECT j.record FROM m2pets_history h JOIN m2pets_journal j USING (character_id, serial) WHERE h.pet_id = ? "
        "ORDER BY h.version DESC, j.at_s DESC, j.serial DESC LIMIT ?",
        {errand.pet_id, errand.rows_max + 1}, [&](sql::ResultSet& row) {
            Intent intent;
            if (!decode_record(row.getString(1).asStdString(), intent)) return;
            erase_where(intent.pets, [&](const Pet& pet) { return pet.id != errand.pet_id; });
            if (!intent.pets.empty()) answer.history.push_back(std::move(intent));
        });
    keep_wanted(answer.history, errand, answer);
    std::reverse(answer.history.begin(), answer.history.end());
}

// Also those of earlier characters with that name or id, which is how a player's pets are found after a wipe.
void read_pets_owned(Mysql& mysql, const std::vector<CharacterId>& owners, const Errand& errand, ErrandAnswer& answer) {
    std::string others;
    for (const CharacterId owner : owners) others += ", " + std::to_string(owner);
    read_pets(mysql, "by_owner",
              "p.owner_id IN (?" + others + ") ORDER BY p.owner_id, p.place IN ('sealed', 'orphaned') DESC, p.id DESC",
              owners.front(), errand, answer);
}

void add_host_names(PlayerTable& players, const std::vector<CharacterId>& ids, ErrandAnswer& answer) {
    if (!players.is_known()) return;
    try {
        answer.names = players.names_of(ids);
    } catch (const sql::SQLException&) {
        return;  // ids do as well, and `m2pets doctor` tells what is wrong with the table
    }
    answer.deleted.clear();
    for (const Pet& pet : answer.pets) {
        if (find_by(answer.names, &CharacterName::id, pet.owner_id) == nullptr) answer.deleted.push_back(pet.owner_id);
    }
}

void add_names(Mysql& mysql, PlayerTable& players, Findings& findings) {
    ErrandAnswer& answer = findings.answer;
    std::set<CharacterId> named = {findings.character};
    for (const Pet& pet : answer.pets) named.insert(pet.owner_id);
    for (const Intent& intent : answer.history) named.insert({intent.character, intent.author.gm});
    const std::vector<CharacterId> ids(named.begin(), named.end());
    add_host_names(players, ids, answer);
    for (CharacterName& former : names_of_former_characters(mysql, ids)) answer.names.push_back(std::move(former));
}

}  // namespace

Findings look_up(Mysql& mysql, const SupportConfig& config, const Errand& errand) {
    Findings findings;
    ErrandAnswer& answer = findings.answer;
    PlayerTable players(mysql, config.player_table);
    std::vector<CharacterId> owners;
    if (!errand.character.empty()) {
        findings.character = players.find(errand.character, errand.chore != Chore::owner);
        if (errand.chore == Chore::owner) owners = find_former_characters(mysql, errand.character);
        if (findings.character != 0) owners.push_back(findings.character);
        if (owners.empty()) {
            answer.refusal = text::no_such_character(errand.character);
            return findings;
        }
    }
    if (errand.chore == Chore::find) {
        read_pets_named(mysql, errand, answer);
    } else if (errand.chore == Chore::owner) {
        if (!owners.empty()) read_pets_owned(mysql, owners, errand, answer);
    } else if (errand.chore != Chore::grant_to) {
        read_pets(mysql, "PRIMARY", "p.id = ?", errand.pet_id, errand, answer);
        if (answer.pets.empty()) answer.refusal = text::unknown_pet(std::to_string(errand.pet_id));
        if (!answer.damaged.empty()) {
            answer.refusal = errand.chore == Chore::history ? Notice() : text::support_line(damage_line(errand.pet_id));
        }
    }
    if (errand.is_damaged && !errand.saved.empty()) findings.character = errand.saved.front().owner_id;
    if (errand.chore == Chore::history) read_history(mysql, errand, answer);
    add_names(mysql, players, findings);
    return findings;
}

}  // namespace m2pets
