#include "game/metin2/quest_table.h"

namespace m2pets {
namespace {

constexpr int kArgumentDepth = 2;  // a list of pairs
constexpr int kResultDepth = 8;

void push_recoded_string(lua_State* lua, int index, const Recoder& recode) {
    static std::string text;  // a Lua error would skip a local's destructor
#if defined(LUA_VERSION_NUM) && LUA_VERSION_NUM >= 502
    const std::size_t bytes = lua_rawlen(lua, index);
#else
    const std::size_t bytes = lua_strlen(lua, index);
#endif
    text = recode(std::string(lua_tostring(lua, index), bytes));
    lua_pushlstring(lua, text.data(), text.size());
}

// Pushes a copy, so that a script's own table is left alone. Keys are ASCII.
void push_recoded(lua_State* lua, int index, const Recoder& recode, int depth) {
    luaL_checkstack(lua, 5, "growthpet");
    if (lua_type(lua, index) == LUA_TSTRING) return push_recoded_string(lua, index, recode);
    if (lua_type(lua, index) != LUA_TTABLE || depth == 0) return lua_pushvalue(lua, index);
    lua_newtable(lua);
    const int copy = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) {
        lua_pushvalue(lua, copy + 1);
        push_recoded(lua, copy + 2, recode, depth - 1);
        lua_rawset(lua, copy);
    }
}

void recode_top(lua_State* lua, int count, const Recoder& recode, int depth) {
    const int top = lua_gettop(lua);
    for (int index = top - count + 1; index <= top; ++index) {
        push_recoded(lua, index, recode, depth);
        lua_replace(lua, index);
    }
}

// The real function runs in this same call, so its errors name it and the script's line.
int call_recoded(lua_State* lua) {
    const CodePage& code_page = *static_cast<const CodePage*>(lua_touserdata(lua, lua_upvalueindex(2)));
    recode_top(lua, lua_gettop(lua), code_page.to_utf8, kArgumentDepth);
    const int results = lua_tocfunction(lua, lua_upvalueindex(1))(lua);
    recode_top(lua, results, code_page.to_host, kResultDepth);
    return results;
}

}  // namespace

void provide_growthpet(lua_State* lua, CodePage& code_page) {
    lua_getglobal(lua, "growthpet");
    const bool is_there = lua_type(lua, -1) == LUA_TTABLE;
    lua_pop(lua, 1);
    if (is_there) return;
    lua_newtable(lua);
    for (const LuaFunction* function = growthpet_functions(); function->name != nullptr; ++function) {
        lua_pushstring(lua, function->name);
        lua_pushcfunction(lua, function->func);
        lua_pushlightuserdata(lua, &code_page);
        lua_pushcclosure(lua, call_recoded, 2);
        lua_rawset(lua, -3);
    }
    lua_setglobal(lua, "growthpet");
}

}  // namespace m2pets
