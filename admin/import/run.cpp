// The import itself. All pets are stored before the first item changes, so it can be cut off anywhere.
#include <ctime>
#include <future>
#include <iostream>

#include "admin/import/host_changes.h"
#include "admin/import/reader.h"
#include "admin/import/report.h"
#include "admin/import/terms.h"
#include "db/rules/text.h"

namespace m2pets::importing {
namespace {

struct WeakerPet : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Of several items for one pet, the one that its row points to comes first, then one in a bag, then the newest.
void rank(const OldPet& old, std::vector<Holder>& claims) {
    const auto doubt = [&](const Holder& item) {
        return std::make_tuple(item.table, item.item_id != old.id, item.owner != old.owner, !item.in_bag,
                               -item.item_id);
    };
    std::sort(claims.begin(), claims.end(), [&](auto& left, auto& right) { return doubt(left) < doubt(right); });
}

AwaitedSeal await_seal(const OldFormat& format, const OldPet& old, const Pet& pet) {
    AwaitedSeal seal{static_cast<std::uint32_t>(old.id), format.is_public(), 1, old.level, old.level, pet.id, pet.key};
    if (format.seal_shows == SealShows::level) return seal;
    const bool by_birth = format.seal_shows == SealShows::birth;
    seal.proof_socket = 2;
    seal.proof_low = by_birth ? 1 : old.max_life_s / 60;
    seal.proof_high = by_birth ? kUint32Max : seal.proof_low;
    return seal;
}

// Converts and reports each pet. With `apply`, a second thread stores one page while the next is read.
class Pass {
public:
    Pass(const Options& options, const Terms& terms, Ledger& ledger, Report& report)
        : options_(options),
          terms_(terms),
          ledger_(ledger),
          report_(report),
          left_here_(ledger.pets_left_here()),
          last_pet_id_(ledger.last_pet_id()) {}

    void run(OldServer& server, std::int64_t pets) {
        Progress progress("Pets ", pets);
        for_each_pet_and_item(server, terms_.format, terms_.mapping, last_pet_id_, [&](auto* old, auto& claims) {
            if (old != nullptr) {
                take_pet(*old, claims);
                progress.advance(1);
            } else {
                take_void_item(claims.front(), claims.front().is_empty ? "" : "its pet has no row");
            }
            if (page_.rows >= kPageRows) store_page();
        });
        store_page();
        if (storing_.valid()) storing_.get();
    }

private:
    void take_pet(const OldPet& old, std::vector<Holder>& claims) {
        rank(old, claims);
        const Holder* holder = claims.empty() ? nullptr : &claims.front();
        Converted converted = convert(terms_, old, holder);
        if (const auto left = left_here_.find(old.id); left != left_here_.end()) {
            converted.is_stored = false;
            converted.notes.clear();
            converted.note(Verdict::set_aside, "an earlier import made it pet " + std::to_string(left->second));
        }
        if (converted.verdict == Verdict::weaker && options_.apply && !options_.accept_weaker) {
            throw WeakerPet("old pet " + std::to_string(old.id) + " would come out weaker, so nothing was imported");
        }
        if (converted.is_stored) store(old, holder, converted);
        report_.add_pet(old, holder, converted);
        for (std::size_t index = 1; converted.is_stored && index < claims.size(); ++index) {
            take_void_item(claims[index], "it is a copy of item " + std::to_string(holder->item_id));
        }
    }

    void store(const OldPet& old, const Holder* holder, Converted& converted) {
        Pet& pet = converted.pet;
        pet.id = ++last_pet_id_;
        Entry entry{++entries_, old.id, pet.id, pet.key, pet.mob_exp, kNoTable, 0, converted.item_vnum, ""};
        if (holder != nullptr) {
            const bool is_orphan = pet.place == Place::sealed && holder->owner_level < 0;
            page_.add(pet, is_orphan ? "orphaned" : name_of(pet.place));
            std::tie(entry.table, entry.item_id, entry.old_values) =
                std::tie(holder->table, holder->item_id, holder->old_values);
        } else {
            page_.add(pet, "unclaimed");
            if (old.id > 0 && old.id <= kUint32Max) page_.add(await_seal(terms_.format, old, pet));
        }
        page_.add(entry);
    }

    // An empty box is not reported, but an old deadline in it would read as a pet.
    void take_void_item(const Holder& item, const std::string& why) {
        if (!why.empty()) report_.add_void_item(item, why);
        if (is_made_of(item.old_values.substr(item.old_values.find(',')), ",0")) return;
        page_.add(Entry{++entries_, item.old_id, 0, 0, 0, item.table, item.item_id, item.vnum, item.old_values});
    }

