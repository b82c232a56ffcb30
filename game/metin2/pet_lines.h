// A pet as chat lines: what the pet window shows to a patched client.
#pragma once

#include "game/metin2/player_chat.h"

namespace m2pets {

void describe_in_chat(const PlayerChat& chat, const PetInfo& pet);
void list_skills_in_chat(const PlayerChat& chat, const PetInfo& pet);

// What the next levels of a skill give. Empty at its last level.
std::string next_levels_text(const PlayerChat& chat, const SkillView& skill);

// The entries, parted by commas, on as many lines as they need to stay on the screen.
void say_list(const PlayerChat& chat, std::string first_words, const std::vector<std::string>& entries);

}  // namespace m2pets
