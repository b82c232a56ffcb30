// The faults of Wipes. wipes_audit.cpp has its audit.
#include "tests/simulation/wipes.h"

#include <utility>

#include "tests/simulation/players.h"

namespace m2pets {
namespace {

constexpr int kStrikesPerRun = 12;
constexpr std::int64_t kStepsBetweenStrikes = 500;
constexpr std::int64_t kStepsToSettle = 120 * kSecondMs / kStepMs;

void crash_something(World& world, Tally& tally) {
    Fate& fate = world.fate;
    GameProcess& game = fate.any_of(world.games);
    const std::int64_t back_at_ms = fate.in_ms(kStepMs, fate.one_in(5) ? 15000 : 1500);
    const std::int64_t what = fate.dice.between(0, 3);
    fate.note("** crash ", what, " of ", game.name(), ", pet db, host's db, link, until ", back_at_ms, " ms");
    if (what == 0 && game.host() != nullptr) game.kill(back_at_ms);
    if (what == 1) world.pet_db.fail(back_at_ms);
    if (what == 2) world.host_db.kill(back_at_ms);
    if (what == 3) game.cut_off(back_at_ms);
    ++tally["faults among wipes"];
}

}  // namespace

Wipes::Wipes(World& world, Tally& tally) : world_(world), fate_(world.fate), tally_(tally) {
    for (CharacterId id = 1; id <= kPlayers; ++id) make_character(id);
}

void Wipes::did(const std::string& what) {
    fate_.note("** ", what);
    ++tally_[what];
}

// Not always cleanly, so payments are cut and saves are lost. The pet database runs on, with its cache.
void Wipes::stop_everything() {
    for (GameProcess& game : world_.games) {
        if (game.host() != nullptr) game.kill(fate_.in_ms(kStepMs, 2000));
    }
    if (fate_.one_in(2)) world_.host_db.flush_everything();
    world_.host_db.kill(fate_.now_ms);
}

void Wipes::make_character(CharacterId id) {
    HostDb& tables = world_.host_db;
    Identity& identity = tables.identities[id];
    const Person person = ++last_person_;
    // The same player may make the same character again. A row from before tags could not be told from that one.
    if (identity.tag == 0 || was_upgraded_ || fate_.one_in(2)) {
        identity = {0, static_cast<std::uint32_t>(person), "Player" + std::to_string(person)};
    }
    identity.tag = last_tag_ += 2;
    persons_[{id, identity.tag}] = person;
    tables.players[id] = PlayerRow();
    for (const auto& [item_id, stack] : tables.items) {
        if (stack.owner == id) born_with_.insert({person, {stack.item.pet_id, stack.item.pet_key}});
    }
}

void Wipes::give_late_tags() {
    for (auto& [id, identity] : world_.host_db.identities) {
        const Person person = person_with(id, identity.tag);
        identity.tag = (last_tag_ += 2) + 1;
        persons_[{id, identity.tag}] = person;
    }
}

void Wipes::dump_tables() {
    const HostDb& tables = world_.host_db;
    dump_ = Dump{tables.players, tables.identities, tables.flags_, tables.items};
}

void Wipes::upgrade() {
    did("upgrades from a release without tags");
    stop_everything();
    world_.pet_db.fail(fate_.now_ms);
    note_new_entries();
    world_.pet_db.store.identities.clear();
    for (auto& [id, row] : world_.pet_db.store.characters) row.tag = 0;
    dump_tables();
    dump_->has_tags = false;
    give_late_tags();
    was_upgraded_ = true;
    if (fate_.one_in(2)) wipe();
}

void Wipes::wipe() {
    stop_everything();
    const bool with_quests = fate_.one_in(2);
    const bool with_items = fate_.one_in(2);
    did(with_quests && with_items ? "wipes of all the host's tables" : "wipes of some of the host's tables");
    if (with_quests) world_.host_db.flags_.clear();
    if (with_items) world_.host_db.items.clear();
    for (CharacterId id = 1; id <= kPlayers; ++id) make_character(id);
}

void Wipes::restore() {
    did("restores of the host's tables");
    stop_everything();
    HostDb& tables = world_.host_db;
    tables.players = dump_->players;
    tables.identities = dump_->identities;
    if (!fate_.one_in(4)) tables.flags_ = dump_->flags;
    if (!fate_.one_in(4)) tables.items = dump_->items;
    tables.deleted_ids_.clear();  // those items may be back
    tables.reusable_ids_.clear();
    if (!dump_->has_tags) give_late_tags();
    for (const auto& [id, identity] : tables.identities) restored_.insert(person_with(id, identity.tag));
}

// While the game processes run, and may still hold his pets.
void Wipes::delete_a_character() {
    const auto id = static_cast<CharacterId>(fate_.dice.between(1, kPlayers));
    const auto let_saves_and_loads_arrive = [&] {
        for (int steps = 0; steps < 2; ++steps) {
            world_.host_db.flush_everything();
            world_.step();
            watch();
        }
    };
    let_saves_and_loads_arrive();
    if (GameProcess* game = world_.game_of(id)) game->host()->leave(id, nullptr);
    let_saves_and_loads_arrive();
    did("deletions whose id is used again");
    fate_.note("player ", id, " is new");
    HostDb& tables = world_.host_db;
    tables.flags_.erase(id);
    for (auto item = tables.items.begin(); item != tables.items.end();) {
        item = item->second.owner == id ? tables.items.erase(item) : std::next(item);
    }
    make_character(id);
    GameProcess& sweeper = fate_.any_of(world_.games);
    if (sweeper.is_running()) sweeper.module().characters_deleted({id});
}

void Wipes::strike() {
    if (!std::exchange(has_struck_, true) && fate_.one_in(3)) return upgrade();
    const std::int64_t what = fate_.dice.between(1, 10);
    if (what <= 2) return wipe();
    if (what <= 4 && dump_) return restore();
    if (what <= 7) return delete_a_character();
    if (what <= 9 && !(dump_ && fate_.one_in(2))) return dump_tables();
    did("renames");
    world_.host_db.identities.at(static_cast<CharacterId>(fate_.dice.between(1, kPlayers))).name += "x";
}

std::string run_wipes(std::uint64_t seed, std::ostream* trace, Tally& tally) {
    World world(seed, trace);
    Tally of_payments;  // the Auditor keeps its books by id, so it is only told, and never asked
    Auditor auditor(world, of_payments);
    Wipes wipes(world, tally);
    Players players(world, auditor);
    const auto step = [&] {
        world.step();
        wipes.watch();
    };
    try {
        for (int strikes = 0; strikes < kStrikesPerRun;) {
            step();
            players.play();
            if (world.fate.one_in(kStepsBetweenStrikes)) crash_something(world, tally);
            if (!world.fate.one_in(kStepsBetweenStrikes)) continue;
            wipes.strike();
            ++strikes;
        }
        world.host_db.bag_cells = 1000;
        for (std::int64_t steps = 0; steps < kStepsToSettle; ++steps) {
            step();
            players.log_in_all();
            if (players.are_all_settled() && world.pet_db.store.open().open_intents.empty()) return {};
        }
        return "after the wipes, a player's pets never came back, or an intent never ended";
    } catch (const std::exception& error) {
        return error.what();
    }
}

}  // namespace m2pets
