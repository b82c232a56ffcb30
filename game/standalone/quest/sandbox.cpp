#include "game/standalone/quest/sandbox.h"

#include <cstdlib>
#include <stdexcept>

extern "C" {
#include <lualib.h>
}

namespace m2pets::quest {
namespace {

// An instruction is one step. Calls and allocations cost more, since they work where no instructions are counted.
constexpr int kStepsPerCheck = 1000;
constexpr int kStepsPerCall = 100;
constexpr std::size_t kBytesPerStep = 64;

}  // namespace

Sandbox::Sandbox() : lua_(lua_newstate(allocate, this), lua_close) {
    if (!lua_) throw std::bad_alloc();
    // Coroutines inherit the hook.
    lua_sethook(lua_.get(), count_steps, LUA_MASKCOUNT | LUA_MASKCALL, kStepsPerCheck);
    define_standard_functions();
}

// Those that Lua 5.0 has as well, and that real hosts list in `quest_functions`. Without pcall no error is caught.
void Sandbox::define_standard_functions() {
    lua_State* lua = lua_.get();
    const auto offer = [&](lua_CFunction open, const std::string& prefix, std::initializer_list<const char*> names) {
        lua_pushcfunction(lua, open);
        lua_call(lua, 0, 1);
        // Opening the base library fills the globals, so it gets a table of globals to itself.
        if (open == luaopen_base) {
            lua_newtable(lua);
            lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
        }
        for (const char* name : names) {
            lua_getfield(lua, -1, name);
            define(prefix + name, lua_tocfunction(lua, -1));
            lua_pop(lua, 1);
        }
        lua_pop(lua, 1);
    };
    offer(luaopen_base, "", {"ipairs", "tonumber", "tostring", "type"});
    offer(luaopen_math, "math.", {"ceil", "floor", "max", "min"});
    offer(luaopen_string, "string.", {"find", "format", "gsub", "len", "lower"});
    offer(luaopen_table, "table.", {"insert"});

    // Strings keep their arithmetic, but their methods would lead to the whole library.
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushnil(lua);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 2);
}

void Sandbox::define(const std::string& name, lua_CFunction function, void* first, void* second) {
    lua_State* lua = lua_.get();
    const int top = lua_gettop(lua);
    const std::size_t dot = name.find('.');
    lua_pushglobaltable(lua);
    if (dot != std::string::npos) luaL_getsubtable(lua, -1, name.substr(0, dot).c_str());
    lua_pushlightuserdata(lua, first);
    lua_pushlightuserdata(lua, second);
    lua_pushcclosure(lua, function, 2);
    lua_setfield(lua, -2, name.c_str() + (dot == std::string::npos ? 0 : dot + 1));
    lua_settop(lua, top);
    functions_.insert(name);
}

Chunk Sandbox::compile(const std::string& code, const std::string& file) {
    lua_State* lua = lua_.get();
    if (code.empty()) return kNoChunk;
    if (luaL_loadbufferx(lua, code.data(), code.size(), ("@" + file).c_str(), "t") != LUA_OK) {
        throw std::runtime_error(lua_tostring(lua, -1));
    }
    return luaL_ref(lua, LUA_REGISTRYINDEX);
}

Sandbox::Coroutine Sandbox::start(Chunk chunk) {
    lua_State* lua = lua_.get();
    lua_State* thread = lua_newthread(lua);
    const int anchor = luaL_ref(lua, LUA_REGISTRYINDEX);
    if (chunk == kNoChunk) {
        lua_pushcfunction(thread, [](lua_State*) { return 0; });
    } else {
        lua_rawgeti(thread, LUA_REGISTRYINDEX, chunk);
    }
    return {thread, [lua, anchor](lua_State*) { luaL_unref(lua, LUA_REGISTRYINDEX, anchor); }};
}

ScriptStop Sandbox::resume(const Coroutine& coroutine, const ScriptValue& answer) {
    lua_State* thread = coroutine.get();
    answer.push(thread);
    int result_count = 0;
    steps_ = 0;
    script_is_running_ = true;
    const int status = lua_resume(thread, nullptr, 1, &result_count);
    script_is_running_ = false;

    if (status == LUA_YIELD) return {ScriptStop::Kind::suspended, false, ""};
    if (status == LUA_OK && result_count == 0) return {};
    const std::string text = lua_type(thread, -1) == LUA_TSTRING ? lua_tostring(thread, -1) : "";
    if (status == LUA_OK) return {ScriptStop::Kind::finished, lua_toboolean(thread, -1) != 0, text};
    // Running out of steps or memory names no place, but the failed coroutine's stack is still there.
    const bool names_place = text.find(".quest:") != std::string::npos;
    return {ScriptStop::Kind::failed, false,
            names_place ? text : ScriptArguments::script_position(thread) + ": " + text};
}

// The limit holds only while a script runs, so that our own calls outside `lua_resume` cannot raise an error.
void* Sandbox::allocate(void* self, void* block, std::size_t old_bytes, std::size_t new_bytes) {
    Sandbox& sandbox = *static_cast<Sandbox*>(self);
    if (block == nullptr) old_bytes = 0;  // then it is the new object's type
    if (new_bytes == 0) {
        std::free(block);
        sandbox.bytes_ -= old_bytes;
        return nullptr;
    }
    if (sandbox.script_is_running_ && new_bytes > old_bytes) {
        if (sandbox.bytes_ + (new_bytes - old_bytes) > kScriptBytesMax) return nullptr;
        sandbox.steps_ += static_cast<std::int64_t>(new_bytes / kBytesPerStep);
    }
    void* moved = std::realloc(block, new_bytes);
    if (moved != nullptr) sandbox.bytes_ += new_bytes - old_bytes;
    return moved;
}

void Sandbox::count_steps(lua_State* lua, lua_Debug* event) {
    void* self = nullptr;
    lua_getallocf(lua, &self);
    Sandbox& sandbox = *static_cast<Sandbox*>(self);
    sandbox.steps_ += event->event == LUA_HOOKCOUNT ? kStepsPerCheck : kStepsPerCall;
    if (sandbox.steps_ <= kScriptStepsMax) return;
    lua_pushliteral(lua, "the script ran too long");
    lua_error(lua);
}

}  // namespace m2pets::quest
