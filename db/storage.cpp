#include "db/storage.h"

#include <cryptopp/sha.h>
#include <spdlog/spdlog.h>

#include <array>
#include <boost/algorithm/hex.hpp>
#include <boost/asio/ip/host_name.hpp>

#include "db/steady_clock.h"
#include "db/support/server_check.h"
#include "db/support/table_check.h"
#include "runtime/migrations.h"

namespace m2pets {
namespace {

constexpr std::size_t kKeyHashBytes = 8;
constexpr std::int64_t kLookEveryMs = 2000;

std::string hash_of(const std::string& key) {
    std::array<unsigned char, kKeyHashBytes> hash = {};
    CryptoPP::SHA256().CalculateTruncatedDigest(hash.data(), hash.size(),
                                                reinterpret_cast<const unsigned char*>(key.data()), key.size());
    return boost::algorithm::hex_lower(std::string(hash.begin(), hash.end()));
}

// Some pets would have no seal yet, and be given a new one.
void refuse_unfinished_import(Mysql& mysql) {
    mysql.query("SELECT state FROM m2pets_import WHERE state <> 'done'", {}, [](sql::ResultSet&) {
        throw std::runtime_error(
            "an import is under way or was cut off: finish it with `m2pets import run --apply`, "
            "or take it back with `m2pets import undo --apply`");
    });
}

Faults find_faults(Mysql& mysql) {
    Faults faults = check_server(mysql);
    for (const Fault& fault : check_tables(mysql, newest_schema_version("pets"))) faults.push_back(fault);
    return faults;
}

}  // namespace

Storage::Storage(const Config& config, const std::string& link_key)
    : config_(config.mysql),
      election_(boost::asio::ip::host_name() + "/" + Endpoint{config.db.address, config.db.port}.text(),
                hash_of(link_key)) {}

void Storage::take_faults(const Faults& faults, Harm too_much) {
    const std::string lines = lines_of(faults, config_.database);
    if (has_harm(faults, too_much)) throw FaultyStore("pets cannot be stored safely until this is cured:" + lines);
    if (!faults.empty() && lines != lines_of(hindrances_, config_.database)) {
        spdlog::error("still serving, but m2pets-db will not start again until this is cured:{}", lines);
    }
    hindrances_ = faults;
}

// Only a start makes tables. If they vanish later, every player would find his pets gone.
void Storage::prepare_tables() {
    Mysql& mysql = store_->mysql();
    if (const Faults faults = check_server(mysql); !faults.empty()) take_faults(faults, Harm::unsafe);
    if (const Faults faults = check_schema_row(mysql); !faults.empty()) take_faults(faults, Harm::unsafe);
    if (has_passed_check_ && schema_version(mysql, "pets") == 0) {
        throw FaultyStore("our tables are gone. Run `m2pets restore FILE`, or restart m2pets-db to begin without pets");
    }
    migrate(mysql, "pets");
    const Faults faults = check_tables(mysql, newest_schema_version("pets"));
    if (!has_harm(faults, Harm::broken)) refuse_unfinished_import(mysql);  // that drops keys for a while
    take_faults(faults, has_passed_check_ ? Harm::unsafe : Harm::hinders);
    has_passed_check_ = true;
}

Storage::Standing Storage::try_to_open() {
    const bool is_new = !store_;
    if (is_new) {
        store_ =
            std::make_unique<MysqlStore>(config_, has_passed_check_ ? MissingDatabase::fail : MissingDatabase::create);
        prepare_tables();
    }
    schema_version(store_->mysql(), "pets");  // each time, so that a standby learns early that it is too old
    const WriterRow row = store_->claim().read();
    refuse_unfinished_import(store_->mysql());  // one that begins later changes the row, so `replace` fails
    const std::optional<std::int64_t> epoch = election_.consider(row, steady_ms());
    if (!epoch) return {std::nullopt, row.holder};
    if (!is_new) prepare_tables();

    // A writer that freezes or is cut off inside a transaction keeps the row locked until one of these runs out.
    const std::string seconds = std::to_string(kTakeOverAfter.count());
    store_->mysql().run("SET SESSION wait_timeout = " + seconds + ", net_read_timeout = " + seconds +
                        ", net_write_timeout = " + seconds);
    try {
        if (!store_->claim().replace(row, *epoch, election_.name(), election_.key_hash()))
            return {std::nullopt, row.holder};
    } catch (const sql::SQLException&) {
        election_.may_have_won(*epoch);
        throw;
    }
    election_.may_have_won(*epoch);
    write_kept_rows();
    return {store_->read_opening(), row.holder == election_.name() ? "" : row.holder};
}

void Storage::write_kept_rows() {
    const std::optional<std::string> refusal = store_->rows().write_kept_rows([&] { store_->claim().beat(); });
    if (!refusal) return;
    Faults faults = hindrances_;
    faults.push_back({Harm::unsafe,
                      "MySQL still refuses rows that are kept in m2pets_refused: " + *refusal,
                      "Remove what refuses them.",
                      {}});
    take_faults(faults, Harm::unsafe);
}

// Looking takes milliseconds, so it has a thread and a connection of its own. What it finds may be stale, and is only a
// reason to look again here.
void Storage::watch_for_faults() {
    if (look_.valid()) {
        if (look_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
        const std::optional<std::string> seen = look_.get();
        if (seen && *seen != lines_of(hindrances_, config_.database)) {
            take_faults(find_faults(store_->mysql()), Harm::unsafe);
        }
        if (hindrances_.empty() && store_->rows().has_kept_rows()) {
            store_->rows().write_kept_rows([&] { store_->claim().beat(); });
        }
    }
    if (steady_ms() < look_at_ms_) return;
    look_at_ms_ = steady_ms() + kLookEveryMs;
    look_ = std::async(std::launch::async, [this]() -> std::optional<std::string> {
        try {
            if (!watcher_) watcher_.emplace(config_);
            return lines_of(find_faults(*watcher_), config_.database);
        } catch (const std::exception&) {
            watcher_.reset();
            return std::nullopt;
        }
    });
}

StoreState Storage::state() const {
    const bool has_kept_rows = store_ && store_->rows().has_kept_rows();
    return {has_kept_rows || !hindrances_.empty(), has_kept_rows};
}

void Storage::beat() {
    watch_for_faults();
    store_->claim().beat();
}

BatchResult Storage::run(const Batch& batch) {
    watch_for_faults();
    if (!batch.has_writes && store_->claim().is_beat_due()) store_->claim().beat();
    return store_->run(batch);
}

void Storage::disconnect() {
    store_.reset();
    election_.lose_sight();
}

std::string remedy_for(const std::exception& failure) {
    const auto* error = dynamic_cast<const sql::SQLException*>(&failure);
    if (error == nullptr) return "";
    if (is_access_denied(*error)) return "Check the user, the password and the grants of [mysql] in the config.";
    if (is_about_a_row(*error)) return "`m2pets doctor` names what refuses this row; the row is kept.";
    switch (error->getErrorCode()) {
        case 1021:
        case 1030:
        case 1114:
            return "Free some space on MySQL's disk.";
        case 1047:
            return "That Galera node has no quorum, or is catching up: bring a majority of the nodes back.";
        case 1049:
            return "Run `m2pets restore FILE`, or restart m2pets-db to begin without pets.";
        case 1054:
        case 1146:
        case 1364:
        case 1449:
            return "A table was changed: `m2pets doctor` names the cure.";
        case 1205:
            return "Another session has our rows locked: find it with SHOW PROCESSLIST.";
        case 1290:
        case 1836:
            return "That server is read-only: point [mysql] at the primary.";
        case 1461:
            return "Raise max_prepared_stmt_count: other programs have used it up.";
        case 2026:
        case 3159:
            return "Check tls and tls_ca under [mysql]; the server's certificate must name `host` as it is written "
                   "there.";
        default:
            return "Check that MySQL runs and has disk space, and read its error log.";
    }
}

}  // namespace m2pets
