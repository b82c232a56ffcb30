#include "db/support/pruner.h"

namespace m2pets {
namespace {

constexpr std::int64_t kCharactersPerStep = 200;
constexpr std::int64_t kEntriesPerStep = 250;

// Every payment follows a finished audit, so the next audit looks further back only as far as the host can roll its
// Yang back: `host_cache_s`, which is a day at most. The pet clock bounds a date that has jumped ahead.
constexpr const char* kPrunable =
    "SELECT j.character_id, j.serial FROM ("
    "SELECT character_id, MAX(serial) AS serial FROM m2pets_journal WHERE character_id BETWEEN ? AND ? "
    "AND state = 'committed' AND action NOT IN ('command', 'repair') GROUP BY character_id) last "
    "STRAIGHT_JOIN m2pets_journal paid ON paid.character_id = last.character_id AND paid.serial = last.serial "
    "STRAIGHT_JOIN m2pets_journal j ON j.character_id = last.character_id AND j.serial < last.serial "
    "WHERE j.at_s < LEAST(LEAST(?, (SELECT time_ms DIV 1000 FROM m2pets_clock)) - ?, paid.at_s - 86400) "
    "AND j.state <> 'open' AND NOT EXISTS ("
    "SELECT 1 FROM m2pets_report r LEFT JOIN m2pets_dealt d USING (character_id, trouble, serial, pet_id) "
    "WHERE r.character_id = j.character_id AND r.serial = j.serial AND d.trouble IS NULL) LIMIT ?";

}  // namespace

bool Pruner::step(Mysql& mysql, std::int64_t now_s) {
    std::int64_t last = -1;
    mysql.query("SELECT id FROM m2pets_character WHERE id >= ? ORDER BY id LIMIT ?",
                {next_character_, kCharactersPerStep}, [&](sql::ResultSet& row) { last = row.getInt64(1); });
    // Read without locks, then deleted by key, so the writer never waits for a range.
    std::vector<SqlValues> keys;
    mysql.query(kPrunable, {next_character_, last, now_s, keep_s_, kEntriesPerStep}, [&](sql::ResultSet& row) {
        keys.push_back({row.getInt64(1), row.getInt64(2)});
    });
    mysql.run("START TRANSACTION");
    for (const SqlValues& key : keys) {
        mysql.execute("DELETE FROM m2pets_history WHERE character_id = ? AND serial = ?", key);
        mysql.execute("DELETE FROM m2pets_journal WHERE character_id = ? AND serial = ?", key);
    }
    mysql.run("COMMIT");
    if (static_cast<std::int64_t>(keys.size()) < kEntriesPerStep) next_character_ = last + 1;
    return last >= 0;
}

}  // namespace m2pets