    void store_page() {
        Page page = std::exchange(page_, Page());
        if (!options_.apply) return;
        if (storing_.valid()) storing_.get();
        storing_ = std::async(std::launch::async, [this, full = std::move(page)] { ledger_.write(full); });
    }

    const Options& options_;
    const Terms& terms_;
    Ledger& ledger_;
    Report& report_;
    const std::map<std::int64_t, std::int64_t> left_here_;
    PetId last_pet_id_;
    std::int64_t entries_ = 0;
    Page page_;
    std::future<void> storing_;
};

void convert_all(const Options& options, OldServer& server, Terms terms, Ledger& ledger) {
    const bool resumes = ledger.row.state == ImportState::pets;
    terms.at_s = options.stopped_at_s != 0 ? options.stopped_at_s : resumes ? ledger.row.at_s : std::time(nullptr);
    if (options.apply) terms.clock_lag_s = terms.at_s - ledger.pet_time_s();
    std::cout << "Reading " << printable(server.source.pet_table) << ", in the format " << terms.format.title << "."
              << std::endl;
    const std::int64_t affects = count_affects(server, terms.mapping.affect_types);
    const std::int64_t pets = count_pets(server);
    Report report(options.report, terms);
    if (options.apply && resumes) ledger.discard_pets();
    if (options.apply) ledger.begin(server.source, terms.at_s, pets);
    try {
        Pass(options, terms, ledger, report).run(server, pets);
    } catch (const WeakerPet& weaker) {
        ledger.discard_pets();
        ledger.move_to(ImportState::none);
        throw std::runtime_error(weaker.what() +
                                 std::string(". A dry run reports why, and `m2pets import rules DIR` drafts "
                                             "rules that prevent it; --accept-weaker goes ahead"));
    }
    ledger.row.totals = report.finish() + "; " + std::to_string(affects) + " leftover affects";
    std::cout << "Every pet is listed in " << options.report.string() << ".\n";
    if (options.apply) return ledger.move_to(ImportState::items);
    std::cout
        << "Dry run: " << ledger.row.totals << ". Nothing was changed.\n"
        << (report.count(Verdict::weaker) > 0
                ? "The report's notes say why some are weaker. `m2pets import rules DIR` drafts rules against that.\n"
                : "Add --apply to import them.\n");
}

// Gives how many were not as they had been read.
std::int64_t rewrite_items(OldServer& server, const MysqlConfig& ours) {
    Ledger ledger(ours);
    Progress progress("Items", ledger.count_entries());
    ItemChanges changes(server);
    std::int64_t missed = 0;
    ledger.for_each_page([&](const std::vector<Entry>& page) {
        missed += changes.rewrite(page);
        progress.advance(static_cast<std::int64_t>(page.size()));
    });
    return missed;
}

void change_host(OldServer& server, const Mapping& mapping, const MysqlConfig& ours, Ledger& ledger) {
    std::future<void> keys = std::async(std::launch::async, [&] { ledger.restore_keys(); });
    const std::int64_t missed = rewrite_items(server, ours);
    keys.get();
    clear_affects(server, mapping.affect_types);
    if (missed > 0) {
        throw std::runtime_error(std::to_string(missed) +
                                 " items have changed since they were read, so the old server has run meanwhile. "
                                 "Stop it, run `m2pets import undo --apply`, and import again");
    }
    ledger.move_to(ImportState::done);
    std::cout << "Imported: " << ledger.row.totals << ".\n";
}

}  // namespace

void run_import(const Options& options) {
    OldServer server(options.config.mysql, read_source(options.mapping));
    const Terms terms = load_terms(options, server);
    server.item_tables();  // a missing column is named before anything is written
    Ledger ledger(options.config.mysql);
    if (options.apply && ledger.row.state != ImportState::done) {
        if (!options.ignore_connections) server.require_stopped(ledger.connection_id());
        ledger.take_over();
    }
    ledger.require_same_tables(server.source);
    const ImportState state = ledger.row.state;
    if (state == ImportState::done) {
        std::cout << "Imported already: " << ledger.row.totals << ". Nothing was changed.\n";
        return;
    }
    if (state == ImportState::undoing) throw std::runtime_error("an undo was cut off; run it again first");
    if (state == ImportState::items && !options.apply) throw std::runtime_error("an import was cut off; add --apply");
    if (state != ImportState::items) convert_all(options, server, terms, ledger);
    if (options.apply) change_host(server, terms.mapping, options.config.mysql, ledger);
}

}  // namespace m2pets::importing
