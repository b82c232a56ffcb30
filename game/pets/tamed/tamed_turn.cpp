#include "game/pets/tamed/tamed_turn.h"

#include "game/pets/arithmetic.h"
#include "game/pets/combat/statuses.h"
#include "game/pets/combat/steps.h"
#include "game/pets/combat/tally.h"
#include "game/pets/combat/ticks.h"
#include "game/pets/combat/turn.h"
#include "game/pets/geometry.h"
#include "game/pets/screen.h"
#include "game/pets/tamed/body.h"
#include "game/pets/tamed/looting.h"
#include "game/pets/tamed/mind.h"
#include "game/pets/tamed/repertoire.h"
#include "game/pets/tamed/talk.h"

namespace m2pets {
namespace {

constexpr std::int64_t kLookEveryMs = 470;  // every third turn
constexpr std::int64_t kPartyReach = 1500;

class Turn {
public:
    Turn(Core& core, Owner& owner)
        : core_(core),
          host_(core.host),
          rules_(*core.rules),
          owner_(owner),
          mind_(owner.out.mind),
          pet_(owner.pet_out()->pet),
          now_ms_(core.now_ms()),
          condition_(condition_at(pet_, rules_, now_ms_)),
          figures_(tamed_figures(pet_, rules_)),
          skill_ids_(skill_ids_of(pet_, rules_)) {}

    void take() {
        const bool is_helping = helps(pet_, condition_, rules_, host_.level(owner_.id));
        // Or @petskill would heap up the blessings of all skills.
        const bool is_spent = !can_fight(condition_) || mind_.skill_ids != skill_ids_;
        mind_.skill_ids = skill_ids_;
        if (is_spent || !is_helping) take_back_statuses(core_, owner_, is_spent);
        if (!can_fight(condition_)) return leave_battle(core_, owner_);
        owner_.out.fight.threat_percent = figures_.threat_percent;
        run_reactions(core_, owner_, figures_);
        reflect();
        if (!is_out() || mind_.busy.covers(now_ms_) || is_under(rules_, pet_.tamed.statuses, Influence::stun)) return;
        const bool looks = !mind_.between_looks.covers(now_ms_);
        if (looks) mind_.between_looks = span_from(now_ms_, kLookEveryMs);
        if (looks && is_helping && look_after_party()) return;
        if (fight()) return;
        const TamedSpecies* species = standard_species(pet_, rules_);
        const std::uint32_t capacity = is_helping && species != nullptr ? species->loot_capacity : 0;
        if (!go_looting(core_, owner_, capacity, looks)) stand_down(owner_.out.fight);
    }

private:
    bool is_out() const { return owner_.out.id == pet_.id; }

    void reflect() {
        while (is_out() && !mind_.reflections.empty()) {
            const Reflection due = mind_.reflections.back();
            mind_.reflections.pop_back();
            Monster seen;
            if (host_.examine(due.monster, seen))
                deal_damage(core_, owner_, due.monster, seen, due.damage, Strike::unseen);
        }
    }

    // Null unless it is of that role, ready, and can be paid for.
    KnownSkill usable(std::size_t slot, SkillRole role) const {
        if (skill_ids_[slot] == 0 || is_under(rules_, pet_.tamed.statuses, Influence::no_skills)) return KnownSkill();
        const KnownSkill skill = know_skill(skill_ids_[slot], pet_.level, figures_.max_sp, rules_);
        // The longest pause of any skill, since @petskill may have put another into the slot.
        const bool can = skill.rule->role == role && skill.sp <= sp_of(condition_, figures_) &&
                         is_ready(pet_.tamed.ready_at_ms[slot + 1], kPauseMsMax, now_ms_);
        return can ? skill : KnownSkill();
    }

