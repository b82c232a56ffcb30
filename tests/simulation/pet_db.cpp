#include "tests/simulation/pet_db.h"

#include "tests/simulation/small_rules.h"

namespace m2pets {

void Wire::post(Fate& fate, Lane& lane, std::optional<std::string> message) {
    lane.push_back({fate.in_ms(0, 2 * kStepMs), std::move(message)});
}

std::optional<Wire::Packet> Wire::take(const Fate& fate, Lane& lane) const {
    if (lane.empty() || fate.now_ms < std::max(lane.front().due_ms, frozen_until_ms)) return std::nullopt;
    Packet packet = std::move(lane.front());
    lane.pop_front();
    return packet;
}

PetDb::PetDb(Fate& fate) : fate_(fate) { rulebook_.current.rules = small_rules(); }

std::shared_ptr<Wire> PetDb::connect() {
    if (!service_) return nullptr;
    auto wire = std::make_shared<Wire>();
    wire->id = ++last_link_;
    peers_[wire->id] = {wire, fate_.now_ms};
    return wire;
}

void PetDb::send(LinkId link, const std::string& message) {
    if (peers_.count(link) != 0) Wire::post(fate_, peers_.at(link).wire->to_game, message);
}

void PetDb::close(LinkId link, const std::string& reason) {
    if (reason.find("malformed") != std::string::npos)
        throw Violation("the db process could not follow a game process");
    const auto peer = peers_.extract(link);
    if (!peer.empty()) Wire::post(fate_, peer.mapped().wire->to_game, std::nullopt);
}

void PetDb::read_wires() {
    for (auto next = peers_.begin(); next != peers_.end();) {
        const LinkId link = next->first;
        const std::shared_ptr<Wire> wire = next->second.wire;
        bool open = fate_.now_ms - next->second.heard_at_ms < kLinkSilenceMaxMs;
        while (open && peers_.count(link) != 0) {
            const std::optional<Wire::Packet> packet = wire->take(fate_, wire->to_db);
            if (!packet) break;
            heard_at_ms = peers_.at(link).heard_at_ms = fate_.now_ms;
            open = packet->message.has_value();
            if (open) service_->link_message(link, *packet->message);
        }
        if (!open) {
            service_->link_closed(link);
            close(link, "gone");
        }
        next = peers_.upper_bound(link);
    }
}

BatchResult PetDb::read() {
    BatchResult result = store.read(*batch_);
    for (const Intent& trial : batch_->trials) {
        if (trial.pets.empty() || trial.pets.front().key % 3 != 0) continue;
        result.refused_trials.insert({trial.character, trial.serial});
        refused_.insert(encode_record(trial));
        ++refused_rows;
    }
    return result;
}

void PetDb::commit() {
    for (const Intent& intent : batch_->intents) {
        const bool was_refused = !refused_.empty() && refused_.count(encode_record(intent)) != 0;
        if (was_refused) throw Violation("a payment was begun whose result MySQL refuses");
    }
    store.write(*batch_);
    for (const Intent& intent : batch_->intents) {
        if (intent.state == IntentState::open)
            opened_at_ms.emplace(std::pair(intent.character, intent.serial), fate_.now_ms);
    }
    if (fate_.trace == nullptr) return;
    for (const CharacterRow& row : batch_->characters) {
        fate_.note("pet SQL: player ", row.id, " lease ", row.lease, " held by '", row.holder, "'");
    }
    for (const Intent& intent : batch_->intents) {
        fate_.note("pet SQL: player ", intent.character, " intent ", intent.serial, " (", name_of(intent.action),
                   ", pet ", intent.pets.empty() ? 0 : intent.pets[0].id, ") is ", name_of(intent.state));
    }
    for (const PetExp& exp : batch_->exps) fate_.note("pet SQL: pet ", exp.pet_id, " has ", exp.mob_exp, " EXP");
    for (const LateExp& late : batch_->late_exps) fate_.note("pet SQL: pet ", late.pet_id, " late EXP ", late.mob_exp);
    for (const Report& report : batch_->reports) {
        fate_.note("pet SQL: player ", report.character, " report ", name_of(report.trouble), " ", report.serial);
    }
}

void PetDb::step() {
    if (fate_.now_ms < paused_until_ms) return;
    if (!service_ && fate_.now_ms >= std::max(back_at_ms_, stalled_until_ms)) {
        fate_.note("the pet db serves");
        ++starts;
        service_ = std::make_unique<Service>(store.open(), rulebook_, static_cast<Links&>(*this), fate_.now_ms);
    }
    if (!service_) return;
    if (batch_ && fate_.now_ms >= std::max(batch_due_ms_, stalled_until_ms)) {
        commit();
        service_->batch_done(read());
        batch_.reset();
    }
    StoreState state;
    state.may_refuse_rows = fate_.now_ms < refuses_rows_until_ms;
    service_->set_store_state(state);
    if (!state.may_refuse_rows) refused_.clear();
    read_wires();
    if (const std::optional<Lookup> lookup = fate_.one_in(2) ? service_->take_lookup() : std::nullopt) {
        service_->lookup_done(store.look_up(*lookup));
    }
    const std::int64_t date_s = kDayS + (fate_.now_ms + clock_offset_ms) / kSecondMs;
    if (fate_.now_ms % (3 * kStepMs) == 0) service_->tick(fate_.now_ms, date_s);
    if (batch_) return;
    batch_ = service_->take_batch();
    if (batch_) batch_due_ms_ = fate_.in_ms(0, 2 * kStepMs);
}

void PetDb::fail(std::int64_t back_at_ms) {
    if (batch_ && fate_.one_in(2)) commit();
    batch_.reset();
    service_.reset();
    back_at_ms_ = back_at_ms;
    for (auto& [link, peer] : peers_) {
        Wire::Lane& lane = peer.wire->to_game;
        lane.resize(static_cast<std::size_t>(fate_.dice.between(0, static_cast<std::int64_t>(lane.size()))));
        Wire::post(fate_, lane, std::nullopt);
    }
    peers_.clear();
}

}  // namespace m2pets
