#include "db/support/server_check.h"

#include <map>

namespace m2pets {
namespace {

constexpr std::int64_t kPacketBytesMin = 1 << 20;
constexpr std::int64_t kPreparedStatementsMin = 1000;
constexpr const char* kPowerCut = "so a power cut would lose what players have paid for";

// One that this server does not have reads as "".
class ServerSettings {
public:
    explicit ServerSettings(Mysql& mysql) {
        for (const auto& row : mysql.text_rows(
                 "SHOW GLOBAL VARIABLES WHERE variable_name IN ('innodb_flush_log_at_trx_commit', 'log_bin', "
                 "'sync_binlog', 'innodb_flush_method', 'innodb_force_recovery', 'innodb_read_only', 'read_only', "
                 "'max_allowed_packet', 'max_prepared_stmt_count', 'version')")) {
            values_[row[0]] = row[1];
        }
    }

    const std::string& operator[](const std::string& name) { return values_[name]; }

    Fault to_set(const std::string& name, const std::string& harm, const std::string& value) {
        const std::string line = name + " = " + value;
        return {Harm::unsafe, cause(name, harm), "Put " + line + " into my.cnf.", {"SET GLOBAL " + line}};
    }

    Fault to_remove(const std::string& name, const std::string& harm) {
        return {Harm::unsafe, cause(name, harm), "Take " + name + " out of my.cnf, and restart MySQL.", {}};
    }

private:
    std::string cause(const std::string& name, const std::string& harm) {
        return "MySQL has " + name + " = " + values_[name] + ", " + harm;
    }

    std::map<std::string, std::string> values_;
};

// With a binary log, a commit is only as durable as that log, unless MariaDB syncs once more: its value 3.
void check_durability(Mysql& mysql, ServerSettings& settings, Faults& faults) {
    const std::string flush = settings["innodb_flush_log_at_trx_commit"];
    if (flush != "1" && flush != "3") {
        faults.push_back(settings.to_set("innodb_flush_log_at_trx_commit", kPowerCut, "1"));
    }
    if (settings["log_bin"] == "ON" && settings["sync_binlog"] != "1" && flush != "3") {
        faults.push_back(settings.to_set("sync_binlog", kPowerCut, "1"));
    }
    if (settings["innodb_flush_method"] == "nosync" || settings["innodb_flush_method"] == "littlesync") {
        faults.push_back(settings.to_remove("innodb_flush_method", kPowerCut));
    }
    if (settings["version"].find("MariaDB") != std::string::npos) return;
    for (const auto& row : mysql.text_rows("SHOW GLOBAL STATUS LIKE 'Innodb_redo_log_enabled'")) {
        if (row[1] == "ON") continue;
        faults.push_back({Harm::unsafe,
                          std::string("MySQL's redo log is off, ") + kPowerCut,
                          "",
                          {"ALTER INSTANCE ENABLE INNODB REDO_LOG"}});
    }
}

}  // namespace

Faults check_server(Mysql& mysql) {
    ServerSettings settings(mysql);
    Faults faults;
    check_durability(mysql, settings, faults);
    // A user with SUPER could write all the same, to a replica that nobody else reads.
    if (settings["read_only"] != "OFF") {
        faults.push_back({Harm::unsafe,
                          "MySQL is read-only",
                          "If it is a replica, point [mysql] at the primary instead.",
                          {"SET GLOBAL read_only = OFF"}});
    }
    if (settings["innodb_read_only"] == "ON")
        faults.push_back(settings.to_remove("innodb_read_only", "so it stores nothing"));
    if (settings["innodb_force_recovery"] != "0") {
        faults.push_back(settings.to_remove("innodb_force_recovery", "which is only for getting data out"));
    }
    if (std::stoll(settings["max_allowed_packet"]) < kPacketBytesMin) {
        faults.push_back(settings.to_set("max_allowed_packet", "which is too small for our statements", "16777216"));
    }
    if (std::stoll(settings["max_prepared_stmt_count"]) < kPreparedStatementsMin) {
        faults.push_back(settings.to_set("max_prepared_stmt_count", "which is too few for our statements", "16382"));
    }
    return faults;
}

}  // namespace m2pets
