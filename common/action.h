// Everything that can be asked of the module, by packet, script or GM command.
#pragma once

#include "common/choice.h"

namespace m2pets {

// `use` drags an item onto a pet, and becomes the action that the item stands for (`snack` to `open`).
// `command` is for GMs, and `repair` and `run_away` are the module's own.
M2PETS_CHOICE(Action, list, catalog, hatch, summon, dismiss, feed, sacrifice, evolve, upgrade, revive, unbox, recover,
              use, snack, learn, forget, rename, enchant, identify, box, open, buy, command, repair, inspect, train,
              reset_points, stance, wear_skin, earn_token, adopt, hand_back, grant, grant_skin, give_exp, capture,
              christen, petskill, dress, undress, talk, lower_level, run_away)

// A client cannot ask for these: a quest or a GM decides when they are due.
inline bool is_for_scripts(Action action) {
    return action == Action::buy || (action >= Action::earn_token && action < Action::capture) || action > Action::talk;
}

}  // namespace m2pets
