// The host's rows for the rules' items. The merge writes them right, but a row can be edited later, or come from SQL.
#pragma once

#include <algorithm>
#include <fstream>
#include <map>
#include <utility>

#include "game/metin2/tree/protos.h"

namespace m2pets {
namespace tree {

// The rules may come before the host's db has sent its protos. Until then, looking an item up crashes the core.
inline bool has_protos() { return CMobManager::instance().begin() != CMobManager::instance().end(); }

// A seal, a box or the token.
inline bool is_key(const ItemRule& item) {
    return item.use == ItemUse::seal || item.use == ItemUse::box || item.use == ItemUse::token;
}

// A material is ours if its vnum lies among the seals'. The host's own are left alone.
inline bool is_dragged(const ItemRule& item, const Rules& rules) {
    if (item.use == ItemUse::material) {
        return std::any_of(rules.species.begin(), rules.species.end(),
                           [&](const Species& species) { return species.seal_vnum / 1000 == item.vnum / 1000; });
    }
    return item.use != ItemUse::chest && item.use != ItemUse::token && item.use != ItemUse::lure &&
           item.use != ItemUse::necklace;
}

// Empty if all is well. Such a row is probably another item of the owner's, so it is not changed.
inline std::string keys_of_another_type(const Rules& rules) {
    std::set<Vnum> wrong;
    for (const ItemRule& item : rules.items) {
        const TItemTable* row = is_key(item) ? ITEM_MANAGER::instance().GetTable(item.vnum) : nullptr;
        if (row != nullptr && row->bType != ITEM_QUEST) wrong.insert(item.vnum);
    }
    return wrong.empty() ? "" : "item_proto must give the type ITEM_QUEST to" + listed(wrong);
}

// What a row must be like. Each can be dragged, but for the token's.
M2PETS_CHOICE(RowKind, seal, box, token, dragged)

// To refuse payments would not save the seals that players already have: a time limit reads socket 0, the pet's id, as
// a date long past. So the rows are corrected in this core's memory. Players can log in before m2pets-db has sent the
// rules, so the core keeps their vnums in a file from one run to the next.
class ItemRows {
public:
    explicit ItemRows(std::string file) : file_(std::move(file)) {
        std::ifstream lines(file_);
        Vnum vnum = 0;
        std::string word;
        RowKind kind = RowKind::dragged;
        while (lines >> vnum >> word && parse_choice(word, kind)) kinds_[vnum] = kind;
    }

    // False if the file could not be written.
    bool learn(const Rules& rules) {
        std::map<Vnum, RowKind> kinds;
        for (const ItemRule& item : rules.items) {
            if (is_dragged(item, rules)) kinds[item.vnum] = RowKind::dragged;
            if (item.use == ItemUse::seal) kinds[item.vnum] = RowKind::seal;
            if (item.use == ItemUse::box) kinds[item.vnum] = RowKind::box;
            if (item.use == ItemUse::token) kinds[item.vnum] = RowKind::token;
        }
        if (kinds == kinds_) return true;
        kinds_.swap(kinds);
        std::ofstream lines(file_);
        for (const auto& entry : kinds_) lines << entry.first << ' ' << name_of(entry.second) << '\n';
        return static_cast<bool>(lines.flush());
    }

    // Call it with every pulse, since the host loads its protos late and can reload them. True if it found a new fault.
    bool correct() {
        if (!has_protos()) return false;
        const std::size_t known = count_;
        for (const auto& entry : kinds_) {
            TItemTable* row = ITEM_MANAGER::instance().GetTable(entry.first);
            const RowKind kind = entry.second;
            if (row == nullptr || (kind != RowKind::dragged && row->bType != ITEM_QUEST)) continue;
            if (kind != RowKind::token) row->dwFlags |= ITEM_FLAG_APPLICABLE;
            if (kind != RowKind::dragged) correct_key(entry.first, kind, *row);
        }
        return count_ != known;
    }

    // Empty if no row had to be corrected.
    std::string faults() const {
        std::string text;
        for (const auto& fault : faults_) text += (text.empty() ? "" : "; ") + fault.first + listed(fault.second);
        return text.empty() ? "" : "corrected for now, but change item_proto: " + text;
    }

private:
    void correct_key(Vnum vnum, RowKind kind, TItemTable& row) {
        const auto found = [&](const char* fault) { count_ += faults_[fault].insert(vnum).second ? 1 : 0; };
        DWORD locks = ITEM_ANTIFLAG_DROP | ITEM_ANTIFLAG_PKDROP | ITEM_ANTIFLAG_SELL | ITEM_ANTIFLAG_STACK;
        if (kind != RowKind::box) locks |= ITEM_ANTIFLAG_GIVE | ITEM_ANTIFLAG_MYSHOP | ITEM_ANTIFLAG_SAFEBOX;
        if ((row.dwAntiFlags & locks) != locks) found("anti-flags are missing in");
        if ((row.dwAntiFlags & ITEM_ANTIFLAG_SAVE) != 0) found("ANTI_SAVE is in");
        if ((row.dwFlags & ITEM_FLAG_STACKABLE) != 0) found("ITEM_STACKABLE is in");
        if ((row.dwFlags & ITEM_FLAG_SLOW_QUERY) != 0) found("ITEM_SLOW_QUERY is in");
        if (row.bGainSocketPct != 0) found("sockets are given to");  // an empty box would seem to hold pet 1
        row.dwAntiFlags = (row.dwAntiFlags | locks) & ~static_cast<DWORD>(ITEM_ANTIFLAG_SAVE);
        row.dwFlags &= ~static_cast<DWORD>(ITEM_FLAG_STACKABLE | ITEM_FLAG_SLOW_QUERY);
        row.bGainSocketPct = 0;
        for (auto& limit : row.aLimits) {
            const int type = limit.bType;
            if (type != LIMIT_REAL_TIME && type != LIMIT_REAL_TIME_START_FIRST_USE && type != LIMIT_TIMER_BASED_ON_WEAR)
                continue;
            found("a time limit is in");
            limit.bType = LIMIT_NONE;
        }
        row.cLimitRealTimeFirstUseIndex = row.cLimitTimerBasedOnWearIndex = -1;
    }

    std::string file_;
    std::map<Vnum, RowKind> kinds_;
    std::map<std::string, std::set<Vnum>> faults_;
    std::size_t count_ = 0;
};

}  // namespace tree
}  // namespace m2pets
