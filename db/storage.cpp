#include "db/storage.h"

#include <cryptopp/sha.h>

#include <array>
#include <boost/algorithm/hex.hpp>
#include <boost/asio/ip/host_name.hpp>

#include "db/steady_clock.h"
#include "runtime/migrations.h"

namespace m2pets {
namespace {

constexpr std::size_t kKeyHashBytes = 8;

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

}  // namespace

Storage::Storage(const Config& config, const std::string& link_key)
    : config_(config.mysql),
      election_(boost::asio::ip::host_name() + "/" + Endpoint{config.db.address, config.db.port}.text(),
                hash_of(link_key)) {}

Storage::Standing Storage::try_to_open() {
    if (!store_) store_ = std::make_unique<MysqlStore>(config_);
    migrate(store_->mysql(), "pets");  // each time, so that a standby learns early that it is too old
    const WriterRow row = store_->claim().read();
    refuse_unfinished_import(store_->mysql());  // one that begins later changes the row, so `replace` fails
    const std::optional<std::int64_t> epoch = election_.consider(row, steady_ms());
    if (!epoch) return {std::nullopt, row.holder};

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
    return {store_->read_opening(), row.holder == election_.name() ? "" : row.holder};
}

BatchResult Storage::run(const Batch& batch) {
    if (!batch.has_writes && store_->claim().is_beat_due()) beat();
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
    if (is_about_a_row(*error)) return "Drop the key, constraint or trigger that refuses this row; the row is kept.";
    switch (error->getErrorCode()) {
        case 1021:
        case 1030:
        case 1114:
            return "Free some space on MySQL's disk.";
        case 1047:
            return "That Galera node has no quorum, or is catching up: bring a majority of the nodes back.";
        case 1054:
        case 1146:
            return "Put the table back as it was, or restore a backup.";
        case 1205:
            return "Another session has our rows locked: find it with SHOW PROCESSLIST.";
        case 1290:
        case 1836:
            return "That server is read-only: point [mysql] at the primary.";
        default:
            return "Check that MySQL runs and has disk space, and read its error log.";
    }
}

}  // namespace m2pets
