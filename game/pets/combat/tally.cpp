#include "game/pets/combat/tally.h"

#include "common/search.h"
#include "game/pets/arithmetic.h"
#include "game/pets/combat/influences.h"
#include "game/pets/conduct.h"
#include "game/pets/module.h"
#include "game/pets/tamed/mind.h"

namespace m2pets {
namespace {

constexpr int kPulsesPerSweep = 4 * kPulsesPerSecond;

bool is_provoked(const Rules& rules, const Tally& tally, CharacterId by) {
    bool provoked = false;
    for_each_effect(rules, tally.statuses, [&](const Borne& borne, const StatusEffect& effect) {
        provoked = provoked || (borne.giver == by && effect.influence == Influence::draws);
    });
    return provoked;
}

void settle_threat(Core& core, Owner& owner, Vid monster, std::int64_t max_hp, const Tally& tally, Share& share) {
    const Rules& rules = *core.rules;
    const std::int64_t threat_percent = owner.out.fight.threat_percent;
    const std::int64_t lead = clamped(share.by_pet() - share.by_owner, -1, kExpMax);
    const bool draws = threat_percent >= 0 &&
                       (is_provoked(rules, tally, owner.id) ||
                        (tally.is_boss ? lead * 100 >= std::min(max_hp, kExpMax) * rules.combat.boss_threat_percent
                                       : percent_of(share.by_pet(), threat_percent) > share.by_owner));
    // Said again at every hit, since the host counts the pet's damage as its owner's.
    if (draws || share.pet_has_drawn_it) core.host.turn_monster(monster, owner.id, draws ? owner.out.body : 0);
    share.pet_has_drawn_it = draws;
}

bool is_anyones_foe(Core& core, Vid monster, const Tally& tally) {
    const std::int64_t now_ms = core.now_ms();
    return !tally.statuses.empty() || std::any_of(tally.shares.begin(), tally.shares.end(), [&](const Share& share) {
        const Owner* owner = core.owners.find(share.owner);
        return owner != nullptr && find_where(owner->out.fight.foes, [&](const Foe& foe) {
                                       return foe.monster == monster && foe.span.covers(now_ms);
                                   }) != nullptr;
    });
}

bool leaves_it_to_his_pet(Core& core, const Owner* owner) {
    return owner != nullptr && owner->out.conduct == &tamed_conduct() && is_idle(core, *owner);
}

// A companion's damage earns its owner nothing, but on a boss. A tamed pet's does, if he played then and is not idle
// now.
std::int64_t unearned_damage(Core& core, const Tally& tally, const Share& share) {
    const bool is_idle_now = leaves_it_to_his_pet(core, core.owners.find(share.owner));
    return (tally.is_boss ? 0 : share.by_companion) + std::max(share.while_idle, is_idle_now ? share.by_tamed : 0);
}

}  // namespace

Tally* find_tally(Core& core, Vid monster) {
    const auto found = core.field.tallies.find(monster);
    return found != core.field.tallies.end() ? &found->second : nullptr;
}

Share* find_share(Core& core, Vid monster, CharacterId owner) {
    Tally* tally = find_tally(core, monster);
    return tally != nullptr ? find_by(tally->shares, &Share::owner, owner) : nullptr;
}

void settle_threat(Core& core, Owner& owner, Vid monster) {
    Share* share = find_share(core, monster, owner.id);
    Monster seen;
    if (share == nullptr || !core.host.examine(monster, seen)) return;
    settle_threat(core, owner, monster, seen.max_hp, *find_tally(core, monster), *share);
}

bool engage(Core& core, Owner& owner, Vid monster) {
    Tally* tally = find_tally(core, monster);
    if (tally == nullptr) {
        Monster seen;
        if (!core.host.examine(monster, seen)) return false;
        tally = &core.field.tallies[monster];
        tally->damage = std::max<std::int64_t>(0, seen.max_hp - seen.hp);
        tally->vnum = seen.vnum;
        tally->is_boss = seen.is_boss;
    }
    if (find_by(tally->shares, &Share::owner, owner.id) == nullptr) {
        tally->shares.emplace_back();
        tally->shares.back().owner = owner.id;
    }
    core.owners.put_in_action(owner);
    auto& foes = owner.out.fight.foes;
    Foe* known = find_by(foes, &Foe::monster, monster);
    Foe* foe = known != nullptr ? known : &foes.back();
    foe->monster = monster;
    foe->span = span_from(core.now_ms(), core.rules->combat.assist_ms);
    std::rotate(foes.data(), foe, foe + 1);
    return true;
}

void stay_engaged(Core& core, Owner& owner, Vid monster) {
    Foe& latest = owner.out.fight.foes[0];
    const std::int64_t now_ms = core.now_ms();
    if (latest.monster == monster && latest.span.covers(now_ms)) {
        latest.span = span_from(now_ms, core.rules->combat.assist_ms);
    } else {
        engage(core, owner, monster);
    }
}

void note_damage(Core& core, Vid monster, CharacterId by, std::int64_t damage) {
    Tally* tally = find_tally(core, monster);
    Monster seen;
    if (tally == nullptr || !core.host.examine(monster, seen)) return;
    // Damage beyond its last HP counts for nobody, or one huge last hit would steal the kill.
    const std::int64_t dealt = clamped(damage, 0, std::max<std::int64_t>(0, seen.hp));
    tally->damage += dealt;
    Share* share = find_by(tally->shares, &Share::owner, by);
    if (share == nullptr) return;
    share->by_owner += dealt;
    Owner* owner = core.owners.find(by);
    if (leaves_it_to_his_pet(core, owner)) share->while_idle += dealt;  // what he reflects, perhaps by its skill
    if (share->pet_has_drawn_it && owner != nullptr && owner->out.fight.takes_part) {
        settle_threat(core, *owner, monster, seen.max_hp, *tally, *share);
    }
}

bool deal_damage(Core& core, Owner& owner, Vid monster, const Monster& seen, std::int64_t damage, Strike how) {
    if (find_share(core, monster, owner.id) == nullptr || seen.hp <= 0 || core.host.is_in_pvp(owner.id)) return false;
    Tally& tally = *find_tally(core, monster);
    const bool is_tamed = owner.pet_out()->pet.kind == PetKind::tamed;
    const bool is_unattended = leaves_it_to_his_pet(core, &owner);
    // It is looked up each time, since a hook within the strike can add another owner's.
    const auto share = [&]() -> Share& { return *find_by(tally.shares, &Share::owner, owner.id); };
    const auto count = [&](std::int64_t amount) {
        (is_tamed ? share().by_tamed : share().by_companion) += amount;
        share().while_idle += is_unattended ? amount : 0;
        tally.damage += amount;
    };
    const std::int64_t dealt = std::min(damage, seen.hp);
    count(dealt);  // first, because the monster may die within the strike
    core.field.pet_is_striking = true;
    const bool landed = core.host.strike(owner.id, owner.out.body, monster, damage, how);
    core.field.pet_is_striking = false;
    if (!landed) {
        count(-dealt);
    } else if (dealt < seen.hp) {
        settle_threat(core, owner, monster, seen.max_hp, tally, share());
    }
    return landed;
}

bool note_death(Core& core, Vid monster) {
    Tally* tally = find_tally(core, monster);
    if (tally == nullptr || tally->is_dead) return tally == nullptr || tally->rewards_players;
    tally->is_dead = true;
    // Whatever HP it lost unreported, as to a script, was not the pets' doing.
    Monster seen;
    const std::int64_t total = std::max(tally->damage, core.host.examine(monster, seen) ? seen.max_hp : 0);
    std::int64_t unearned = 0;
    std::int64_t by_pets = 0;
    const Share* most = &tally->shares.front();
    for (const Share& share : tally->shares) {
        unearned += unearned_damage(core, *tally, share);
        by_pets += tally->is_boss ? share.by_tamed : share.by_pet();
        if (share.by_pet() > most->by_pet()) most = &share;
    }
    tally->rewards_players = 2 * unearned <= total;
    Owner* owner = core.owners.find(most->owner);
    if (2 * by_pets > total && owner != nullptr && owner->out.fight.takes_part) {
        owner->out.conduct->reward(core, *owner, Deed::kill);
        const bool is_heard = tally->rewards_players || owner->pet_out()->pet.kind == PetKind::companion;
        if (is_heard) core.host.pet_event(owner->id, PetEvent::kill, owner->out.id, tally->vnum);
    }
    return tally->rewards_players;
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
