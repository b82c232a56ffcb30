// A tamed pet talks by its species and its mood (T8). It keeps quiet while nothing happens.
#pragma once

#include "game/pets/core.h"

namespace m2pets {

// As M2PETS_SAYINGS lists them.
M2PETS_CHOICE(Mood, greeting, starving, hungry, stuffed, wary, content, devoted, battle, defeated)

Mood mood_of(const Condition& condition);
// For the tamed pet that is out.
void say(Core& core, Owner& owner, Mood mood);
// The action `talk`. An empty notice once it has spoken.
Notice talk_to_pet(Core& core, Owner& owner);

}  // namespace m2pets
