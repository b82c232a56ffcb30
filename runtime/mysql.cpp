#include "runtime/mysql.h"

#include <cppconn/driver.h>
#include <cppconn/resultset_metadata.h>
#include <cppconn/statement.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <mutex>
#include <numeric>

namespace m2pets {
namespace {

constexpr int kUnknownDatabase = 1049;
constexpr int kNodeNotReady = 1047;
constexpr int kTlsRequired = 3159;
constexpr int kFirstClientError = 2000;
constexpr int kLastClientError = 2999;
constexpr int kIdleTimeoutS = 8 * 3600;
constexpr int kConnectTimeoutS = 10;
constexpr int kConnectTimeoutAmongManyS = 2;
constexpr std::size_t kSocketPathBytesMax = 107;
constexpr std::size_t kWrittenRowsPerStatementMax = 1024;
constexpr std::size_t kBytesPerStatementMax = std::size_t(512) << 10U;  // for a max_allowed_packet of 1 MiB

bool has_code(const sql::SQLException& error, std::initializer_list<int> codes) {
    return std::count(codes.begin(), codes.end(), error.getErrorCode()) != 0;
}

std::vector<std::string> urls_of(const MysqlConfig& config) {
    if (!config.socket.empty()) {
        const bool too_long = config.socket.string().size() > kSocketPathBytesMax;
        return {"unix://" + (too_long ? std::filesystem::proximate(config.socket) : config.socket).string()};
    }
    std::vector<std::string> urls;
    for (Endpoint endpoint : config.hosts) {
        // The connector reads "localhost" as its default socket, and would ignore the port.
        if (endpoint.host == "localhost") endpoint.host = "127.0.0.1";
        urls.push_back("tcp://" + endpoint.text());
    }
    return urls;
}

// Naming a file, even an empty name, makes the client library use TLS if the server offers it.
void ask_for_tls(const MysqlConfig& config, sql::ConnectOptionsMap& options) {
    options["sslCA"] = sql::SQLString(config.tls_ca.string());
    options["sslCert"] = sql::SQLString(config.tls_cert.string());
    options["sslKey"] = sql::SQLString(config.tls_key.string());
    options["sslVerify"] = !config.tls_ca.empty();
}

sql::Connection* connect(const MysqlConfig& config, const std::string& url, int timeout_s) {
    sql::ConnectOptionsMap options;
    options["hostName"] = sql::SQLString(url);
    options["userName"] = sql::SQLString(config.user);
    options["password"] = sql::SQLString(config.password);
    options["OPT_CONNECT_TIMEOUT"] =
        std::min(timeout_s, config.hosts.size() > 1 ? kConnectTimeoutAmongManyS : kConnectTimeoutS);
    options["OPT_READ_TIMEOUT"] = timeout_s;
    options["OPT_WRITE_TIMEOUT"] = timeout_s;
    options["preInit"] = sql::SQLString("SET sql_big_selects = 1");  // the connector asks questions of its own
    if (config.tls && config.socket.empty()) ask_for_tls(config, options);
    static std::mutex driver_mutex;  // making the driver is not thread-safe
    std::unique_lock<std::mutex> lock(driver_mutex);
    sql::Driver* driver = get_driver_instance();
    lock.unlock();
    return driver->connect(options);
}

// Once TLS is asked for, libmariadb takes it as given. If MySQL 8 has none and has not cached the password, it would
// send that in the clear, and be refused. A plain login hides the password, and makes MySQL cache it.
void log_in_once_without_tls(MysqlConfig config, const std::string& url, int timeout_s) {
    config.tls = false;
    try {
        delete connect(config, url, timeout_s);
    } catch (const sql::SQLException& error) {
        if (!is_access_denied(error) && error.getErrorCode() != kTlsRequired) throw;
    }
}

void read_all(sql::PreparedStatement& statement, const Mysql::RowReader& read_row) {
    const std::unique_ptr<sql::ResultSet> rows(statement.executeQuery());
    while (rows->next()) read_row(*rows);
}

std::size_t width_of(const Mysql::Pattern& pattern) {
    return static_cast<std::size_t>(std::count(pattern.row.begin(), pattern.row.end(), '?'));
}

std::string sql_of(const Mysql::Pattern& pattern, std::size_t rows) {
    std::string sql = pattern.head + " " + pattern.row;
    for (std::size_t i = 1; i < rows; ++i) sql.append(pattern.joint).append(pattern.row);
    return sql.append(" ").append(pattern.tail);
}

std::size_t text_bytes(const SqlValue* values, std::size_t count) {
    return std::accumulate(values, values + count, std::size_t(0), [](std::size_t sum, const SqlValue& value) {
        const auto* text = std::get_if<std::string>(&value);
        return sum + (text != nullptr ? text->size() : 0);
    });
}

}  // namespace

bool is_access_denied(const sql::SQLException& error) { return has_code(error, {1044, 1045, 1130, 1142, 1698}); }

bool is_conflict(const sql::SQLException& error) { return has_code(error, {1020, 1213}); }

bool is_passing(const sql::SQLException& error) {
    // Too many connections, a Galera node that is cut off, shutting down, a failed commit, a lock wait, killed.
    return (error.getErrorCode() >= kFirstClientError && error.getErrorCode() <= kLastClientError) ||
           has_code(error, {1040, kNodeNotReady, 1053, 1180, 1205, 1317, 1927, 4031}) || is_conflict(error);
}

bool is_about_a_row(const sql::SQLException& error) {
    const std::string state_class = std::string(error.getSQLState()).substr(0, 2);
    return state_class == "22" || state_class == "23" || state_class == "45" ||
           has_code(error, {1265, 1366, 1526, 1644, 3819});
}

std::string in_backticks(const std::string& name) { return "`" + boost::replace_all_copy(name, "`", "``") + "`"; }

Mysql::Mysql(const MysqlConfig& config, int timeout_s, MissingDatabase missing) : config_(config) {
    const std::vector<std::string> urls = urls_of(config);
    std::string causes;
    int code = kFirstClientError;
    for (const std::string& url : urls) {
        try {
            open(url, timeout_s, missing);
            return;
        } catch (const sql::SQLException& error) {
            if (urls.size() == 1) throw;
            causes += (causes.empty() ? "" : "; ") + url + ": " + error.what();
            if (!is_passing(error)) code = error.getErrorCode();
        }
    }
    throw sql::SQLException(causes, "HY000", code);
}

// A node that is cut off from the majority, or still catching up, lets us log in all the same.
void Mysql::require_galera_in_step() {
    const auto is_on = [&](const std::string& question) {
        bool on = false;
        stream(question, [&](sql::ResultSet& row) { on = row.getString(2) == "ON"; });
        return on;
    };
    if (!is_on("SHOW VARIABLES LIKE 'wsrep_on'")) return;
    if (!is_on("SHOW STATUS LIKE 'wsrep_ready'"))
        throw sql::SQLException("the node is not ready", "08S01", kNodeNotReady);
    run("SET SESSION wsrep_sync_wait = 7");
}

// Records are bound as text, so they arrive unchanged only if the client's and the connection's character set are one.
// Only MariaDB reads "/*M!", and only MySQL "/*!50708".
void Mysql::pin_session(int timeout_s) {
    run("SET NAMES utf8mb4, sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION', autocommit = 1, "
        "completion_type = 0, unique_checks = 1, foreign_key_checks = 1, timestamp = DEFAULT, "
        "sql_select_limit = 18446744073709551615, sql_safe_updates = 0, sql_auto_is_null = 0, "
        "sql_quote_show_create = 1, wait_timeout = " +
        std::to_string(std::max(timeout_s, kIdleTimeoutS)) +
        " /*!50708 , max_execution_time = 0 */ /*M!100101 , max_statement_time = 0 */"
        " /*M!100300 , idle_transaction_timeout = 0, idle_readonly_transaction_timeout = 0, "
        "idle_write_transaction_timeout = 0 */");
    run("COMMIT");  // `init_connect` may have left a transaction open
    run("SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ /*!50605 , READ WRITE */");
}

void Mysql::open(const std::string& url, int timeout_s, MissingDatabase missing) {
    const bool may_lack_tls = config_.tls && config_.socket.empty() && config_.tls_ca.empty();
    if (may_lack_tls && !config_.password.empty()) log_in_once_without_tls(config_, url, timeout_s);
    connection_.reset(connect(config_, url, timeout_s));
    pin_session(timeout_s);
    require_galera_in_step();
    const std::string database = in_backticks(config_.database);
    try {
        run("USE " + database);
    } catch (const sql::SQLException& error) {
        if (error.getErrorCode() != kUnknownDatabase || missing == MissingDatabase::fail) throw;
        run("CREATE DATABASE IF NOT EXISTS " + database + " CHARACTER SET utf8mb4");
        run("USE " + database);
    }
}

void Mysql::run(const std::string& sql) {
    std::unique_ptr<sql::Statement>(connection_->createStatement())->execute(sql);
}

void Mysql::stream(const std::string& sql, const RowReader& read_row) {
    const std::unique_ptr<sql::Statement> statement(connection_->createStatement());
    statement->setResultSetType(sql::ResultSet::TYPE_FORWARD_ONLY);
    const std::unique_ptr<sql::ResultSet> rows(statement->executeQuery(sql));
    while (rows->next()) read_row(*rows);
}

std::vector<std::vector<std::string>> Mysql::text_rows(const std::string& sql) {
    std::vector<std::vector<std::string>> rows;
    stream(sql, [&](sql::ResultSet& row) {
        std::vector<std::string>& cells = rows.emplace_back(row.getMetaData()->getColumnCount());
        for (unsigned i = 0; i < cells.size(); ++i) cells[i] = row.getString(i + 1);
    });
    return rows;
}

sql::PreparedStatement& Mysql::bind(const std::string& sql, const SqlValue* values, std::size_t count) {
    std::unique_ptr<sql::PreparedStatement>& statement = prepared_[sql];
    if (!statement) statement.reset(connection_->prepareStatement(sql));
    for (unsigned i = 0; i < count; ++i) {
        if (const auto* integer = std::get_if<std::int64_t>(&values[i])) {
            statement->setInt64(i + 1, *integer);
        } else {
            statement->setString(i + 1, std::get<std::string>(values[i]));
        }
    }
    return *statement;
}

std::uint64_t Mysql::execute(const std::string& sql, const SqlValues& values) {
    return static_cast<std::uint64_t>(bind(sql, values.data(), values.size()).executeUpdate());
}

void Mysql::query(const std::string& sql, const SqlValues& values, const RowReader& read_row) {
    read_all(bind(sql, values.data(), values.size()), read_row);
}

void Mysql::bind_rows(const Pattern& pattern, const SqlValues& values, const StatementUser& use) {
    const std::size_t width = width_of(pattern);
    // Only powers of two, so that few statements are ever prepared.
    std::size_t rows = pattern.rows_max;
    for (std::size_t done = 0; done < values.size(); done += rows * width) {
        while (rows > 1 && (rows * width > values.size() - done ||
                            text_bytes(&values[done], rows * width) > kBytesPerStatementMax)) {
            rows /= 2;
        }
        use(bind(sql_of(pattern, rows), &values[done], rows * width), &values[done], rows);
    }
}

void Mysql::execute_rows(const std::string& head, const std::string& row, const std::string& tail,
                         const SqlValues& values, const RefusedRowTaker& take_refused) {
    const Pattern pattern{head, row, ",", tail, kWrittenRowsPerStatementMax};
    bind_rows(pattern, values, [&](sql::PreparedStatement& statement, const SqlValue* first, std::size_t rows) {
        write_rows(pattern, statement, first, rows, take_refused);
    });
}

// Only a refused statement is undone, so each half of its rows can be tried by itself.
void Mysql::write_rows(const Pattern& pattern, sql::PreparedStatement& statement, const SqlValue* values,
                       std::size_t rows, const RefusedRowTaker& take_refused) {
    try {
        statement.executeUpdate();
        return;
    } catch (const sql::SQLException& error) {
        if (!is_about_a_row(error)) throw;
        if (rows == 1 && take_refused) return take_refused(values, error);
        if (rows == 1) {
            const auto* key = std::get_if<std::int64_t>(values);
            if (key == nullptr) throw;
            const std::string place = pattern.head.substr(0, pattern.head.find(','));
            throw sql::SQLException(place + " = " + std::to_string(*key) + ", ...): " + error.what(),
                                    error.getSQLState(), error.getErrorCode());
        }
    }
    const std::size_t half = rows / 2 * width_of(pattern);
    for (const SqlValue* first : {values, values + half}) {
        write_rows(pattern, bind(sql_of(pattern, rows / 2), first, half), first, rows / 2, take_refused);
    }
}

void Mysql::query_rows(const Pattern& pattern, const SqlValues& values, const RowReader& read_row) {
    bind_rows(pattern, values,
              [&](sql::PreparedStatement& statement, const SqlValue*, std::size_t) { read_all(statement, read_row); });
}

}  // namespace m2pets
