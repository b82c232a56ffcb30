// `/tamed` and `@petskill`, which any player may type. Both are about the summoned tamed pet.
#pragma once

#include "game/metin2/clients.h"

namespace m2pets {

// `words` is what follows the command's name, in UTF-8.
void run_tamed_command(Module& module, Clients& clients, CharacterId character, const std::string& words);
void run_petskill_command(Module& module, CharacterId character, const std::string& words);

}  // namespace m2pets
