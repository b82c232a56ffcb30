#include "game/pets/combat/ticks.h"

#include "common/search.h"
#include "game/pets/arithmetic.h"
#include "game/pets/combat/blows.h"
#include "game/pets/combat/statuses.h"
#include "game/pets/combat/tally.h"
#include "game/pets/conduct.h"

namespace m2pets {
namespace {

constexpr std::int64_t kAllThousandths = 100000;  // of a percent

// Counted from the start, so that the ticks add up to the exact sum.
std::int64_t wear_of(const StatusEffect& effect, const Borne& borne, std::int64_t max_hp) {
    const std::int64_t each = clamped(effect.amount.thousandths_at(borne.level_thousandths), 0, kExpMax);
    if (effect.influence == Influence::wear_percent) {
        return std::max<std::int64_t>(1,
                                      clamped(max_hp, 0, kExpMax) * std::min(each, kAllThousandths) / kAllThousandths);
    }
    return rounded_thousandths(each * borne.ticks) - rounded_thousandths(each * (borne.ticks - 1));
}

void wear_down(Core& core, const Bearer& bearer, const Borne& borne, const StatusEffect& effect) {
    Monster seen;
    if (bearer.player != nullptr || (bearer.monster != 0 && !core.host.examine(bearer.monster, seen))) return;
    const Health health = health_of(core, bearer);
    const std::int64_t floor = (clamped(health.max_hp, 0, kExpMax) * effect.floor_percent + 99) / 100;
    std::int64_t damage = after_resistance(wear_of(effect, borne, health.max_hp), effect.element, seen);
    if (bearer.pet_of != nullptr) damage = without_poison(*core.rules, bearer.borne(), effect, damage);
    if (floor > 0) damage = std::min(damage, health.hp - floor);
    if (damage <= 0) return;
    if (bearer.pet_of != nullptr) return bearer.pet_of->out.conduct->spend(core, *bearer.pet_of, damage, 0);
    Owner* giver = core.owners.find(borne.giver);
    if (giver != nullptr && giver->out.fight.takes_part) {
        deal_damage(core, *giver, bearer.monster, seen, damage, Strike::unseen);
    }
}

// `borne` is a copy, since a wear can end the list that it is in. Says whether the status goes on.
bool tick(Core& core, const Bearer& bearer, const Borne& borne, const StatusRule& status) {
    for (const StatusEffect& effect : status.effects) {
        if (is_wear(effect)) wear_down(core, bearer, borne, effect);
        if (effect.influence == Influence::each_tick) call_for_reaction(core, bearer, borne, effect, bearer.monster);
        if (effect.influence != Influence::sp_drain) continue;
        if (health_of(core, bearer).sp <= 0) return false;
        spend_sp(core, bearer, amount_of(effect, borne));
    }
    return true;
}

Span quiet_time(const Rules& rules, const Statuses& statuses, std::int64_t now_ms) {
    Span quiet = span_from(now_ms, kPauseMsMax);
    for (const Borne& borne : statuses) {
        const std::int64_t tick_at_ms =
            borne.from_ms + (borne.ticks + 1) * rules.status_with_id(borne.status_id)->tick_ms;
        quiet.until_ms = std::min(quiet.until_ms, std::min(borne.until_ms, tick_at_ms));
    }
    return quiet;
}

}  // namespace

void run_statuses(Core& core, const Bearer& bearer) {
    if (bearer.borne().empty()) return;
    const Rules& rules = *core.rules;
    const std::int64_t now_ms = core.now_ms();
    Statuses& statuses = *bearer.statuses;
    for (std::size_t i = 0; i < statuses.size(); ++i) {
        const StatusRule* status = rules.status_with_id(statuses[i].status_id);
        if (status == nullptr || now_ms >= statuses[i].until_ms + status->tick_ms) continue;
        // Ticks that were missed, as by a pet that was in, are passed over.
        const std::int64_t due = (std::min(now_ms, statuses[i].until_ms) - statuses[i].from_ms) / status->tick_ms;
        if (due <= statuses[i].ticks) continue;
        statuses[i].ticks = due;
        if (!tick(core, bearer, Borne(statuses[i]), *status) && i < statuses.size()) statuses[i].until_ms = now_ms;
    }
    const bool in_pvp = bearer.player != nullptr && bearer.player->online && core.host.is_in_pvp(bearer.player->id);
    const auto has_ended = [&](const Borne& borne) {
        return in_pvp || now_ms < borne.from_ms || now_ms >= borne.until_ms ||
               rules.status_with_id(borne.status_id) == nullptr;
    };
    if (std::any_of(statuses.begin(), statuses.end(), has_ended)) lift_statuses(core, bearer, has_ended);
}

void run_monsters_statuses(Core& core) {
    if (core.field.afflicted.empty()) return;
    const std::int64_t now_ms = core.now_ms();
    erase_where(core.field.afflicted, [&](Vid monster) {
        Tally* tally = find_tally(core, monster);
        if (tally == nullptr || tally->quiet.covers(now_ms)) return tally == nullptr;
        run_statuses(core, monster_bearer(core, monster));
        tally->quiet = quiet_time(*core.rules, tally->statuses, now_ms);
        tally->is_listed = !tally->statuses.empty();
        return !tally->is_listed;
    });
}

}  // namespace m2pets
