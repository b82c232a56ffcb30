// Calls from Lua 5.0 or 5.4 into C++.
//
// A Lua error is a longjmp, which skips destructors. So a function reads its arguments with calls that cannot fail
// and returns plain values, and those are pushed under `lua_pcall`. An error is raised only when all of that is gone.
#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "common/choice.h"

extern "C" {
#include <lauxlib.h>
#include <lua.h>
}

namespace m2pets {

// nil, a boolean, an integer, a string or a table.
class ScriptValue {
public:
    ScriptValue() = default;
    // NOLINTBEGIN(google-explicit-constructor): results are written as lists of plain values
    ScriptValue(std::string text) : type_(LUA_TSTRING), text_(std::move(text)) {}
    ScriptValue(const char* text) : type_(LUA_TSTRING), text_(text) {}
    template <class Integer, class = typename std::enable_if<std::is_integral<Integer>::value>::type>
    ScriptValue(Integer value)
        : type_(std::is_same<Integer, bool>::value ? LUA_TBOOLEAN : LUA_TNUMBER),
          number_(static_cast<std::int64_t>(value)) {}
    // NOLINTEND(google-explicit-constructor)

    static ScriptValue table();
    ScriptValue& set(const std::string& key, ScriptValue value) &;
    // So that a table which is built in one expression is moved on, not copied.
    ScriptValue&& set(const std::string& key, ScriptValue value) && { return std::move(set(key, std::move(value))); }
    ScriptValue& append(ScriptValue value);

    void push(lua_State* lua) const;  // may raise a Lua error

private:
    int type_ = LUA_TNIL;
    std::int64_t number_ = 0;
    std::string text_;
    std::string key_;  // within a table; empty for a list's element
    std::vector<ScriptValue> members_;
};

using ScriptResults = std::vector<ScriptValue>;

// A call's arguments, read from left to right. A wrong one throws std::invalid_argument.
class ScriptArguments {
public:
    ScriptArguments(lua_State* lua, int count);

    bool has_more() const;  // anything but nil is left
    int next_type() const;
    bool skip_nil();  // true if the next one is nil or missing

    std::int64_t integer(std::int64_t least, std::int64_t most);
    std::string string();
    template <class Choice>
    Choice choice(const char* what_it_names) {
        Choice chosen = Choice();
        if (!parse_choice(string(), chosen)) refuse_previous(std::string("the name of ") + what_it_names);
        return chosen;
    }
    std::string text();  // a string, or a number as Lua 5.0 prints it
    void read_list(const std::function<void(ScriptArguments&)>& read_element);
    void expect_end() const;
    [[noreturn]] void refuse_previous(const std::string& expected);

    std::string caller() const { return script_position(lua_); }
    std::string function_name() const;

    // "file:line" of the innermost script on a thread's stack.
    static std::string script_position(lua_State* lua);

private:
    [[noreturn]] void refuse(const std::string& expected) const;

    lua_State* lua_;
    int next_ = 1;  // stack indexes
    int last_;
    int list_position_ = 0;  // which argument this list is; 0 for the arguments themselves
};

namespace script_call {

int push_results(lua_State* lua);

template <class Body>
bool run_and_push(lua_State* lua, int argument_count, Body body) {
    ScriptResults results;
    bool succeeded = true;
    ScriptArguments arguments(lua, argument_count);
    try {
        results = body(arguments);
    } catch (const std::exception& error) {
        results.emplace_back(arguments.caller() + ": " + arguments.function_name() + ": " + error.what());
        succeeded = false;
    }
    lua_settop(lua, argument_count + 1);
    lua_pushlightuserdata(lua, &results);
    return lua_pcall(lua, 1, LUA_MULTRET, 0) == 0 && succeeded;
}

}  // namespace script_call

// The whole of a lua_CFunction. `body` takes ScriptArguments& and gives ScriptResults; an exception becomes an error.
template <class Body>
int call_from_lua(lua_State* lua, Body body) {
    static_assert(std::is_trivially_destructible<Body>::value, "a Lua error would skip the destructor");
    const int argument_count = lua_gettop(lua);
    lua_pushcfunction(lua, script_call::push_results);
    if (!script_call::run_and_push(lua, argument_count, body)) return lua_error(lua);
    return lua_gettop(lua) - argument_count;
}

}  // namespace m2pets
