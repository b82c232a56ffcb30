// `/mypet`, `/companion`, `/tamed` and `@petskill`, which any player may type.
#pragma once

#include "game/metin2/player_chat.h"

namespace m2pets {

bool is_typed_command(const std::string& name);

// `words` is what follows the command's name, in UTF-8.
void run_typed_command(const PlayerChat& chat, const std::string& name, const std::string& words);

void say_usage(const PlayerChat& chat, const std::string& name);

}  // namespace m2pets
