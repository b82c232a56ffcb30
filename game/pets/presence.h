// Which pet is out (A1, A2, A4). Records say what is wanted; `refresh_presence` makes the world agree.
#pragma once

#include "game/pets/core.h"

namespace m2pets {

bool are_pets_on_for(Core& core, const Owner& owner);

bool has_died_unnoticed(const Pet& pet, const Moment& moment);

// Brings a pet's clocks up to now, and raises `died` if it has died in its seal meanwhile.
void wind(Core& core, const Owner& owner, HeldPet& held, bool is_out);

// Call after any change to his pets, his map or the rules.
void refresh_presence(Core& core, Owner& owner);

// For the pet that is out: gives its body the look that its record calls for.
void refresh_look(Core& core, Owner& owner);

// Takes the pet out of the world, and leaves it summoned so that it returns at the next refresh.
void put_pet_away(Core& core, Owner& owner);

// Notices what happens without a hook: life running out, the seal vanishing, the owner changing maps.
void watch_presence(Core& core, Owner& owner);

// Notices a death or a due level among the pets that are in.
void watch_resting_pets(Core& core, Owner& owner);

// The news, and for the pet that is out also the effect and its new look and bonuses.
void celebrate_level(Core& core, Owner& owner, const Pet& pet);

// Raises the levels that are due, and shows what has changed in the pet that is out.
void show_pet_out(Core& core, Owner& owner);

}  // namespace m2pets
