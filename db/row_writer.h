// Writes rows by their primary key, inside the caller's transaction. A row that MySQL refuses may have been paid for,
// so it is kept in m2pets_refused and the transaction goes on.
#pragma once

#include <optional>
#include <string>

#include "runtime/mysql.h"

namespace m2pets {

struct Upsert {
    std::string table;
    std::string key_columns;    // "a, b"; their values come first in each row
    std::string other_columns;  // "c, d"
    std::string update = "";    // of a row that is there. Default: all other columns get their new values
};

class RowWriter {
public:
    explicit RowWriter(Mysql& mysql) : mysql_(mysql) {}

    void write(const Upsert& upsert, const SqlValues& values);
    // Whether MySQL would take every row that `write_rows` writes. It has a transaction of its own, and undoes it.
    bool would_take(const std::function<void()>& write_rows);

    // Writes all rows that were kept, in a transaction of its own that starts with `require_claim`. Or writes none, and
    // gives MySQL's reason.
    std::optional<std::string> write_kept_rows(const std::function<void()>& require_claim);
    // Then reading those rows would give their older state.
    bool has_kept_rows() const { return has_kept_rows_; }

private:
    Mysql& mysql_;
    bool has_kept_rows_ = false;
    bool is_trying_ = false;
    bool was_trial_refused_ = false;
};

}  // namespace m2pets
