#include "game/pets/combat/fight.h"

#include "game/pets/arithmetic.h"
#include "game/pets/combat/statuses.h"
#include "game/pets/combat/tally.h"
#include "game/pets/companion/career.h"
#include "game/pets/geometry.h"
#include "game/pets/presence.h"

namespace m2pets {
namespace {

// A turn that comes this late still keeps the rhythm, so that the rate of blows is the stated one.
constexpr std::int64_t kLateMs = 200;

class Turn {
public:
    Turn(Core& core, Owner& owner)
        : core_(core),
          host_(core.host),
          owner_(owner),
          fight_(owner.out.fight),
          companion_(owner.pet_out()->pet.companion),
          figures_(figures_of_pet_out(core, owner)),
          rule_(*figures_.rule),
          now_ms_(core.host.now_ms()),
          in_fight_(fight_.foes[0].span.covers(now_ms_)) {}

    void take() {
        const bool can_hurt = figures_.blow_max > 0 || std::any_of(rule_.abilities.begin(), rule_.abilities.end(),
                                                                   [](const Ability& one) { return one.is_hostile(); });
        fight_.has_target = in_fight_ && can_hurt && companion_.stance == Stance::assist && pick_target();
        const bool within_reach = fight_.has_target && close_in();
        // It follows its owner meanwhile, so the next fight must send it anew.
        if (!fight_.has_target) fight_.is_closing_in = false;
        if (within_reach && figures_.blow_max > 0 && is_ready(0, rule_.blow_every_ms)) {
            start_pause(0, rule_.blow_every_ms);
            if (hit(target_, seen_, 100000, Strike::blow)) reward(Deed::blow);
        }
        // A pickup can run a host's quest, and that can recall the pet.
        for (std::size_t i = 0; fight_.takes_part && i < rule_.abilities.size(); ++i) {
            const Ability& ability = rule_.abilities[i];
            if ((ability.is_hostile() && !within_reach) || !is_ready(i + 1, ability.every_ms)) continue;
            if (use(ability, figures_.amounts_thousandths[i])) start_pause(i + 1, ability.every_ms);
        }
    }

private:
    // A pause that seems longer than its rule allows comes from a clock that was set back.
    bool is_ready(std::size_t timer, std::int64_t every_ms) const {
        const std::int64_t left_ms = companion_.ready_at_ms[timer] - now_ms_;
        return left_ms <= 0 || left_ms > every_ms;
    }

    void start_pause(std::size_t timer, std::int64_t every_ms) {
        std::int64_t& ready_at_ms = companion_.ready_at_ms[timer];
        const std::int64_t late_ms = now_ms_ - ready_at_ms;
        ready_at_ms = (late_ms >= 0 && late_ms <= kLateMs ? ready_at_ms : now_ms_) + every_ms;
    }

    bool examine_foe(const Foe& foe, Monster& seen) const {
        return foe.span.covers(now_ms_) && host_.examine(foe.monster, seen) && seen.hp > 0;
    }

    bool pick_target() {
        if (host_.health(owner_.id).hp <= 0) return false;
        const Position master = host_.position(owner_.id);
        for (const Foe& foe : fight_.foes) {
            target_ = foe.monster;
            if (examine_foe(foe, seen_) && distance(seen_.position, master) < core_.rules->settings.teleport_distance) {
                return true;
            }
        }
        return false;
    }

    // Says whether it is within reach already.
    bool close_in() {
        Position pet;
        if (!host_.locate_pet(owner_.out.body, pet)) return fight_.has_target = false;
        const std::int64_t apart = distance(pet, seen_.position);
        const bool was_closing_in = fight_.is_closing_in;
        fight_.is_closing_in = apart > rule_.reach;
        if (!fight_.is_closing_in) return true;
        // One that was left far behind catches up with its owner first.
        if (apart >= 2 * std::int64_t(core_.rules->settings.teleport_distance)) return fight_.has_target = false;
        if (was_closing_in && distance(fight_.goal, seen_.position) <= rule_.reach) return false;
        fight_.goal = short_of(seen_.position, pet, rule_.reach * 3 / 4);
        host_.move_pet(owner_.out.body, fight_.goal, Gait::run);
        return false;
    }

