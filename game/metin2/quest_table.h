// `growthpet` for a real host's quests, whose strings are in the host's code page.
#pragma once

#include "game/metin2/code_page.h"
#include "game/pets/lua/growthpet.h"

namespace m2pets {

// Adds the table unless it is there. A quest reload makes a new Lua state, so call this again and again.
// `code_page` must outlive every call from Lua.
void provide_growthpet(lua_State* lua, CodePage& code_page);

}  // namespace m2pets
