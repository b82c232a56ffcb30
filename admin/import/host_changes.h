// The only writes to the old server's database. Its tables may be MyISAM, so each is safe to repeat.
#pragma once

#include "admin/import/ledger.h"

namespace m2pets::importing {

// An item is changed only if it is exactly what the entry expects.
class ItemChanges {
public:
    explicit ItemChanges(OldServer& server);

    // Gives how many items are neither as they were nor as they should be.
    std::int64_t rewrite(const std::vector<Entry>& page);
    // Gives the numbers of the entries whose items cannot be put back. Changes them only with `for_real`.
    std::set<std::int64_t> restore(const std::vector<Entry>& page, bool for_real);

private:
    // Gives how many there are.
    std::size_t stage(const std::vector<Entry>& page, std::size_t table);
    std::set<std::int64_t> find_strangers(const ItemTable& items);

    Mysql& mysql_;
    std::vector<ItemTable> tables_;
};

std::int64_t count_affects(OldServer& server, const std::vector<std::int64_t>& types);
// They are moved to a table beside the host's, from which `restore_affects` brings them back.
void clear_affects(OldServer& server, const std::vector<std::int64_t>& types);
void restore_affects(OldServer& server);

}  // namespace m2pets::importing
