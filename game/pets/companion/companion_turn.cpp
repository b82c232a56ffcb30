#include "game/pets/companion/companion_turn.h"

#include "game/pets/combat/steps.h"
#include "game/pets/combat/turn.h"

namespace m2pets {
namespace {

class Turn {
public:
    Turn(Core& core, Owner& owner, const Figures& figures)
        : core_(core),
          owner_(owner),
          fight_(owner.out.fight),
          companion_(owner.pet_out()->pet.companion),
          figures_(figures),
          abilities_(figures.rule->abilities),
          now_ms_(core.now_ms()),
          in_fight_(fight_.foes[0].span.covers(now_ms_)) {
        focus_.ally = owner.id;
    }

    void take() {
        const bool within_reach = approach();
        Timers& timers = companion_.ready_at_ms;
        if (within_reach && figures_.blow_max > 0 && is_ready(timers[0], figures_.blow_every_ms, now_ms_)) {
            start_pause(timers[0], figures_.blow_every_ms, now_ms_);
            if (Performer(core_, owner_, figures_).strike_blow(focus_.enemy)) reward(Deed::blow);
        }
        for (std::size_t i = 0; fight_.takes_part && i < abilities_.size(); ++i) {
            const Ability& ability = abilities_[i];
            if (ability.step.is_hostile() && !within_reach) continue;
            if (!is_ready(timers[i + 1], ability.every_ms, now_ms_)) continue;
            if (use(ability.step, figures_.amounts_thousandths[i]))
                start_pause(timers[i + 1], ability.every_ms, now_ms_);
        }
    }

private:
    // Says whether it has a foe within reach.
    bool approach() {
        const bool can_hurt =
            figures_.blow_max > 0 ||
            std::any_of(abilities_.begin(), abilities_.end(), [](const Ability& one) { return one.step.is_hostile(); });
        for (const Foe& foe : fight_.foes) {
            if (!in_fight_ || !can_hurt || companion_.stance != Stance::assist) break;
            Monster seen;
            if (!foe.span.covers(now_ms_) || !can_be_chased(core_, owner_, foe.monster, seen)) continue;
            focus_.enemy = foe.monster;
            return close_in(core_, owner_, seen.position, figures_.reach);
        }
        stand_down(fight_);
        return false;
    }

    // Says whether its pause begins.
    bool use(const Step& step, std::int64_t level_thousandths) {
        // Only in a fight, or it would loot for an owner who is away.
        if (step.primitive == Primitive::collect && !in_fight_) return false;
        const bool has_worked = Performer(core_, owner_, figures_).perform(step, level_thousandths, focus_);
        if (step.primitive == Primitive::collect) return true;
        if (step.primitive == Primitive::apply_status && !step.is_hostile()) {
            // For a pet with no blows, the renewal of its aura stands for one.
            if (has_worked && figures_.blow_max == 0) reward(Deed::blow);
            return true;
        }
        if (!has_worked) return false;
        core_.host.play_effect(owner_.out.body, Effect::skill);
        reward(step.primitive == Primitive::damage ? Deed::blow : step.is_hostile() ? Deed::status : Deed::healing);
        return true;
    }

    // Only in a fight, or it would level by healing an owner who is away.
    void reward(Deed deed) {
        if (in_fight_ && fight_.takes_part) owner_.out.conduct->reward(core_, owner_, deed);
    }

    Core& core_;
    Owner& owner_;
    Fight& fight_;
    Companion& companion_;
    const Figures& figures_;
    const std::vector<Ability>& abilities_;
    const std::int64_t now_ms_;
    const bool in_fight_;
    Focus focus_;
};

}  // namespace

void take_companion_turn(Core& core, Owner& owner, const Figures& figures) {
    owner.out.fight.threat_percent = figures.max_hp > 0 ? std::int64_t(figures.threat_percent) : -1;
    run_reactions(core, owner, figures);
    if (owner.out.fight.takes_part) Turn(core, owner, figures).take();
}

}  // namespace m2pets
