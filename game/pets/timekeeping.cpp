#include "game/pets/timekeeping.h"

#include <algorithm>

#include "game/pets/growth/life.h"
#include "game/pets/module.h"
#include "game/pets/presence.h"

namespace m2pets {
namespace {

// A busy process loses a pulse now and then. It is behind by this much only if it stood still.
constexpr std::int64_t kLeapMinMs = 2000;
// Further than any game process is ahead of another.
constexpr std::int64_t kFutureMinS = 60;

void wind_pets_out(Core& core, bool is_out) {
    core.owners.for_each([&](Owner& owner) {
        if (HeldPet* held = owner.pet_out()) wind(core, owner, *held, is_out);
    });
}

void skip_unfed_life(Core& core, Owner& owner, Interval unfed) {
    if (unfed.length_s() < kMissedLifeMinS) return;
    const Moment moment = core.moment();
    const std::int64_t skipped_s = moment.life_s - core.link.life_s();
    unfed.from_s += skipped_s;
    unfed.to_s += skipped_s;
    for (HeldPet& held : owner.pets) held.changed = skip_life(held.pet, unfed, moment) || held.changed;
    if (!owner.is_paying()) return;
    for (Pet& planned : owner.payment.intent.pets) skip_life(planned, unfed, moment);
}

// One who came in meanwhile has waited for his pets only since then.
void note_unfed_life(Core& core, Owner& owner, Interval missed) {
    // A change after his lease was handed back could never be saved, and would hold up a clean stop.
    if (!owner.online && (!owner.loaded || owner.releasing)) return;
    const std::int64_t waited_s = (core.pulse - owner.entered_at_pulse) / kPulsesPerSecond;
    if (!owner.loaded) missed.from_s = std::max(missed.from_s, missed.to_s - waited_s);
    skip_unfed_life(core, owner, missed);
    if (owner.leased) return;
    if (owner.unfed.length_s() == 0) owner.unfed.from_s = missed.from_s;
    owner.unfed.to_s = missed.to_s;
}

// A record of format 4 has the dates of a wall clock, which may have been far ahead.
bool bring_back_from_the_future(Pet& pet, const Rules& rules, const Moment& moment) {
    PetClock& clock = pet.clock;
    const bool is_ahead =
        clock.as_of_s >= moment.now_s + kFutureMinS || clock.life_as_of_s >= moment.life_s + kFutureMinS;
    if (!is_ahead) return false;
    clock.as_of_s = std::min(clock.as_of_s, moment.now_s);
    clock.life_as_of_s = std::min(clock.life_as_of_s, moment.life_s);
    clock.ran = clock.ran_before = Interval();
    for (PetSkill& learnt : pet.skills) {
        const SkillRule* skill = rules.skill_with_id(learnt.id);
        if (skill != nullptr) learnt.ready_at_s = std::min(learnt.ready_at_s, moment.now_s + skill->cooldown_s);
    }
    return true;
}

}  // namespace

void follow_clock(Core& core, const Pong& pong) {
    const std::int64_t time_before_ms = core.link.time_ms();
    Interval missed;
    missed.from_s = core.link.life_s();
    const bool life_was_given = pong.downtimes.size() > core.link.downtimes().size();
    // Pets that are out spend a leap as if they were in, so it costs no hunger or stamina.
    const bool leaps = pong.time_ms - time_before_ms >= kLeapMinMs;
    if (leaps) wind_pets_out(core, false);

    core.link.take(pong);
    missed.to_s = core.link.life_s();
    if (missed.length_s() >= kMissedLifeMinS) {
        core.owners.for_each([&](Owner& owner) { note_unfed_life(core, owner, missed); });
    }
    if (leaps) {
        core.owners.for_each([&](Owner& owner) { owner.activity.at_ms += core.link.time_ms() - time_before_ms; });
        wind_pets_out(core, true);
    }
    if (life_was_given) core.owners.for_each([](Owner& owner) { owner.refit_due = true; });
}

void fit_pets_to_clock(Core& core, Owner& owner, const Interval& unfed) {
    for (HeldPet& held : owner.pets) {
        if (owner.online && bring_back_from_the_future(held.pet, *core.rules, core.moment())) held.changed = true;
    }
    skip_unfed_life(core, owner, unfed);
    skip_unfed_life(core, owner, owner.unfed);
    owner.unfed = Interval();
}

}  // namespace m2pets
