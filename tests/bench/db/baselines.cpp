// They use prepared statements, and do the least that their pattern needs: no lease, fence or history.

#include "runtime/mysql.h"
#include "tests/bench/db/rates.h"
#include "tests/bench/db/samples.h"

namespace m2pets {
namespace {

// They write to copies, so that the db process still finds what it left.
void copy_table(Mysql& mysql, const std::string& name) {
    mysql.run("DROP TABLE IF EXISTS bench_" + name);
    mysql.run("CREATE TABLE bench_" + name + " LIKE m2pets_" + name);
    mysql.run("INSERT INTO bench_" + name + " SELECT * FROM m2pets_" + name);
}

// `act` is given the pet that is out, for one player after another.
double rate_of(const Players& players, const std::function<void(Pet, std::uint32_t round)>& act) {
    const Clock::time_point start = Clock::now();
    std::size_t done = 0;
    for (; Clock::now() - start < kRun; ++done) {
        const CharacterId id = players[done % players.size()];
        act(sample_pet(id, position_out(id)), static_cast<std::uint32_t>(1 + done / players.size()));
    }
    return per_second(done, start);
}

}  // namespace

double query_per_pet_rate(const Config& config, const Players& players) {
    Mysql mysql(config.mysql, Mysql::kTimeoutS, MissingDatabase::create);
    std::size_t pets = 0;
    const Clock::time_point start = Clock::now();
    for (const CharacterId id : players) {
        for (unsigned position = 0; position < kPetsEach; ++position) {
            mysql.query("SELECT record FROM m2pets_pet WHERE id = ?", {pet_id_of(id, position)},
                        [&](sql::ResultSet& row) {
                            Pet pet;
                            pets += decode_record(row.getString(1).asStdString(), pet) ? 1 : 0;
                        });
        }
    }
    if (pets != players.size() * kPetsEach) throw std::runtime_error("a pet is missing");
    return per_second(players.size(), start);
}

double replace_rate(const Config& config, const Players& players) {
    Mysql mysql(config.mysql, Mysql::kTimeoutS, MissingDatabase::create);
    copy_table(mysql, "pet");
    return rate_of(players, [&](Pet pet, std::uint32_t round) {
        pet.mob_exp = round;
        mysql.execute(
            "REPLACE INTO bench_pet (id, owner_id, kind, place, name, species, level, stage, "
            "box_expires_at_s, record) VALUES (?,?,?,'sealed',?,?,?,?,0,?)",
            {pet.id, pet.owner_id, name_of(pet.kind), pet.name, pet.species, pet.level, pet.stage, encode_record(pet)});
    });
}

double single_commit_rate(const Config& config, const Players& players) {
    Mysql mysql(config.mysql, Mysql::kTimeoutS, MissingDatabase::create);
    copy_table(mysql, "pet");
    copy_table(mysql, "journal");
    std::uint32_t last_serial = 0;
    mysql.query("SELECT MAX(serial) FROM bench_journal", {},
                [&](sql::ResultSet& row) { last_serial = row.getUInt(1); });
    return rate_of(players, [&](Pet before, std::uint32_t round) {
        const Intent intent = sample_intent(std::move(before), last_serial + round);
        const Pet& pet = intent.pets.front();
        mysql.execute(
            "INSERT INTO bench_journal (character_id, serial, state, action, at_s, yang, pet_id, record) "
            "VALUES (?,?,'open','snack',?,?,?,?)",
            {intent.character, intent.serial, intent.at_s, intent.yang, pet.id, encode_record(intent)});
        mysql.run("START TRANSACTION");
        mysql.execute("UPDATE bench_journal SET state = 'committed' WHERE character_id = ? AND serial = ?",
                      {intent.character, intent.serial});
        mysql.execute("UPDATE bench_pet SET record = ? WHERE id = ?", {encode_record(pet), pet.id});
        mysql.run("COMMIT");
    });
}

}  // namespace m2pets
