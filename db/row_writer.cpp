#include "db/row_writer.h"

#include <spdlog/spdlog.h>

#include <boost/algorithm/hex.hpp>
#include <boost/algorithm/string.hpp>
#include <map>
#include <utility>

#include "db/metrics.h"

namespace m2pets {
namespace {

struct Statement {
    std::string head;
    std::string row;
    std::string tail;
    std::size_t key_width = 0;
    std::size_t width = 0;
};

std::vector<std::string> names_in(const std::string& list) {
    std::vector<std::string> names;
    return boost::split(names, list, boost::is_any_of(", "), boost::token_compress_on);
}

// With an added unique key, MySQL would update whichever row clashes. Setting that row's key to NULL is an error.
Statement statement_of(const Upsert& upsert) {
    const std::vector<std::string> keys = names_in(upsert.key_columns);
    const std::vector<std::string> others = names_in(upsert.other_columns);
    const auto new_values = [](std::vector<std::string> names, const char* joint) {
        for (std::string& name : names) name += " = VALUES(" + name + ")";
        return boost::join(names, joint);
    };
    Statement statement;
    statement.key_width = keys.size();
    statement.width = keys.size() + others.size();
    statement.head =
        fmt::format("INSERT INTO {} ({}, {}) VALUES", upsert.table, upsert.key_columns, upsert.other_columns);
    statement.row = "(" + boost::join(std::vector<std::string>(statement.width, "?"), ",") + ")";
    statement.tail =
        fmt::format("ON DUPLICATE KEY UPDATE {0} = IF({1}, {0}, NULL), {2}", keys.front(), new_values(keys, " AND "),
                    upsert.update.empty() ? new_values(others, ", ") : upsert.update);
    return statement;
}

std::string literals_of(const SqlValue* values, std::size_t count) {
    std::vector<std::string> literals;
    for (const SqlValue* value = values; value != values + count; ++value) {
        const auto* bytes = std::get_if<std::string>(value);
        literals.push_back(bytes != nullptr ? "X'" + boost::algorithm::hex(*bytes) + "'"
                                            : std::to_string(std::get<std::int64_t>(*value)));
    }
    return boost::join(literals, ",");
}

}  // namespace

void RowWriter::write(const Upsert& upsert, const SqlValues& values) {
    if (values.empty()) return;
    const Statement statement = statement_of(upsert);
    const auto key_of = [&](const SqlValue* row) { return literals_of(row, statement.key_width); };
    std::vector<const SqlValue*> refused;
    const auto take_refused = [&](const SqlValue* row, const sql::SQLException& error) {
        refused.push_back(row);
        if (is_trying_ || std::exchange(has_kept_rows_, true)) return;
        spdlog::error("MySQL refuses the row ({}) of {}: {}. Such rows are kept in m2pets_refused until it takes them",
                      key_of(row), upsert.table, printable(std::string(error.what())));
    };
    mysql_.execute_rows(statement.head, statement.row, statement.tail, values, take_refused);
    was_trial_refused_ = was_trial_refused_ || !refused.empty();
    if (is_trying_ || !has_kept_rows_) return;

    // A kept row is outdated by any later one with its key.
    std::map<std::string, const SqlValue*> last_rows;
    for (std::size_t at = 0; at < values.size(); at += statement.width) last_rows[key_of(&values[at])] = &values[at];
    SqlValues keys;
    for (const auto& [key, row] : last_rows) keys.emplace_back(key);
    mysql_.execute_rows("DELETE FROM m2pets_refused WHERE table_name = '" + upsert.table + "' AND row_key IN (", "?",
                        ")", keys);
    SqlValues kept;
    for (const SqlValue* row : refused) {
        if (last_rows.at(key_of(row)) != row) continue;
        kept.insert(kept.end(), {upsert.table, key_of(row),
                                 statement.head + " (" + literals_of(row, statement.width) + ") " + statement.tail});
    }
    mysql_.execute_rows("INSERT INTO m2pets_refused (table_name, row_key, statement) VALUES", "(?,?,?)", "", kept);
}

bool RowWriter::would_take(const std::function<void()>& write_rows) {
    is_trying_ = true;
    was_trial_refused_ = false;
    mysql_.run("START TRANSACTION");
    write_rows();
    mysql_.run("ROLLBACK");
    is_trying_ = false;
    return !was_trial_refused_;
}

std::optional<std::string> RowWriter::write_kept_rows(const std::function<void()>& require_claim) {
    const auto kept = mysql_.text_rows("SELECT statement FROM m2pets_refused");
    if (!kept.empty()) {
        mysql_.run("START TRANSACTION");
        require_claim();
        mysql_.run("SAVEPOINT claimed");
        try {
            for (const auto& row : kept) mysql_.run(row[0]);
        } catch (const sql::SQLException& error) {
            if (is_passing(error)) throw;
            mysql_.run("ROLLBACK TO claimed");
            mysql_.run("COMMIT");
            return printable(std::string(error.what()));
        }
        mysql_.run("DELETE FROM m2pets_refused");
        mysql_.run("COMMIT");
        spdlog::info("wrote the rows that MySQL had refused ({})", kept.size());
    }
    has_kept_rows_ = false;
    return std::nullopt;
}

}  // namespace m2pets