    bool hit(Vid monster, const Monster& seen, std::int64_t percent_thousandths, Strike how) {
        const std::int64_t roll = Dice(core_.random_bits()).between(figures_.blow_min, figures_.blow_max);
        const std::int64_t plain = percent_of(roll, std::min(rounded_thousandths(percent_thousandths), kPercentMax));
        std::int64_t damage = plain;
        for (const ElementAmount& extra : rule_.blow_extras) {
            damage += after_resistance(percent_of(plain, clamped(extra.amount, 0, kPercentMax)), extra.element, seen);
        }
        return deal_damage(core_, owner_, monster, seen, clamped(damage, 1, kInt32Max), how);
    }

    bool use(const Ability& ability, std::int64_t amount) {
        if (ability.is_hostile()) return use_on_foes(ability, amount);
        switch (ability.primitive) {
            case Primitive::restore:
                return restore(ability, amount);
            case Primitive::apply_status:
                return bless_players(ability, amount);
            case Primitive::remove_status:
                return cleanse();
            case Primitive::collect:
                // Only in a fight, or it would loot for an owner who is away.
                if (!in_fight_) return false;
                host_.collect(owner_.id, owner_.out.body, ability.radius, static_cast<std::uint32_t>(amount / 1000));
                return true;
            case Primitive::damage:
                break;
        }
        return false;
    }

    // A sweep, too, reaches only monsters that the owner has hit.
    bool use_on_foes(const Ability& ability, std::int64_t amount) {
        bool landed = false;
        for (const Foe& foe : fight_.foes) {
            const bool is_target = foe.monster == target_;
            Monster seen;
            if ((!is_target && ability.aim == Aim::enemy) || !examine_foe(foe, seen)) continue;
            if (!is_target && distance(seen.position, seen_.position) > ability.radius) continue;
            landed =
                (ability.primitive == Primitive::damage
                     ? hit(foe.monster, seen, amount, Strike::unseen)
                     : afflict(core_, owner_, foe.monster, *core_.rules->status_with_id(ability.status_id), amount)) ||
                landed;
        }
        if (landed) perform(ability.primitive == Primitive::damage ? Deed::blow : Deed::status);
        return landed;
    }

    bool restore(const Ability& ability, std::int64_t percent_thousandths) {
        const Health health = host_.health(owner_.id);
        const std::int64_t max_hp = clamped(health.max_hp, 0, kInt32Max);
        const std::int64_t hp = std::min(percent_of(max_hp, ability.below_hp_percent) - health.hp,
                                         max_hp * std::min<std::int64_t>(percent_thousandths, 100000) / 100000);
        if (health.hp <= 0 || hp <= 0) return false;
        host_.heal(owner_.id, hp);
        perform(Deed::healing);
        return true;
    }

    bool cleanse() {
        if (!host_.health(owner_.id).has_bad_status) return false;
        host_.cleanse(owner_.id);
        perform(Deed::healing);
        return true;
    }

    bool bless_players(const Ability& ability, std::int64_t amount) {
        std::vector<CharacterId>& players = core_.field.nearby;
        players.clear();
        if (ability.aim == Aim::owner) {
            players.push_back(owner_.id);
        } else {
            host_.players_near(owner_.out.body, ability.radius, players);
        }
        const StatusRule& status = *core_.rules->status_with_id(ability.status_id);
        for (const CharacterId player : players) bless(core_, owner_, player, status, amount);
        // For a pet with no blows, the renewal stands for one.
        if (!players.empty() && figures_.blow_max == 0) reward(Deed::blow);
        return true;
    }

    void perform(Deed deed) {
        host_.play_effect(owner_.out.body, Effect::skill);
        reward(deed);
    }

    // Only in a fight, or it would level by healing an owner who is away.
    void reward(Deed deed) {
        if (in_fight_) reward_deed(core_, owner_, deed);
    }

    Core& core_;
    Host& host_;
    Owner& owner_;
    Fight& fight_;
    Companion& companion_;
    const Figures figures_;
    const FighterRule& rule_;
    const std::int64_t now_ms_;
    const bool in_fight_;
    Vid target_ = 0;
    Monster seen_;
};

}  // namespace

void take_turn(Core& core, Owner& owner) {
    if (!owner.out.fight.takes_part) return;
    if (owner.out.fight.was_defeated || core.host.is_in_pvp(owner.id)) return refresh_presence(core, owner);
    if (owner.out.body != 0) Turn(core, owner).take();
}

}  // namespace m2pets