    void cast(std::size_t slot, const KnownSkill& skill, const Focus& focus) {
        wind_condition(core_, owner_).spent_sp_thousandths += skill.sp * 1000;
        pet_.tamed.ready_at_ms[slot + 1] = now_ms_ + skill.rule->cooldown_ms;
        const std::int64_t pace_percent =
            clamped(100 + points_of(rules_, pet_.tamed.statuses, "CAST_SPEED", 100), 10, 300);
        mind_.busy = span_from(now_ms_, skill.pause_ms * 100 / pace_percent);
        // Stored with its blow's timer, so that a recall does not cut it short (F42).
        pet_.tamed.ready_at_ms[0] = std::max(pet_.tamed.ready_at_ms[0], mind_.busy.until_ms);
        host_.play_effect(owner_.out.body, Effect::skill);
        Speech shout;
        shout.vid = owner_.out.body;
        shout.notice = text::tamed_skill_fired(pet_.name, skill.rule->key);
        show(core_, owner_, shout);
        Performer(core_, owner_, figures_).perform(*skill.rule, std::int64_t(skill.level) * 1000, focus);
    }

    // Says whether it has used a skill.
    bool look_after_party() {
        const Health health = host_.health(owner_.id);
        if (health.hp <= 0) return false;
        if (const TamedSpecies* species = standard_species(pet_, rules_)) keep_watch(*species);
        for (std::size_t slot = kSupportSlot; slot < skill_ids_.size(); ++slot) {
            const KnownSkill skill = usable(slot, SkillRole::support);
            Focus focus;
            focus.enemy = mind_.target;
            if (skill.rule == nullptr || !find_needy(*skill.rule, health, focus.ally)) continue;
            cast(slot, skill, focus);
            return true;
        }
        return false;
    }

    void keep_watch(const TamedSpecies& species) {
        const Bearer master = player_bearer(owner_);
        if (species.bonus_id != 0 && strongest(owner_.statuses, species.bonus_id) == nullptr) {
            put_status(core_, owner_, master, *rules_.status_with_id(species.bonus_id), 1000, kPauseMsMax);
        }
        if (species.cure_id == 0) return;
        const StatusRule& status = *rules_.status_with_id(species.cure_id);
        const bool was_due = mind_.cure_is_due;
        mind_.cure_is_due = suffers_from(core_, master, status);
        if (mind_.cure_is_due && !was_due)
            mind_.cure_wait = span_from(now_ms_, std::int64_t(species.cure_delay_s) * 1000);
        if (!mind_.cure_is_due || mind_.cure_wait.covers(now_ms_)) return;
        mind_.cure_is_due = false;
        cure(core_, master, status);
        host_.play_effect(owner_.out.body, Effect::skill);
        announce(core_, owner_, text::cured(pet_.name, status.key));
    }

    // A skill is not wasted on one who has its status already, or nothing to heal.
    static bool would_gain(const TamedSkill& skill, const Statuses& statuses, const Health& health) {
        const Step& step = skill.steps.front();
        if (step.primitive == Primitive::restore) return health.hp < percent_of(health.max_hp, step.below_hp_percent);
        return step.status_ids.empty() || strongest(statuses, step.status_ids.front()) == nullptr;
    }

    // Its owner comes first. A skill that waits for wounds then goes to the pet itself, or to his party (T7).
    bool find_needy(const TamedSkill& skill, const Health& owners_health, CharacterId& needy) {
        const Thresholds at = thresholds_of(pet_, skill.id, rules_);
        const auto needs = [&](const Statuses& statuses, const Health& health) {
            return health.hp > 0 && health.hp <= percent_of(health.max_hp, at.hp_percent) &&
                   health.sp <= percent_of(health.max_sp, at.sp_percent) && would_gain(skill, statuses, health);
        };
        needy = owner_.id;
        if (needs(owner_.statuses, owners_health)) return true;
        if (at.hp_percent == 100) return false;
        needy = 0;
        if (needs(pet_.tamed.statuses, health_of(core_, pet_bearer(owner_)))) return true;
        std::vector<CharacterId>& party = core_.field.nearby;
        party.clear();
        host_.party_of(owner_.id, party);
        for (const CharacterId id : party) {
            const Owner* member = core_.owners.find(id);
            needy = id;
            if (member != nullptr && member->online && needs(member->statuses, host_.health(id)) &&
                !host_.is_in_pvp(id) && distance(host_.position(id), host_.position(owner_.id)) <= kPartyReach) {
                return true;
            }
        }
        return false;
    }

