// Everything that can be asked of the module, by packet, script or GM command.
#pragma once

#include "common/choice.h"

namespace m2pets {

// `use` drags an item onto a pet, and becomes the action that the item stands for (`snack` to `open`).
// `buy` is for scripts, `command` for GMs, and `repair` is the journal's own.
M2PETS_CHOICE(Action, list, catalog, hatch, summon, dismiss, feed, sacrifice, evolve, upgrade, revive, unbox, recover,
              use, snack, learn, forget, rename, enchant, identify, box, open, buy, command, repair, inspect)

}  // namespace m2pets
