// Life and age, as they stood when the old server stopped.
#include "admin/import/conversion.h"

namespace m2pets::importing {
namespace {

constexpr std::int64_t kMinuteS = 60;
constexpr std::int64_t kEndlessS = kDaysMax * kDayS;
constexpr std::int64_t kOldBoxLastsS = 30 * kDayS;
constexpr std::int64_t kEndlessAboveS = 525600 * kMinuteS;  // in the fork with four slots
constexpr std::int64_t kHeroicAgeS = 30 * kDayS;

struct Life {
    std::int64_t left_s = 0;
    std::int64_t full_s = 0;
    std::int64_t aged_until_s = 0;
};

std::int64_t full_life_s(const Terms& terms, const OldPet& old, Converted& result) {
    if (!terms.format.has_full_life) return terms.mapping.full_life_days * kDayS;
    if (old.max_life_s > 0) return std::min(old.max_life_s, kEndlessS);
    result.note(Verdict::repaired, "it had no lifespan, and is given its species' longest");
    return terms.rules.species_with_id(result.pet.species)->max_life_days * kDayS;
}

Life life_until(const Terms& terms, std::int64_t dies_at_s, std::int64_t full_s) {
    return {dies_at_s - terms.at_s, full_s, std::min(dies_at_s, terms.at_s)};
}

Life life_of_growth_pet(const Terms& terms, const OldPet& old, const Holder* holder, Converted& result) {
    std::int64_t full_s = full_life_s(terms, old, result);
    const bool in_minutes = full_s < kDayS;
    if (in_minutes) {
        full_s *= kMinuteS;
        result.note(Verdict::repaired, "its life was minutes stored as seconds");
    }
    Life life{full_s, full_s, terms.at_s};
    const std::int64_t row_dies_at_s = std::clamp<std::int64_t>(old.dies_at_s, 0, kUint32Max);
    if (holder != nullptr && holder->is_box()) {
        if (is_unix_time(holder->sockets[0])) life.aged_until_s = holder->sockets[0] - kOldBoxLastsS;
        if (is_unix_time(holder->sockets[1]) && is_unix_time(row_dies_at_s)) {
            life.left_s = row_dies_at_s - holder->sockets[1];
        } else {
            result.note(Verdict::repaired, "its box does not say when it was filled, so its life is full");
        }
    } else if (holder != nullptr || old.state == 1) {
        const std::int64_t dies_at_s = std::max(row_dies_at_s, holder != nullptr ? holder->sockets[0] : 0);
        life = is_unix_time(dies_at_s) ? life_until(terms, dies_at_s, full_s) : Life{dies_at_s, full_s, terms.at_s};
    }
    if (in_minutes) life.left_s = std::min(life.left_s * kMinuteS, full_s);
    return life;
}

Life old_life(const Terms& terms, const OldPet& old, const Holder* holder, Converted& result) {
    const OldFormat& format = terms.format;
    if (format.family == Family::growth_pet) return life_of_growth_pet(terms, old, holder, result);
    if (format.has_own_skills && old.max_life_s > kEndlessAboveS) return {kEndlessS, kEndlessS, terms.at_s};
    const std::int64_t full_s = full_life_s(terms, old, result);
    if (format.life_is_in_row) return {old.life_s, full_s, terms.at_s};
    if (holder != nullptr && !holder->is_box()) {
        const std::int64_t dies_at_s = holder->sockets[*format.death_socket];
        if (is_unix_time(dies_at_s)) return life_until(terms, dies_at_s, full_s);
        result.note(Verdict::repaired, "its seal holds no time of death, so its life is full");
    }
    return {full_s, full_s, terms.at_s};
}

std::int64_t age_s(const Terms& terms, const OldPet& old, const Life& life, Converted& result) {
    const std::int64_t counted_s = std::clamp<std::int64_t>(old.age_s, 0, kEndlessS);
    if (is_unix_time(old.born_at_s) && old.born_at_s <= terms.at_s) {
        return std::max(counted_s, std::min(life.aged_until_s, terms.at_s) - old.born_at_s);
    }
    if (terms.format.has_birth) result.note(Verdict::repaired, "its birth was zero or in the future");
    return std::max(counted_s, old.stage >= kOldLastStage ? kHeroicAgeS : 0);
}

}  // namespace

// The clock is left standing. It starts at the owner's next login, so a long cutover starves no pet.
void convert_life(const Terms& terms, const OldPet& old, const Holder* holder, Converted& result) {
    const Life life = old_life(terms, old, holder, result);
    PetClock& clock = result.pet.clock;
    clock.as_of_s = terms.at_s;
    clock.life_s = std::clamp<std::int64_t>(life.left_s, 0, kEndlessS);
    clock.max_life_s = std::max(life.full_s, clock.life_s);
    clock.age_s = clock.streak_s = age_s(terms, old, life, result);
    if (clock.life_s == 0) result.note(Verdict::kept, "it is dead, and can be revived");
    if (clock.life_s > life.full_s) result.note(Verdict::repaired, "its lifespan is raised to the life that it had");
    if (terms.format.life_is_in_row && terms.rules.settings.life_runs == LifeRuns::always) {
        result.note(Verdict::weaker, "its life would also run while it is not summoned");
    }
}

}  // namespace m2pets::importing
