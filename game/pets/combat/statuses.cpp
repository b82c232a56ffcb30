#include "game/pets/combat/statuses.h"

#include "common/search.h"
#include "game/pets/arithmetic.h"
#include "game/pets/combat/tally.h"
#include "game/pets/tamed/mind.h"

namespace m2pets {
namespace {

// The host keeps one amount for each bonus, so it is given the sum of all statuses. Says whether it took it.
bool send_points(Core& core, const Bearer& monster, const std::string& apply) {
    const Borne* last = nullptr;
    for_each_effect(*core.rules, monster.borne(), [&](const Borne& borne, const StatusEffect& effect) {
        if (effect.apply == apply && (last == nullptr || borne.until_ms > last->until_ms)) last = &borne;
    });
    const std::int64_t left_ms = last != nullptr ? last->until_ms - core.now_ms() : 0;
    const Owner* giver = last != nullptr ? core.owners.find(last->giver) : nullptr;
    if (left_ms <= 0 || giver == nullptr || !giver->online) return core.host.weaken(0, monster.monster, apply, 0, 0);
    const std::int64_t base =
        apply == "DEF_GRADE_BONUS" ? wild_of(core, find_tally(core, monster.monster)->vnum).breed.defence : 0;
    return core.host.weaken(giver->id, monster.monster, apply,
                            points_of(*core.rules, monster.borne(), apply.c_str(), base), left_ms);
}

// A monster that is immune to the stun in a status is immune to all of it.
bool stun_if_due(Core& core, const StatusRule& status, const Borne& borne, Vid monster) {
    const StatusEffect* stun = find_by(status.effects, &StatusEffect::influence, Influence::stun);
    if (stun == nullptr) return core.host.may_attack(borne.giver, monster);
    const std::int64_t percent = clamped(amount_of(*stun, borne), 0, kPercentMax);
    return core.host.stun(borne.giver, monster,
                          std::max<std::int64_t>(1, percent_of(borne.until_ms - borne.from_ms, percent)));
}

bool settle_on_monster(Core& core, Owner& giver, const Bearer& bearer, const StatusRule& status) {
    bool took_hold = status.effects.empty();
    for (const StatusEffect& effect : status.effects) {
        took_hold = !changes_points(effect) || send_points(core, bearer, effect.apply) || took_hold;
    }
    if (!took_hold) {
        bearer.statuses->pop_back();
        return false;
    }
    Tally& tally = *find_tally(core, bearer.monster);
    if (!tally.is_listed) core.field.afflicted.push_back(bearer.monster);
    tally.is_listed = true;
    tally.quiet = Span();
    std::vector<Vid>& afflicted = giver.out.fight.afflicted;
    erase_where(afflicted, [&](Vid one) { return one == bearer.monster || monster_bearer(core, one).borne().empty(); });
    afflicted.push_back(bearer.monster);
    settle_threat(core, giver, bearer.monster);
    return true;
}

// Before the change, since what it has regained so far goes by the statuses that it had.
void note_change_on_pet(Core& core, Owner& owner) {
    wind_condition(core, owner);
    owner.out.fight.statuses_changed = true;
}

void undo_on_monster(Core& core, const Bearer& bearer, const Borne& ended) {
    const StatusRule* status = core.rules->status_with_id(ended.status_id);
    if (status == nullptr) return;
    const bool is_early = core.now_ms() < ended.until_ms;
    for (const StatusEffect& effect : status->effects) {
        if (changes_points(effect)) send_points(core, bearer, effect.apply);
        if (effect.influence == Influence::stun && is_early &&
            !is_under(*core.rules, bearer.borne(), Influence::stun)) {
            core.host.stun(0, bearer.monster, 0);
        }
    }
}

}  // namespace

bool is_spared(const Spared& spared, bool is_boss, Race race, Element element) {
    return (spared.bosses && is_boss) || spared.races.has(race) || spared.elements.has(element);
}

bool put_status(Core& core, Owner& giver, const Bearer& bearer, const StatusRule& status,
                std::int64_t level_thousandths, std::int64_t duration_ms) {
    if (bearer.statuses == nullptr || duration_ms <= 0) return false;
    if (bearer.player != nullptr && (!bearer.player->online || core.host.is_in_pvp(bearer.player->id))) return false;
    Borne borne;
    borne.status_id = status.id;
    borne.level_thousandths = level_thousandths;
    borne.from_ms = core.now_ms();
    borne.until_ms = borne.from_ms + std::min(duration_ms, kPauseMsMax);
    borne.giver = bearer.pet_of != nullptr ? 0 : giver.id;
    if (bearer.monster != 0 && !stun_if_due(core, status, borne, bearer.monster)) return false;
    for (const std::uint16_t ended : status.ends_ids) cure(core, bearer, *core.rules->status_with_id(ended));

    if (bearer.pet_of != nullptr) note_change_on_pet(core, *bearer.pet_of);
    Statuses& statuses = *bearer.statuses;
    const Borne* before = strongest(statuses, status.id);
    const std::int64_t level_before = before != nullptr ? before->level_thousandths : -1;
    erase_where(statuses, [&](const Borne& old) { return old.status_id == status.id && old.giver == borne.giver; });
    if (bearer.pet_of != nullptr && statuses.size() == kPetStatusesMax) statuses.erase(statuses.begin());
    statuses.push_back(borne);
    if (bearer.monster != 0) return settle_on_monster(core, giver, bearer, status);
    if (bearer.pet_of != nullptr) return true;
    giver.out.fight.blessed.insert(bearer.player->id);
    if (level_before < 0) core.host.play_effect_on_player(bearer.player->id, Effect::aura);
    if (level_before != strongest(statuses, status.id)->level_thousandths)
        core.host.recompute_points(bearer.player->id);
    return true;
}

bool give_status(Core& core, Owner& owner, bool to_pet, const std::string& key, unsigned level, std::int64_t seconds) {
    if (!owner.out.fight.takes_part) return false;
    const StatusRule* status = find_by(core.rules->combat.statuses, &StatusRule::key, key);
    return status != nullptr && put_status(core, owner, to_pet ? pet_bearer(owner) : player_bearer(owner), *status,
                                           clamped(level, 1, kSkillLevelMax) * 1000,
                                           seconds > 0 ? std::min(seconds, kDayS) * 1000 : status->duration_ms);
}

bool lift_statuses(Core& core, const Bearer& bearer, const std::function<bool(const Borne&)>& has_ended) {
    if (std::none_of(bearer.borne().begin(), bearer.borne().end(), has_ended)) return false;
    if (bearer.pet_of != nullptr) note_change_on_pet(core, *bearer.pet_of);
    Statuses& statuses = *bearer.statuses;
    const auto first =
        std::stable_partition(statuses.begin(), statuses.end(), [&](const Borne& borne) { return !has_ended(borne); });
    const Statuses ended(first, statuses.end());
    statuses.erase(first, statuses.end());
    if (bearer.player != nullptr && bearer.player->online) core.host.recompute_points(bearer.player->id);
    if (bearer.monster == 0) return true;
    for (const Borne& borne : ended) undo_on_monster(core, bearer, borne);
    return true;
}

bool suffers_from(Core& core, const Bearer& bearer, const StatusRule& status) {
    return strongest(bearer.borne(), status.id) != nullptr ||
           (bearer.player != nullptr && core.host.health(bearer.player->id).ailments.has(status.ailment));
}

bool cure(Core& core, const Bearer& bearer, const StatusRule& status) {
    if (!suffers_from(core, bearer, status)) return false;
    if (bearer.player != nullptr && status.ailment != Ailment::none) core.host.cure(bearer.player->id, status.ailment);
    lift_statuses(core, bearer, [&](const Borne& borne) { return borne.status_id == status.id; });
    return true;
}

void withdraw_statuses(Core& core, CharacterId giver, const Fight& fight) {
    const auto is_his = [&](const Borne& borne) { return borne.giver == giver; };
    for (const CharacterId id : fight.blessed) {
        if (Owner* player = core.owners.find(id)) lift_statuses(core, player_bearer(*player), is_his);
    }
    for (const Vid monster : fight.afflicted) lift_statuses(core, monster_bearer(core, monster), is_his);
}

void apply_status_points(Core& core, const Owner& player) {
    // Every share is measured before any is added, so that none builds on another (F21).
    std::vector<std::pair<const std::string*, std::int64_t>> changes;
    for_each_effect(*core.rules, player.statuses, [&](const Borne& borne, const StatusEffect& effect) {
        if (!changes_points(effect)) return;
        std::int64_t amount = amount_of(effect, borne);
        if (effect.influence == Influence::points_percent) {
            const std::int64_t base = clamped(core.host.points(player.id, effect.apply), 0, kInt32Max);
            amount = std::min(base * clamped(amount, -100, kPercentMax) / 100, kInt32Max);
        }
        changes.emplace_back(&effect.apply, amount);
    });
    for (const auto& change : changes) core.host.add_points(player.id, *change.first, change.second);
}

}  // namespace m2pets
