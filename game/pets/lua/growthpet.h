// The Lua table `growthpet`, for Lua 5.0 and 5.4. docs/scripting.md is its reference.
#pragma once

#include <string>

#include "game/pets/lua/script_call.h"
#include "game/pets/module.h"

namespace m2pets {

class ScriptHost {
public:
    virtual ~ScriptHost() = default;

    virtual Module& module() = 0;
    // Whom the running script is for. 0 if nobody, as in a server timer, or if he has not entered the module.
    virtual CharacterId character() = 0;
    virtual void log(const std::string& line) = 0;
};

// Hosts register plain C functions, so this is the only way in. Without a host, every call is a Lua error.
void set_script_host(ScriptHost* host);

// Lua's own struct for this has another name from one tree to the next.
struct LuaFunction {
    const char* name;
    lua_CFunction func;
};

// Ends with a null name.
LuaFunction* growthpet_functions();

}  // namespace m2pets
