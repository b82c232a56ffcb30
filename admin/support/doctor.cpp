#include "admin/support/doctor.h"

#include <optional>

#include "admin/support/findings.h"
#include "admin/support/link_visit.h"
#include "db/rules/load_rules.h"
#include "db/support/server_check.h"
#include "db/support/table_check.h"
#include "runtime/migrations.h"

namespace m2pets::support {
namespace {

namespace fs = std::filesystem;

constexpr int kQueryTimeoutS = 600;  // the search for orphans reads every pet

void require(bool holds, const std::string& otherwise) {
    if (!holds) throw std::runtime_error(otherwise);
}

void require_private(const fs::path& file) {
    std::error_code missing;
    const fs::file_status status = fs::status(file, missing);
    require(missing || (status.permissions() & fs::perms::others_read) == fs::perms::none,
            "every user of this machine can read " + file.string() + "; run chmod o-r on it");
}

// Without an id to look for, a table that cannot be read would go unnoticed.
PlayerTable readable_players(Mysql& mysql, const Config& config) {
    PlayerTable players(mysql, config.support.player_table);
    players.names_of({0});
    return players;
}

PlayerTable players_or_none(Mysql& mysql, const Config& config) {
    try {
        return readable_players(mysql, config);
    } catch (const sql::SQLException&) {
        return {mysql, ""};
    }
}

class Examination {
public:
    // `look` gives what it has seen, or throws what is wrong.
    bool check(const std::string& name, const std::function<std::string()>& look) {
        Json& entry = result_["checks"].emplace_back(Json{{"check", name}, {"ok", false}});
        try {
            entry["detail"] = look();
            entry["ok"] = true;
        } catch (const std::exception& error) {
            entry["detail"] = error.what();
        }
        return entry["ok"];
    }

    // A failed check for each fault, with its own cure.
    bool check_faults(const std::string& name, const Config& config, const std::function<Faults()>& find) {
        Faults faults;
        try {
            faults = find();
        } catch (const std::exception& error) {
            result_["checks"].push_back({{"check", name}, {"ok", false}, {"detail", error.what()}});
            return false;
        }
        for (const Fault& fault : faults) {
            result_["checks"].push_back({{"check", name},
                                         {"ok", false},
                                         {"detail", fault.cause},
                                         {"remedy", cure_of(fault, config.mysql.database)}});
        }
        return !has_harm(faults, Harm::broken);
    }

    void check_link_and_rules(const Config& config) {
        std::optional<LinkVisit> visit;
        check("link", [&] {
            visit.emplace(config);
            return "m2pets-db serves";
        });
        check("rules", [&] {
            const LoadedRules loaded = load_rules(config.db.rules);
            if (!loaded.mistakes.empty()) throw std::runtime_error(loaded.mistakes.front());
            require(!visit || encode_record(visit->rules()) == encode_record(loaded.rules),
                    "the files in " + config.db.rules.string() + " differ from the rules in force");
            return config.db.rules.string();
        });
    }

    void check_database(const Config& config, std::int64_t rows_max) {
        std::optional<Mysql> mysql;
        const bool reached = check("mysql", [&] {
            mysql.emplace(config.mysql, kQueryTimeoutS);
            return "database " + config.mysql.database;
        });
        if (!reached) return;
        check_faults("mysql", config, [&] { return check_server(*mysql); });
        check("players",
              [&] { return readable_players(*mysql, config).is_known() ? config.support.player_table : "ids only"; });
        if (!check_faults("schema", config, [&] { return check_schema_row(*mysql); })) return;
        const bool fits = check("schema", [&] {
            const std::int64_t version = schema_version(*mysql, "pets");
            require(version == newest_schema_version("pets"),
                    "the tables are at version " + std::to_string(version) + ", which is behind this m2pets");
            return "version " + std::to_string(version);
        });
        const auto table_faults = [&] {
            Faults faults = check_tables(*mysql, newest_schema_version("pets"));
            if (has_harm(faults, Harm::broken)) return faults;
            if (!mysql->text_rows("SELECT 1 FROM m2pets_import WHERE state <> 'done'").empty()) {
                return Faults{
                    {Harm::unsafe,
                     "An import is under way or was cut off",
                     "Finish it with `m2pets import run --apply`, or take it back with `m2pets import undo --apply`.",
                     {}}};
            }
            if (has_kept_rows(*mysql, newest_schema_version("pets"))) {
                faults.push_back(
                    {Harm::hinders,
                     "Rows that MySQL has refused wait in m2pets_refused",
                     "Remove what refuses them, which the log of m2pets-db names. It then writes them by itself.",
                     {}});
            }
            return faults;
        };
        const std::size_t checks_before = result_["checks"].size();
        if (!fits || !check_faults("tables", config, table_faults)) return;
        check(result_["checks"].size() == checks_before ? "tables" : "records", [&] {
            PlayerTable players = players_or_none(*mysql, config);
            result_troubles_ = list_findings(*mysql, players, rows_max);
            return "history is kept for " + std::to_string(config.support.history_days) + " days";
        });
    }

    std::string result() {
        result_["troubles"] = result_troubles_;
        return text_of(result_);
    }

private:
    Json result_ = {{"checks", Json::array()}};
    Json result_troubles_ = Json::array();
};

}  // namespace

std::string examine(const fs::path& config_file, std::int64_t rows_max) {
    Examination examination;
    std::optional<Config> config;
    examination.check("config", [&] {
        config = load_config(config_file);
        require_private(config->db.key_file);
        if (!config->mysql.password.empty()) require_private(config_file);
        return config_file.string();
    });
    if (config) {
        examination.check_link_and_rules(*config);
        examination.check_database(*config, rows_max);
    }
    return examination.result();
}

std::string deal_with(const fs::path& config_file, const std::string& key, const std::string& user) {
    const Config config = load_config(config_file);
    Mysql mysql(config.mysql, kQueryTimeoutS);
    return text_of({{"marked", mark_dealt_with(mysql, players_or_none(mysql, config), key, user)}});
}

}  // namespace m2pets::support
