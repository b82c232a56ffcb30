#include "admin/support/season.h"

#include <ctime>
#include <iostream>

#include "admin/support/json.h"
#include "common/identity.h"
#include "runtime/migrations.h"

namespace m2pets::support {
namespace {

constexpr int kSeasonTimeoutS = 3600;

void require_newest_tables(Mysql& mysql) {
    if (schema_version(mysql, "pets") == newest_schema_version("pets")) return;
    throw std::runtime_error("start m2pets-db once, so that it makes or upgrades its tables; nothing was changed");
}

}  // namespace

std::string describe_season(const Config& config) {
    Mysql mysql(config.mysql, kSeasonTimeoutS);
    require_newest_tables(mysql);
    Json season = {{"last_backup", nullptr}};
    mysql.query("SELECT COUNT(*), COUNT(DISTINCT NULLIF(owner_id, 0)) FROM m2pets_pet", {}, [&](sql::ResultSet& row) {
        season["pets"] = row.getInt64(1);
        season["characters"] = row.getInt64(2);
    });
    mysql.query("SELECT backup_file FROM m2pets_season ORDER BY number DESC LIMIT 1", {},
                [&](sql::ResultSet& row) { season["last_backup"] = row.getString(1).asStdString(); });
    return text_of(season);
}

void start_season(const Config& config, std::istream& in, std::ostream& out) {
    Mysql mysql(config.mysql, kSeasonTimeoutS);
    require_newest_tables(mysql);
    mysql.run("SET SESSION wait_timeout = " + std::to_string(kSeasonTimeoutS));
    mysql.run("START TRANSACTION");
    // From here on no db process commits. The one that runs will find its count of batches gone, and read afresh.
    std::int64_t last_pet_id = 0;
    mysql.query("SELECT last_pet_id FROM m2pets_writer FOR UPDATE", {},
                [&](sql::ResultSet& row) { last_pet_id = row.getInt64(1); });
    mysql.run("UPDATE m2pets_writer SET batch = -1");
    out << "held" << std::endl;
    std::string backup_file;
    if (!std::getline(in, backup_file) || in.eof()) throw std::runtime_error("no backup was made; nothing was changed");

    for (const std::string table : {"pet", "exp", "late_exp", "journal", "history", "report", "dealt", "import",
                                    "import_entry", "import_left", "old_seal", "refused"}) {
        mysql.run("DELETE FROM m2pets_" + table);
    }
    mysql.run("DELETE FROM m2pets_identity WHERE former_id <> 0");
    mysql.execute("DELETE FROM m2pets_character WHERE id >= ?", {kFirstFormerId});
    // The serials stay, since the host may keep its marks. A new lease makes a game process drop the pets that it
    // holds.
    mysql.run("UPDATE m2pets_character SET lease = lease + 1, holder = ''");
    mysql.execute(
        "INSERT INTO m2pets_season (number, started_at_s, last_pet_id, backup_file) "
        "SELECT COALESCE(MAX(number), 0) + 1, ?, ?, ? FROM m2pets_season",
        {std::time(nullptr), last_pet_id, backup_file});
    mysql.run("COMMIT");
}

}  // namespace m2pets::support
