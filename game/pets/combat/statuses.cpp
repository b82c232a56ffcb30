#include "game/pets/combat/statuses.h"

#include "common/search.h"
#include "game/pets/arithmetic.h"
#include "game/pets/combat/tally.h"

namespace m2pets {
namespace {

constexpr std::int64_t kPartMs = 1000;

// A new wear of the same kind takes the old one's place.
void start_wear(Core& core, const Owner& owner, Share& share, Vid monster, const StatusRule& status,
                std::int64_t damage) {
    erase_where(share.wears, [&](const Wear& wear) { return wear.status_id == status.id; });
    Wear wear;
    wear.status_id = status.id;
    wear.outing = owner.out.fight.outing;
    wear.damage_left = damage;
    wear.parts_left = status.duration_ms / kPartMs;
    wear.pause = span_from(core.host.now_ms(), kPartMs);
    share.wears.push_back(wear);
    if (!core.field.tallies[monster].is_worn) core.field.worn.push_back(monster);
    core.field.tallies[monster].is_worn = true;
}

// Says whether the wear is over.
bool run_wear(Core& core, CharacterId by, Vid monster, Wear& wear, std::int64_t now_ms) {
    if (wear.pause.covers(now_ms)) return false;
    Owner* owner = core.owners.find(by);
    const StatusRule* status = core.rules->status_with_id(wear.status_id);
    Monster seen;
    if (owner == nullptr || status == nullptr || !core.host.examine(monster, seen)) return true;
    if (!owner->out.fight.takes_part || owner->out.fight.outing != wear.outing) return true;
    const std::int64_t part = wear.damage_left / wear.parts_left--;
    wear.damage_left -= part;
    wear.pause = span_from(now_ms, kPartMs);
    const std::int64_t damage = after_resistance(part, status->element, seen);
    return (damage > 0 && !deal_damage(core, *owner, monster, seen, damage, Strike::unseen)) || wear.parts_left == 0;
}

// Of several pets' blessings of one kind, only the strongest counts.
std::int64_t strongest(const Owner& bearer, std::uint16_t status_id) {
    std::int64_t amount = 0;
    for (const Blessing& blessing : bearer.blessings) {
        if (blessing.status_id == status_id) amount = std::max(amount, blessing.amount);
    }
    return amount;
}

template <class Test>
void drop_blessings(Core& core, Owner& bearer, Test has_ended) {
    const std::size_t before = bearer.blessings.size();
    erase_where(bearer.blessings, has_ended);
    if (bearer.blessings.size() != before && bearer.online) core.host.recompute_points(bearer.id);
}

}  // namespace

std::int64_t after_resistance(std::int64_t damage, Element element, const Monster& monster) {
    return percent_of(damage, 100 - clamped(monster.resist_percent[static_cast<std::size_t>(element)], -100, 100));
}

bool afflict(Core& core, Owner& owner, Vid monster, const StatusRule& status, std::int64_t strength_thousandths) {
    Share* share = find_share(core, monster, owner.id);
    const std::int64_t strength = rounded_thousandths(strength_thousandths);
    if (share == nullptr) return false;
    switch (status.kind) {
        case StatusKind::wear:
            start_wear(core, owner, *share, monster, status, strength);
            return true;
        case StatusKind::stun:
            return core.host.stun(owner.id, monster, percent_of(status.duration_ms, std::min(strength, kPercentMax)));
        case StatusKind::stats:
            break;
    }
    bool took_hold = false;
    for (const std::string& apply : status.applies) {
        took_hold = core.host.weaken(owner.id, monster, apply, -strength, status.duration_ms) || took_hold;
    }
    return took_hold;
}

void run_wears(Core& core) {
    if (core.field.worn.empty()) return;
    const std::int64_t now_ms = core.host.now_ms();
    erase_where(core.field.worn, [&](Vid monster) {
        const auto found = core.field.tallies.find(monster);
        if (found == core.field.tallies.end()) return true;
        Tally& tally = found->second;
        tally.is_worn = false;
        for (Share& share : tally.shares) {
            for (Wear& wear : share.wears) {
                if (run_wear(core, share.owner, monster, wear, now_ms)) wear.parts_left = 0;
            }
            erase_where(share.wears, [](const Wear& wear) { return wear.parts_left == 0; });
            tally.is_worn = tally.is_worn || !share.wears.empty();
        }
        return !tally.is_worn;
    });
}

void bless(Core& core, Owner& giver, CharacterId player, const StatusRule& status, std::int64_t strength_thousandths) {
    Owner* bearer = core.owners.find(player);
    if (bearer == nullptr || !bearer->online || core.host.is_in_pvp(player)) return;
    const bool is_new = find_by(bearer->blessings, &Blessing::status_id, status.id) == nullptr;
    const std::int64_t before = strongest(*bearer, status.id);
    erase_where(bearer->blessings,
                [&](const Blessing& old) { return old.status_id == status.id && old.from == giver.id; });
    Blessing blessing;
    blessing.status_id = status.id;
    blessing.from = giver.id;
    blessing.amount = rounded_thousandths(strength_thousandths);
    blessing.span = span_from(core.host.now_ms(), status.duration_ms);
    bearer->blessings.push_back(blessing);

    giver.out.fight.blessed.insert(player);
    if (is_new) core.host.play_effect_on_player(player, Effect::aura);
    if (before != strongest(*bearer, status.id)) core.host.recompute_points(player);
}

void apply_blessings(Core& core, const Owner& bearer) {
    for (const Blessing& blessing : bearer.blessings) {
        const StatusRule* status = core.rules->status_with_id(blessing.status_id);
        if (status == nullptr || find_by(bearer.blessings, &Blessing::status_id, status->id) != &blessing) continue;
        for (const std::string& apply : status->applies) {
            core.host.add_points(bearer.id, apply, std::min(strongest(bearer, status->id), kInt32Max));
        }
    }
}

void drop_lapsed_blessings(Core& core, Owner& bearer) {
    if (bearer.blessings.empty()) return;
    const std::int64_t now_ms = core.host.now_ms();
    const bool in_pvp = bearer.online && core.host.is_in_pvp(bearer.id);
    drop_blessings(core, bearer, [&](const Blessing& blessing) { return in_pvp || !blessing.span.covers(now_ms); });
}

void withdraw_blessings(Core& core, CharacterId giver, const std::set<CharacterId>& blessed) {
    for (const CharacterId player : blessed) {
        Owner* bearer = core.owners.find(player);
        if (bearer == nullptr) continue;
        drop_blessings(core, *bearer, [&](const Blessing& blessing) { return blessing.from == giver; });
    }
}

}  // namespace m2pets
