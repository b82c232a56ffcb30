// Putting statuses on and taking them off. Those on a player or a monster end with their pet's recall (A4).
#pragma once

#include <functional>

#include "game/pets/combat/bearer.h"

namespace m2pets {

// Says whether it took hold. It takes the place of the giver's earlier one of its kind.
bool put_status(Core& core, Owner& giver, const Bearer& bearer, const StatusRule& status,
                std::int64_t level_thousandths, std::int64_t duration_ms);
// For scripts and GMs. 0 seconds are the status's own duration.
bool give_status(Core& core, Owner& owner, bool to_pet, const std::string& key, unsigned level, std::int64_t seconds);
// Says whether any has ended.
bool lift_statuses(Core& core, const Bearer& bearer, const std::function<bool(const Borne&)>& has_ended);
// With the ailment that stands for it on a player.
bool suffers_from(Core& core, const Bearer& bearer, const StatusRule& status);
bool cure(Core& core, const Bearer& bearer, const StatusRule& status);
void withdraw_statuses(Core& core, CharacterId giver, const Fight& fight);

// Within the host's recomputation of his points.
void apply_status_points(Core& core, const Owner& player);

bool is_spared(const Spared& spared, bool is_boss, Race race, Element element);
// What comes off a status's chance and duration, for a bearer with these stats.
template <class Stats>
std::int64_t resistance_percent(const StatusRule& status, const Stats& stats) {
    std::int64_t sum = 0;
    std::int64_t count = 0;
    for (std::size_t i = 0; i < kStats; ++i) {
        if (!status.resisted_by.has(static_cast<Stat>(i))) continue;
        sum += stats[i];
        ++count;
    }
    constexpr std::int64_t kMostPercent = 80;  // Metin2's stats pass 100, and would make monsters immune
    return count == 0 ? 0 : std::min(kMostPercent, std::max<std::int64_t>(0, 3 + sum / count));
}

}  // namespace m2pets
