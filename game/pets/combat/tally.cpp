#include "game/pets/combat/tally.h"

#include "common/search.h"
#include "game/pets/arithmetic.h"
#include "game/pets/companion/career.h"
#include "game/pets/module.h"

namespace m2pets {
namespace {

constexpr int kPulsesPerSweep = 4 * kPulsesPerSecond;

Tally* find_tally(Core& core, Vid monster) {
    const auto found = core.field.tallies.find(monster);
    return found != core.field.tallies.end() ? &found->second : nullptr;
}

void settle_threat(Core& core, Owner& owner, Vid monster, std::int64_t max_hp, bool is_boss, Share& share) {
    const Figures figures = figures_of_pet_out(core, owner);
    const std::int64_t lead = clamped(share.by_pet - share.by_owner, -1, kExpMax);
    const bool draws = figures.max_hp > 0 &&
                       (is_boss ? lead * 100 >= std::min(max_hp, kExpMax) * core.rules->combat.boss_threat_percent
                                : percent_of(share.by_pet, figures.rule->threat_percent) > share.by_owner);
    // Said again at every hit, since the host counts the pet's damage as its owner's.
    if (draws || share.pet_has_drawn_it) core.host.turn_monster(monster, owner.id, draws ? owner.out.body : 0);
    share.pet_has_drawn_it = draws;
}

bool is_anyones_foe(Core& core, Vid monster, const Tally& tally) {
    const std::int64_t now_ms = core.host.now_ms();
    return std::any_of(tally.shares.begin(), tally.shares.end(), [&](const Share& share) {
        const Owner* owner = core.owners.find(share.owner);
        return !share.wears.empty() ||
               (owner != nullptr && find_where(owner->out.fight.foes, [&](const Foe& foe) {
                                        return foe.monster == monster && foe.span.covers(now_ms);
                                    }) != nullptr);
    });
}

}  // namespace

Share* find_share(Core& core, Vid monster, CharacterId owner) {
    Tally* tally = find_tally(core, monster);
    return tally != nullptr ? find_by(tally->shares, &Share::owner, owner) : nullptr;
}

void note_deliberate_hit(Core& core, Owner& owner, Vid monster) {
    if (!owner.out.fight.takes_part) return;
    Tally* tally = find_tally(core, monster);
    if (tally == nullptr) {
        Monster seen;
        if (!core.host.examine(monster, seen)) return;
        tally = &core.field.tallies[monster];
        tally->by_others = std::max<std::int64_t>(0, seen.max_hp - seen.hp);
        tally->is_boss = seen.is_boss;
    }
    if (find_by(tally->shares, &Share::owner, owner.id) == nullptr) {
        tally->shares.emplace_back();
        tally->shares.back().owner = owner.id;
    }
    auto& foes = owner.out.fight.foes;
    Foe* known = find_by(foes, &Foe::monster, monster);
    Foe* foe = known != nullptr ? known : &foes.back();
    foe->monster = monster;
    foe->span = span_from(core.host.now_ms(), core.rules->combat.assist_ms);
    std::rotate(foes.data(), foe, foe + 1);
}

void note_damage(Core& core, Vid monster, CharacterId by, std::int64_t damage) {
    Tally* tally = find_tally(core, monster);
    Monster seen;
    if (tally == nullptr || !core.host.examine(monster, seen)) return;
    // Damage beyond its last HP counts for nobody, or one huge last hit would steal the kill.
    const std::int64_t dealt = clamped(damage, 0, std::max<std::int64_t>(0, seen.hp));
    tally->by_others += dealt;
    Share* share = find_by(tally->shares, &Share::owner, by);
    if (share == nullptr) return;
    share->by_owner += dealt;
    Owner* owner = core.owners.find(by);
    if (share->pet_has_drawn_it && owner != nullptr && owner->out.fight.takes_part) {
        settle_threat(core, *owner, monster, seen.max_hp, seen.is_boss, *share);
    }
}

bool deal_damage(Core& core, Owner& owner, Vid monster, const Monster& seen, std::int64_t damage, Strike how) {
    Share* share = find_share(core, monster, owner.id);
    if (share == nullptr || seen.hp <= 0 || core.host.is_in_pvp(owner.id)) return false;
    // Counted first, because the monster may die within the strike.
    Tally& tally = *find_tally(core, monster);
    const std::int64_t dealt = std::min(damage, seen.hp);
    share->by_pet += dealt;
    tally.by_pets += dealt;
    core.field.pet_is_striking = true;
    const bool landed = core.host.strike(owner.id, owner.out.body, monster, damage, how);
    core.field.pet_is_striking = false;
    if (!landed) {
        share->by_pet -= dealt;
        tally.by_pets -= dealt;
    } else if (dealt < seen.hp) {
        settle_threat(core, owner, monster, seen.max_hp, seen.is_boss, *share);
    }
    return landed;
}

bool note_death(Core& core, Vid monster) {
    Tally* tally = find_tally(core, monster);
    if (tally == nullptr || tally->is_boss || tally->by_pets <= tally->by_others) return true;
    if (tally->is_dead) return false;
    // Whatever HP it lost unreported, as to a script, was not the pets' doing.
    Monster seen;
    if (core.host.examine(monster, seen) && 2 * tally->by_pets <= seen.max_hp) return true;
    tally->is_dead = true;
    const auto most =
        std::max_element(tally->shares.begin(), tally->shares.end(),
                         [](const Share& left, const Share& right) { return left.by_pet < right.by_pet; });
    Owner* owner = core.owners.find(most->owner);
    if (owner != nullptr && owner->out.fight.takes_part) {
        reward_deed(core, *owner, Deed::kill);
        core.host.pet_event(owner->id, PetEvent::kill, owner->out.id, 0);
    }
    return false;
}

void sweep_tallies(Core& core) {
    Battlefield& field = core.field;
    const auto pulses_left = static_cast<std::size_t>(kPulsesPerSweep - core.pulse % kPulsesPerSweep);
    if (pulses_left == kPulsesPerSweep) {
        for (const auto& entry : field.tallies) field.sweep.push_back(entry.first);
    }
    for (std::size_t due = (field.sweep.size() + pulses_left - 1) / pulses_left; due > 0; --due) {
        const Vid monster = field.sweep.back();
        field.sweep.pop_back();
        Monster seen;
        // A wounded one is kept however long it is left alone, so that waiting never launders a pet's kill.
        if (!core.host.examine(monster, seen) ||
            (seen.hp >= seen.max_hp && !is_anyones_foe(core, monster, field.tallies[monster]))) {
            field.tallies.erase(monster);
        }
    }
}

}  // namespace m2pets
