// Carries out the steps that abilities and skills are made of.
#pragma once

#include "game/pets/combat/bearer.h"
#include "game/pets/combat/figures.h"

namespace m2pets {

// For one turn of a pet that is out.
class Performer {
public:
    Performer(Core& core, Owner& owner, const Figures& figures);

    // Each says whether it has done anything.
    bool strike_blow(Vid monster);
    bool perform(const Step& step, std::int64_t level_thousandths, const Focus& focus);
    bool perform(const TamedSkill& skill, std::int64_t level_thousandths, const Focus& focus);
    // False if the monster is immune to the step, or bears the status already.
    bool would_work(const Step& step, Vid monster, const Monster& seen) const;

private:
    struct Targets {
        std::array<Vid, kFoesMax> monsters = {{}};
        std::size_t count = 0;
    };

    // A host's quest can run within a kill or a pickup, and call the pet in or another out.
    bool is_still_out() const { return owner_.out.id == pet_id_; }
    Targets find_targets(const Step& step, const Focus& focus) const;
    bool use_on_monster(const Step& step, Vid monster, std::size_t targets);
    bool use_on_ally(const Step& step, const Bearer& ally);
    bool use_around_pet(const Step& step);

    bool damage(const Step& step, Vid monster, std::size_t targets, Strike how);
    std::int64_t roll_damage(const Step& step, const Monster& seen, Vid monster);
    Element defence_element(Vid monster, const Monster& seen) const;
    bool afflict(const Step& step, Vid monster, const Monster& seen);
    bool restore(const Step& step, const Bearer& ally);
    bool remove_statuses(const Step& step, const Bearer& bearer);

    const StatusRule& pick_status(const Step& step);
    std::int64_t duration_ms(const Step& step, const StatusRule& status) const;
    std::int64_t chance_thousandths(const Step& step) const;
    bool roll(std::int64_t percent_thousandths);

    Core& core_;
    Host& host_;
    const Rules& rules_;
    Owner& owner_;
    const PetId pet_id_;
    const Figures& figures_;
    Dice dice_;
    std::int64_t level_thousandths_ = 0;
    Targets landed_on_;  // by the last step
};

}  // namespace m2pets
