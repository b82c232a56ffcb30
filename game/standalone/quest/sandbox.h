// A Lua 5.4 state with only what quests may use, and limits on their work and memory.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "game/pets/lua/script_call.h"
#include "game/standalone/quest/lua_subset.h"

namespace m2pets::quest {

constexpr std::size_t kScriptBytesMax = 64 << 20;  // of all scripts together
constexpr std::int64_t kScriptStepsMax = 5000000;  // from one suspension to the next

using Chunk = int;
constexpr Chunk kNoChunk = LUA_NOREF;

struct ScriptStop {
    enum class Kind { finished, suspended, failed };

    Kind kind = Kind::finished;
    bool gave_true = false;  // what a finished chunk returned, as a condition
    std::string text;        // the same, if it is a string; or the error, with file and line
};

class Sandbox {
public:
    // Must not outlive its sandbox.
    using Coroutine = std::shared_ptr<lua_State>;

    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    // `name` may be `table.name`. The function finds the two pointers in its upvalues.
    void define(const std::string& name, lua_CFunction function, void* first = nullptr, void* second = nullptr);
    const FunctionNames& functions() const { return functions_; }

    // kNoChunk for empty code. Throws std::runtime_error, with file and line.
    Chunk compile(const std::string& code, const std::string& file);
    Coroutine start(Chunk chunk);
    ScriptStop resume(const Coroutine& coroutine, const ScriptValue& answer = ScriptValue());

private:
    static void* allocate(void* self, void* block, std::size_t old_bytes, std::size_t new_bytes);
    static void count_steps(lua_State* lua, lua_Debug* event);
    void define_standard_functions();

    std::size_t bytes_ = 0;
    std::int64_t steps_ = 0;
    bool script_is_running_ = false;
    FunctionNames functions_;
    std::unique_ptr<lua_State, void (*)(lua_State*)> lua_;
};

}  // namespace m2pets::quest
