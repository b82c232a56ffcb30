#include "game/pets/saves.h"

#include "game/pets/module.h"

namespace m2pets {
namespace {
constexpr int kPulsesPerSave = 6;
// Keeps a Save far below the link's limit when thousands of owners come back from an outage at once.
constexpr std::size_t kCharactersPerSaveMax = 64;
}  // namespace

void Saves::forget_durable_closings(Owner& owner) const {
    if (!owner.closings_changed && owner.last_save <= durable_number_) owner.closings.clear();
}

void Saves::collect(Owner& owner) {
    if (!owner.leased) return;
    forget_durable_closings(owner);
    // Narrow rows are applied last, so an older one of his must leave before anything whole follows it.
    const auto has_whole_change = [](const HeldPet& held) { return held.changed; };
    const bool whole = owner.closings_changed || std::any_of(owner.pets.begin(), owner.pets.end(), has_whole_change);
    if (whole && (owner.last_save == next_.number || next_.characters.size() == kCharactersPerSaveMax)) {
        send();
    }
    if (whole) {
        next_.characters.emplace_back();
        next_.characters.back().character = owner.id;
        if (owner.closings_changed) next_.characters.back().closings = owner.closings;
        owner.closings_changed = false;
        owner.last_save = next_.number;
    }
    for (HeldPet& held : owner.pets) {
        if (held.changed) {
            next_.characters.back().pets.push_back(held.pet);
        } else if (held.exp_changed) {
            next_.exps.emplace_back();
            next_.exps.back().pet_id = held.pet.id;
            next_.exps.back().mob_exp = held.pet.mob_exp;
            owner.last_save = next_.number;
        }
        held.changed = false;
        held.exp_changed = false;
        if (held.unsent_exp == 0) continue;
        held.sent_exp = held.unsent_exp;
        held.sent_in_save = next_.number;
        held.unsent_exp = 0;
    }
}

void Saves::add(Owner& owner, const Closing& closing) {
    // Another intent has begun since any earlier closing, so that one is durable.
    owner.closings.assign(1, closing);
    owner.closings_changed = true;
}

void Saves::release(Owner& owner) {
    collect(owner);
    next_.releases.push_back(owner.id);
    owner.last_save = next_.number;
    owner.leased = false;
    owner.releasing = true;
}

bool Saves::is_empty() const {
    return next_.characters.empty() && next_.exps.empty() && next_.late_exps.empty() && next_.reports.empty() &&
           next_.releases.empty();
}

void Saves::send() {
    if (!link_.is_up() || is_empty()) return;
    link_.send(next_);
    sent_.push_back(Sent{next_.number++, pulse_, std::move(next_.late_exps), std::move(next_.reports)});
    next_.characters.clear();
    next_.exps.clear();
    next_.late_exps.clear();
    next_.reports.clear();
    next_.releases.clear();
}

void Saves::pulse() {
    if (++pulse_ % kPulsesPerSave == 0) send();
}

void Saves::take(const Saved& saved) {
    durable_number_ = saved.number;
    while (first_pending_ < sent_.size() && is_durable(sent_[first_pending_].number)) ++first_pending_;
    if (2 * first_pending_ >= sent_.size()) drop_acknowledged();
}

void Saves::drop_acknowledged() {
    sent_.erase(sent_.begin(), sent_.begin() + static_cast<std::ptrdiff_t>(first_pending_));
    first_pending_ = 0;
}

void Saves::recall(Owner& owner) const {
    forget_durable_closings(owner);
    if (owner.last_save > durable_number_) {
        for (HeldPet& held : owner.pets) held.changed = true;
        owner.closings_changed = !owner.closings.empty();
    }
    for (HeldPet& held : owner.pets) held.sent_exp = 0;  // it may have been stored or not
    owner.last_save = 0;
}

void Saves::link_lost() {
    drop_acknowledged();
    for (const Sent& sent : sent_) {
        next_.late_exps.insert(next_.late_exps.end(), sent.late_exps.begin(), sent.late_exps.end());
        next_.reports.insert(next_.reports.end(), sent.reports.begin(), sent.reports.end());
    }
    sent_.clear();
    next_.characters.clear();
    next_.exps.clear();
    next_.releases.clear();
}

bool Saves::is_durable(const Owner& owner) const {
    const auto has_change = [](const HeldPet& held) { return held.changed || held.exp_changed; };
    return owner.last_save <= durable_number_ && !owner.closings_changed &&
           std::none_of(owner.pets.begin(), owner.pets.end(), has_change);
}

bool Saves::is_behind() const {
    return link_.is_quiet() || (!sent_.empty() && pulse_ - sent_[first_pending_].pulse > kPulsesPerSecond);
}

}  // namespace m2pets
