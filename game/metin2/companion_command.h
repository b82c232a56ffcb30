// `/companion`, which any player may type. A companion has no item, so an unpatched client has nothing to click.
#pragma once

#include "game/metin2/clients.h"

namespace m2pets {

// `words` is what follows the command's name, in UTF-8.
void run_companion_command(Module& module, Clients& clients, CharacterId character, const std::string& words);

}  // namespace m2pets
