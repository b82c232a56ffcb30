// The host's db deletes characters in raw SQL, which no hook sees. So its list of them is passed on, a page at a time.
#pragma once

#include <cstdlib>

#include "game/pets/module.h"
// Last:
#include "game/metin2/tree/dialect.h"

namespace m2pets {
namespace tree {

class Sweep {
public:
    explicit Sweep(Module& module) : module_(module) {}

    void pulse() {
        if (!module_.is_linked() || --pulses_to_wait_ > 0) return;
        pulses_to_wait_ = kPulsesBetweenRounds;
        // A character that an owner has restored is in both tables.
        DBManager::instance().FuncQuery(
            [this](SQLMsg* answer) { take_page(*answer); },
            "SELECT d.id FROM player%s_deleted d LEFT JOIN player%s p ON p.id=d.id WHERE d.id>%u AND p.id IS NULL "
            "ORDER BY d.id LIMIT %u",
            get_table_postfix(), get_table_postfix(), static_cast<unsigned>(last_id_), kPageRows);
    }

private:
    static constexpr unsigned kPageRows = 2000;
    static constexpr int kPulsesBetweenPages = 5 * kPulsesPerSecond;
    static constexpr int kPulsesBetweenRounds = 24 * 3600 * kPulsesPerSecond;

    void take_page(SQLMsg& answer) {
        std::vector<CharacterId> page;
        for_each_row(answer, [&](MYSQL_ROW row) {
            page.push_back(static_cast<CharacterId>(std::strtoul(row[0], nullptr, 10)));
        });
        if (!page.empty()) module_.characters_deleted(page);
        last_id_ = page.size() == kPageRows ? page.back() : 0;
        if (last_id_ != 0) pulses_to_wait_ = kPulsesBetweenPages;
    }

    Module& module_;
    CharacterId last_id_ = 0;
    int pulses_to_wait_ = 0;
};

}  // namespace tree
}  // namespace m2pets