    // Says whether it has a foe.
    bool fight() {
        Monster seen;
        if (mind_.target == 0) return false;
        if (!can_be_chased(core_, owner_, mind_.target, seen) || !host_.may_attack(owner_.id, mind_.target)) {
            mind_.target = 0;
            return false;
        }
        stay_engaged(core_, owner_, mind_.target);
        expect_spoils(core_, owner_);
        mind_.is_fetching = false;
        if (!mind_.silence.covers(now_ms_)) say(core_, owner_, Mood::battle);
        const bool within_reach = close_in(core_, owner_, seen.position, figures_.reach);
        std::int64_t& blow_at_ms = pet_.tamed.ready_at_ms[0];
        if (!is_ready(blow_at_ms, figures_.blow_every_ms, now_ms_)) return true;
        std::size_t slot = 0;
        const bool casts = roll_for_skill(seen, within_reach, slot);
        if (!casts && !within_reach) return true;
        start_pause(blow_at_ms, figures_.blow_every_ms, now_ms_);
        Focus focus;
        focus.enemy = mind_.target;
        focus.ally = owner_.id;
        if (casts) {
            cast(slot, usable(slot, SkillRole::offensive), focus);
        } else {
            Performer(core_, owner_, figures_).strike_blow(mind_.target);
        }
        return true;
    }

    bool roll_for_skill(const Monster& seen, bool within_reach, std::size_t& chosen) {
        Position place;
        if (!within_reach && (mind_.between_rolls.covers(now_ms_) || !host_.locate_pet(owner_.out.body, place)))
            return false;
        mind_.between_rolls = span_from(now_ms_, figures_.blow_every_ms);
        Dice dice(core_.random_bits());
        const std::int64_t chance_bp =
            std::int64_t(rules_.tamed.skill_chance_percent) * 100 * sp_of(condition_, figures_) / figures_.max_sp;
        if (dice.between(1, kCertainBp) > chance_bp) return false;
        const Share* share = find_share(core_, mind_.target, owner_.id);
        const Performer performer(core_, owner_, figures_);
        std::array<std::size_t, kAbilitiesMax> slots = {{}};
        std::size_t count = 0;
        for (std::size_t slot = 0; slot < skill_ids_.size(); ++slot) {
            const KnownSkill skill = usable(slot, SkillRole::offensive);
            if (skill.rule == nullptr || (!within_reach && distance(place, seen.position) > skill.reach)) continue;
            const Step& first = skill.rule->steps.front();
            if (share != nullptr && share->pet_has_drawn_it && first.quirks.has(Quirk::from_behind)) continue;
            if (!first.is_hostile() || performer.would_work(first, mind_.target, seen)) slots[count++] = slot;
        }
        if (count > 0) chosen = slots[static_cast<std::size_t>(dice.next() % count)];
        return count > 0;
    }

    Core& core_;
    Host& host_;
    const Rules& rules_;
    Owner& owner_;
    Mind& mind_;
    Pet& pet_;
    const std::int64_t now_ms_;
    const Condition condition_;
    const Figures figures_;
    const std::array<std::uint16_t, kAbilitiesMax> skill_ids_;
};

}  // namespace

void take_tamed_turn(Core& core, Owner& owner) {
    const Mind& mind = owner.out.mind;
    const bool has_statuses = !owner.pet_out()->pet.tamed.statuses.empty();
    const bool is_occupied = mind.target != 0 || owner.out.fight.has_target || !owner.out.fight.reactions.empty();
    if (has_statuses) run_statuses(core, pet_bearer(owner));
    if (is_occupied || !mind.between_looks.covers(core.now_ms())) Turn(core, owner).take();
}

}  // namespace m2pets
