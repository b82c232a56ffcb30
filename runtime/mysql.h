// A blocking MySQL connection, for worker threads. Every failure throws; then make a new connection.
#pragma once

#include <cppconn/connection.h>
#include <cppconn/exception.h>
#include <cppconn/prepared_statement.h>
#include <cppconn/resultset.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

#include "runtime/config.h"

namespace m2pets {

using SqlValue = std::variant<std::int64_t, std::string>;
using SqlValues = std::vector<SqlValue>;

// The server answered, and turned down the user, the password or the database.
bool is_access_denied(const sql::SQLException& error);

// The connection or the server failed, not the statement, so the same may work on a new connection.
bool is_passing(const sql::SQLException& error);
// A deadlock, or a lost certification on Galera. The whole transaction was undone, and may run again.
bool is_conflict(const sql::SQLException& error);
// A constraint, a trigger or a column's type turned a row down.
bool is_about_a_row(const sql::SQLException& error);

std::string in_backticks(const std::string& name);

enum class MissingDatabase { fail, create };

class Mysql {
public:
    using RowReader = std::function<void(sql::ResultSet&)>;
    using RefusedRowTaker = std::function<void(const SqlValue* row, const sql::SQLException& error)>;
    static constexpr int kTimeoutS = 10;

    // Takes the first host that serves. The session is the same whatever the server's defaults and `init_connect`
    // are, but for its time zone. On Galera, each read sees all that any node had committed. A server that is silent
    // for `timeout_s` counts as gone.
    explicit Mysql(const MysqlConfig& config, int timeout_s = kTimeoutS,
                   MissingDatabase missing = MissingDatabase::fail);
    const MysqlConfig& config() const { return config_; }

    // Plain text with no values: DDL, START TRANSACTION and COMMIT (the connector's own commit() hides failure).
    void run(const std::string& sql);
    // Prepared once per distinct `sql`. Gives the number of rows changed.
    std::uint64_t execute(const std::string& sql, const SqlValues& values);
    void query(const std::string& sql, const SqlValues& values, const RowReader& read_row);
    // Plain text with no values, whose rows are read as they arrive. Nothing else may be run meanwhile.
    void stream(const std::string& sql, const RowReader& read_row);
    // The same for a small result. NULL is read as "".
    std::vector<std::vector<std::string>> text_rows(const std::string& sql);

    // `head`, then `row` once for each group of values, joined by commas, then `tail`; in as few statements as fit.
    // A row that is refused goes to `take_refused`, and the others are written. Without that, the error names its
    // first value.
    void execute_rows(const std::string& head, const std::string& row, const std::string& tail, const SqlValues& values,
                      const RefusedRowTaker& take_refused = nullptr);

    // The same for a query, whose `row` may be joined by something else, such as " OR ".
    struct Pattern {
        std::string head;
        std::string row;
        std::string joint;
        std::string tail;
        std::size_t rows_max = 256;  // in one statement; a power of two
    };
    void query_rows(const Pattern& pattern, const SqlValues& values, const RowReader& read_row);

private:
    using StatementUser = std::function<void(sql::PreparedStatement&, const SqlValue* values, std::size_t rows)>;

    void open(const std::string& url, int timeout_s, MissingDatabase missing);
    void pin_session(int timeout_s);
    void require_galera_in_step();
    void bind_rows(const Pattern& pattern, const SqlValues& values, const StatementUser& use);
    void write_rows(const Pattern& pattern, sql::PreparedStatement& statement, const SqlValue* values, std::size_t rows,
                    const RefusedRowTaker& take_refused);
    sql::PreparedStatement& bind(const std::string& sql, const SqlValue* values, std::size_t count);

    MysqlConfig config_;
    std::unique_ptr<sql::Connection> connection_;
    std::unordered_map<std::string, std::unique_ptr<sql::PreparedStatement>> prepared_;
};

}  // namespace m2pets
