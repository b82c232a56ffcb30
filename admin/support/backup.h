// All tables of the pets as text: a line of JSON, INSERT statements of one line each, and a last line.
#pragma once

#include <iosfwd>
#include <optional>

#include "admin/support/json.h"
#include "runtime/mysql.h"

namespace m2pets::support {

// Of one moment, without row locks, so the server may run. Throws if the tables are broken. Gives how many pets are
// damaged or missing.
std::size_t write_backup(const Config& config, std::ostream& out);

void require_finished_import(Mysql& mysql);

struct BackupRows {
    std::string table;
    std::vector<std::string> columns;
    std::string values;  // "(1,X'00'),(2,X'01')"
};

// Throws if the text is not a whole backup that this program can read.
class BackupReader {
public:
    explicit BackupReader(std::istream& in);

    const Json& heading() const { return heading_; }
    std::int64_t version() const { return heading_.at("schema"); }
    std::optional<BackupRows> next();

private:
    std::istream& in_;
    Json heading_;
};

}  // namespace m2pets::support
