#include "runtime/mysql.h"

#include <cppconn/driver.h>
#include <cppconn/statement.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <mutex>

namespace m2pets {
namespace {

constexpr int kUnknownDatabase = 1049;
constexpr std::size_t kSocketPathBytesMax = 107;
constexpr std::size_t kRowsPerStatementMax = 1024;

sql::Connection* connect(const MysqlConfig& config, int timeout_s) {
    sql::ConnectOptionsMap options;
    // The connector reads "localhost" as its default socket, and would ignore the port.
    const std::string host = config.host == "localhost" ? "127.0.0.1" : config.host;
    const bool too_long = config.socket.string().size() > kSocketPathBytesMax;
    const std::filesystem::path socket = too_long ? std::filesystem::proximate(config.socket) : config.socket;
    options["hostName"] = sql::SQLString(config.socket.empty() ? "tcp://" + host + ":" + std::to_string(config.port)
                                                               : "unix://" + socket.string());
    options["userName"] = sql::SQLString(config.user);
    options["password"] = sql::SQLString(config.password);
    for (const char* timeout : {"OPT_CONNECT_TIMEOUT", "OPT_READ_TIMEOUT", "OPT_WRITE_TIMEOUT"}) {
        options[timeout] = timeout_s;
    }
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

}  // namespace

bool is_access_denied(const sql::SQLException& error) {
    constexpr std::array<int, 5> codes = {1044, 1045, 1130, 1142, 1698};
    return std::count(codes.begin(), codes.end(), error.getErrorCode()) != 0;
}

Mysql::Mysql(const MysqlConfig& config, int timeout_s) : connection_(connect(config, timeout_s)) {
    const std::string database = "`" + boost::replace_all_copy(config.database, "`", "``") + "`";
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

void Mysql::bind_rows(const Pattern& pattern, const SqlValues& values,
                      const std::function<void(sql::PreparedStatement&)>& use) {
    const auto width = static_cast<std::size_t>(std::count(pattern.row.begin(), pattern.row.end(), '?'));
    // Only powers of two, so that few statements are ever prepared.
    std::size_t rows = kRowsPerStatementMax;
    for (std::size_t done = 0; done < values.size(); done += rows * width) {
        while (rows > 1 && rows * width > values.size() - done) rows /= 2;
        std::string sql = pattern.head + " " + pattern.row;
        for (std::size_t i = 1; i < rows; ++i) sql.append(pattern.joint).append(pattern.row);
        use(bind(sql.append(" ").append(pattern.tail), &values[done], rows * width));
    }
}

void Mysql::execute_rows(const std::string& head, const std::string& row, const std::string& tail,
                         const SqlValues& values) {
    bind_rows({head, row, ",", tail}, values, [](sql::PreparedStatement& statement) { statement.executeUpdate(); });
}

void Mysql::query_rows(const Pattern& pattern, const SqlValues& values, const RowReader& read_row) {
    bind_rows(pattern, values, [&](sql::PreparedStatement& statement) { read_all(statement, read_row); });
}

}  // namespace m2pets
