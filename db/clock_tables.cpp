#include "db/clock_tables.h"

#include <stdexcept>

namespace m2pets {

StoredClock read_clock(Mysql& mysql) {
    StoredClock clock;
    bool found = false;
    mysql.query("SELECT time_ms, life_s FROM m2pets_clock WHERE id = 1", {}, [&](sql::ResultSet& row) {
        clock.hands = {row.getInt64(1), row.getInt64(2)};
        found = true;
    });
    if (!found) throw std::runtime_error("the row of m2pets_clock is missing; restore a backup");
    mysql.query("SELECT life_s, date_s FROM m2pets_calendar", {},
                [&](sql::ResultSet& row) { clock.calendar[row.getInt64(1)] = row.getInt64(2); });
    mysql.query("SELECT from_life_s, to_life_s, given_time_s, given_life_s FROM m2pets_life_given ORDER BY number", {},
                [&](sql::ResultSet& row) {
                    clock.downtimes.push_back({{row.getInt64(1), row.getInt64(2)}, row.getInt64(3), row.getInt64(4)});
                });
    return clock;
}

void write_clock(RowWriter& rows, const ClockChanges& changes) {
    SqlValues values;
    if (changes.hands) values = {1, changes.hands->time_ms, changes.hands->life_s};
    rows.write({"m2pets_clock", "id", "time_ms, life_s"}, values);

    values.clear();
    for (const auto& [life_s, date_s] : changes.calendar) values.insert(values.end(), {life_s, date_s});
    rows.write({"m2pets_calendar", "life_s", "date_s"}, values);

    values.clear();
    for (const auto& [number, downtime, author] : changes.downtimes) {
        values.insert(values.end(), {number, downtime.life.from_s, downtime.life.to_s, downtime.given_time_s,
                                     downtime.given_life_s, author.user});
    }
    rows.write({"m2pets_life_given", "number", "from_life_s, to_life_s, given_time_s, given_life_s, given_by"}, values);
}

}  // namespace m2pets
