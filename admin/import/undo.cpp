// Puts the items back as they were, and removes their pets. No pet is removed unless the old system gets it back.
#include <iostream>

#include "admin/import/commands.h"
#include "admin/import/host_changes.h"
#include "admin/import/report.h"

namespace m2pets::importing {
namespace {

using std::to_string;

// progress: it goes back to how it was imported.   moved: no old item would lead to it, so it stays here.
enum class Since { untouched, progress, moved };

struct Fate {
    const Entry* entry = nullptr;
    Since since = Since::untouched;
    Pet pet;
};

// Logging in and summoning only wind the clock. All else raises the version, or the EXP.
std::vector<Fate> read_fates(Ledger& ledger, const std::vector<Entry>& page) {
    std::map<std::int64_t, const Entry*> entries;
    for (const Entry& entry : page) {
        if (entry.pet_id != 0) entries[entry.pet_id] = &entry;
    }
    std::vector<Fate> fates;
    if (entries.empty()) return fates;
    ledger.mysql.query(
        "SELECT p.id, p.record, e.mob_exp FROM m2pets_pet p LEFT JOIN m2pets_exp e ON e.pet_id = p.id "
        "WHERE p.id BETWEEN ? AND ?",
        {entries.begin()->first, entries.rbegin()->first}, [&](sql::ResultSet& row) {
            Fate& fate = fates.emplace_back();
            fate.entry = entries.at(row.getInt64(1));
            const Pet& pet = fate.pet;
            if (!decode_record(row.getString(2).asStdString(), fate.pet)) return;
            const std::int64_t mob_exp = row.isNull(3) ? pet.mob_exp : row.getInt64(3);
            if (pet.version != 1 || mob_exp != fate.entry->mob_exp) fate.since = Since::progress;
            if (pet.key != fate.entry->key || pet.place == Place::eaten) fate.since = Since::moved;
        });
    return fates;
}

// Judges a page, and with `for_real` puts its items back.
std::vector<Fate> judge(Ledger& ledger, ItemChanges& changes, const std::vector<Entry>& page, bool for_real) {
    std::vector<Fate> fates = read_fates(ledger, page);
    std::set<std::int64_t> staying;
    for (const Fate& fate : fates) {
        if (fate.since == Since::moved) staying.insert(fate.entry->number);
    }
    std::vector<Entry> returning;
    std::copy_if(page.begin(), page.end(), std::back_inserter(returning),
                 [&](const Entry& entry) { return staying.count(entry.number) == 0; });
    const std::set<std::int64_t> lost = changes.restore(returning, for_real);
    // Until the import is done no player has had these pets, so the old system still has them all.
    if (ledger.row.totals.empty()) return fates;
    for (Fate& fate : fates) {
        if (lost.count(fate.entry->number) != 0) fate.since = Since::moved;
    }
    return fates;
}

void remove(Ledger& ledger, const std::vector<Entry>& page, const std::vector<Fate>& fates) {
    SqlValues going;
    SqlValues staying;
    for (const Fate& fate : fates) {
        if (fate.since == Since::moved) staying.insert(staying.end(), {fate.entry->old_id, fate.entry->pet_id});
        if (fate.since != Since::moved) going.emplace_back(fate.entry->pet_id);
    }
    Mysql& mysql = ledger.mysql;
    ledger.transact([&] {
        mysql.execute_rows("DELETE FROM m2pets_pet WHERE id IN (", "?", ")", going);
        mysql.execute_rows("DELETE FROM m2pets_exp WHERE pet_id IN (", "?", ")", going);
        mysql.execute_rows("REPLACE INTO m2pets_import_left VALUES", "(?,?)", "", staying);
        mysql.execute("DELETE FROM m2pets_old_seal WHERE old_id BETWEEN ? AND ?",
                      {page.front().old_id, page.back().old_id});
        mysql.execute("DELETE FROM m2pets_import_entry WHERE number <= ?", {page.back().number});
    });
}

// Gives how many pets have been played with.
std::int64_t report_played(const Options& options, Ledger& ledger, ItemChanges& changes) {
    CsvFile file(options.report, "old_id,pet_id,name,owner_id,level,outcome");
    std::array<std::int64_t, 3> counts{};
    {
        Progress progress("Check", ledger.count_entries());
        ledger.for_each_page([&](const std::vector<Entry>& page) {
            for (const Fate& fate : judge(ledger, changes, page, false)) {
                ++counts[static_cast<std::size_t>(fate.since)];
                if (fate.since == Since::untouched) continue;
                file.add({to_string(fate.entry->old_id), to_string(fate.entry->pet_id),
                          as_spreadsheet_text(fate.pet.name), to_string(fate.pet.owner_id), to_string(fate.pet.level),
                          fate.since == Since::moved ? "stays in m2pets" : "loses its progress"});
            }
            progress.advance(static_cast<std::int64_t>(page.size()));
        });
    }
    file.finish();
    std::cout << counts[0] << " untouched, " << counts[1] << " to lose their progress, " << counts[2]
              << " to stay in m2pets. The last two are listed in " << options.report.string() << ".\n";
    return counts[1] + counts[2];
}

}  // namespace

void undo_import(const Options& options) {
    OldServer server(options.config.mysql, read_source(options.mapping));
    Ledger ledger(options.config.mysql);
    if (options.apply && ledger.row.state != ImportState::none) {
        if (!options.ignore_connections) server.require_stopped(ledger.connection_id());
        ledger.take_over();
    }
    const ImportState state = ledger.row.state;
    if (state == ImportState::none) {
        std::cout << "There is no import to undo.\n";
        return;
    }
    ledger.require_same_tables(server.source);
    ItemChanges changes(server);
    if (state == ImportState::done && report_played(options, ledger, changes) > 0 && options.apply &&
        !options.discard_progress) {
        throw std::runtime_error(
            "pets have been played with since the import, so nothing was undone. "
            "--discard-progress goes ahead, and refunds nothing");
    }
    if (!options.apply) {
        std::cout << "Dry run: nothing was changed. Add --apply to undo the import.\n";
        return;
    }
    if (state == ImportState::pets) {
        ledger.discard_pets();
    } else {
        if (state == ImportState::items) ledger.row.totals.clear();
        ledger.move_to(ImportState::undoing);
        Progress progress("Undo ", ledger.count_entries());
        ledger.for_each_page([&](const std::vector<Entry>& page) {
            remove(ledger, page, judge(ledger, changes, page, true));
            progress.advance(static_cast<std::int64_t>(page.size()));
        });
        restore_affects(server);
    }
    ledger.move_to(ImportState::none);
    std::cout << "The import is undone.\n";
}

}  // namespace m2pets::importing
