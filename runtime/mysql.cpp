#include "runtime/mysql.h"

#include <cppconn/driver.h>
#include <cppconn/statement.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <mutex>
#include <numeric>

namespace m2pets {
namespace {

constexpr int kUnknownDatabase = 1049;
constexpr int kNodeNotReady = 1047;
constexpr int kFirstClientError = 2000;
constexpr int kLastClientError = 2999;
constexpr int kConnectTimeoutS = 10;
constexpr int kConnectTimeoutAmongManyS = 2;
constexpr std::size_t kSocketPathBytesMax = 107;
constexpr std::size_t kWrittenRowsPerStatementMax = 1024;
constexpr std::size_t kBytesPerStatementMax = std::size_t(1) << 20U;  // well below any default max_allowed_packet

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

sql::Connection* connect(const MysqlConfig& config, const std::string& url, int timeout_s) {
    sql::ConnectOptionsMap options;
    options["hostName"] = sql::SQLString(url);
    options["userName"] = sql::SQLString(config.user);
    options["password"] = sql::SQLString(config.password);
    options["OPT_CONNECT_TIMEOUT"] =
        std::min(timeout_s, config.hosts.size() > 1 ? kConnectTimeoutAmongManyS : kConnectTimeoutS);
    options["OPT_READ_TIMEOUT"] = timeout_s;
    options["OPT_WRITE_TIMEOUT"] = timeout_s;
    static std::mutex driver_mutex;  // making the driver is not thread-safe
    std::unique_lock<std::mutex> lock(driver_mutex);
    sql::Driver* driver = get_driver_instance();
    lock.unlock();
    return driver->connect(options);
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

bool is_conflict(const sql::SQLException& error) { return has_code(error, {1213}); }

bool is_passing(const sql::SQLException& error) {
    // Too many connections, a Galera node that is cut off, shutting down, a failed commit, a lock wait, killed.
    return (error.getErrorCode() >= kFirstClientError && error.getErrorCode() <= kLastClientError) ||
           has_code(error, {1040, kNodeNotReady, 1053, 1180, 1205, 1317, 1927, 4031}) || is_conflict(error);
}

bool is_about_a_row(const sql::SQLException& error) {
    const std::string state_class = std::string(error.getSQLState()).substr(0, 2);
    return state_class == "22" || state_class == "23" || has_code(error, {1265, 1366, 1644, 3819});
}

Mysql::Mysql(const MysqlConfig& config, int timeout_s) : config_(config) {
    const std::vector<std::string> urls = urls_of(config);
    std::string causes;
    int code = kFirstClientError;
    for (const std::string& url : urls) {
        try {
            open(url, timeout_s);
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

void Mysql::open(const std::string& url, int timeout_s) {
    connection_.reset(connect(config_, url, timeout_s));
    require_galera_in_step();
    const std::string database = "`" + boost::replace_all_copy(config_.database, "`", "``") + "`";
    try {
        run("USE " + database);
    } catch (const sql::SQLException& error) {
        if (error.getErrorCode() != kUnknownDatabase) throw;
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
                         const SqlValues& values) {
    const Pattern pattern{head, row, ",", tail, kWrittenRowsPerStatementMax};
    bind_rows(pattern, values, [&](sql::PreparedStatement& statement, const SqlValue* first, std::size_t rows) {
        try {
            statement.executeUpdate();
        } catch (const sql::SQLException& error) {
            if (is_about_a_row(error)) name_refused_row(pattern, first, rows);
            throw;
        }
    });
}

// Only the refused statement was undone, so its rows can be tried one by one.
void Mysql::name_refused_row(const Pattern& pattern, const SqlValue* values, std::size_t rows) {
    const std::size_t width = width_of(pattern);
    for (const SqlValue* row = values; row != values + rows * width; row += width) {
        try {
            bind(sql_of(pattern, 1), row, width).executeUpdate();
        } catch (const sql::SQLException& error) {
            const auto* key = std::get_if<std::int64_t>(row);
            if (key == nullptr || !is_about_a_row(error)) throw;
            const std::string place = pattern.head.substr(0, pattern.head.find(','));
            throw sql::SQLException(place + " = " + std::to_string(*key) + ", ...): " + error.what(),
                                    error.getSQLState(), error.getErrorCode());
        }
    }
}

void Mysql::query_rows(const Pattern& pattern, const SqlValues& values, const RowReader& read_row) {
    bind_rows(pattern, values,
              [&](sql::PreparedStatement& statement, const SqlValue*, std::size_t) { read_all(statement, read_row); });
}

}  // namespace m2pets
