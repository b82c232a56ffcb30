#include "game/pets/lua/script_call.h"

#include <array>
#include <cmath>
#include <cstdio>

namespace m2pets {
namespace {

void push_integer(lua_State* lua, std::int64_t value) {
#if defined(LUA_VERSION_NUM) && LUA_VERSION_NUM >= 503
    lua_pushinteger(lua, value);
#else
    lua_pushnumber(lua, static_cast<lua_Number>(value));
#endif
}

}  // namespace

ScriptValue ScriptValue::table() {
    ScriptValue value;
    value.type_ = LUA_TTABLE;
    return value;
}

ScriptValue& ScriptValue::set(const std::string& key, ScriptValue value) & {
    value.key_ = key;
    members_.push_back(std::move(value));
    return *this;
}

ScriptValue& ScriptValue::append(ScriptValue value) { return set(std::string(), std::move(value)); }

void ScriptValue::push(lua_State* lua) const {
    luaL_checkstack(lua, 2, "results");
    switch (type_) {
        case LUA_TBOOLEAN:
            lua_pushboolean(lua, static_cast<int>(number_));
            return;
        case LUA_TNUMBER:
            push_integer(lua, number_);
            return;
        case LUA_TSTRING:
            lua_pushlstring(lua, text_.data(), text_.size());
            return;
        case LUA_TTABLE:
            break;
        default:
            lua_pushnil(lua);
            return;
    }
    lua_newtable(lua);
    std::int64_t length = 0;
    // By index: a debug build's iterators have destructors.
    for (std::size_t index = 0; index < members_.size(); ++index) {  // NOLINT(modernize-loop-convert)
        const ScriptValue& member = members_[index];
        if (member.key_.empty()) {
            push_integer(lua, ++length);
        } else {
            lua_pushlstring(lua, member.key_.data(), member.key_.size());
        }
        member.push(lua);
        lua_rawset(lua, -3);
    }
}

int script_call::push_results(lua_State* lua) {
    const ScriptResults& results = *static_cast<const ScriptResults*>(lua_touserdata(lua, 1));
    for (std::size_t index = 0; index < results.size(); ++index) {  // NOLINT(modernize-loop-convert): as above
        results[index].push(lua);
    }
    return static_cast<int>(results.size());
}

ScriptArguments::ScriptArguments(lua_State* lua, int count) : lua_(lua), last_(count) {}

bool ScriptArguments::has_more() const {
    for (int index = next_; index <= last_; ++index) {
        if (lua_type(lua_, index) != LUA_TNIL) return true;
    }
    return false;
}

int ScriptArguments::next_type() const { return next_ <= last_ ? lua_type(lua_, next_) : LUA_TNIL; }

bool ScriptArguments::skip_nil() {
    if (next_type() != LUA_TNIL) return false;
    ++next_;
    return true;
}

std::int64_t ScriptArguments::integer(std::int64_t least, std::int64_t most) {
    const double value = next_type() == LUA_TNUMBER ? lua_tonumber(lua_, next_) : NAN;
    if (value != std::floor(value) || value < static_cast<double>(least) || value > static_cast<double>(most)) {
        refuse("a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    }
    ++next_;
    return static_cast<std::int64_t>(value);
}

std::string ScriptArguments::string() {
    // Reading a number as a string would allocate.
    if (next_type() != LUA_TSTRING) refuse("a string");
#if defined(LUA_VERSION_NUM) && LUA_VERSION_NUM >= 501
    std::size_t bytes = 0;
    const char* start = lua_tolstring(lua_, next_, &bytes);
#else
    const std::size_t bytes = lua_strlen(lua_, next_);
    const char* start = lua_tostring(lua_, next_);
#endif
    ++next_;
    return {start, bytes};
}

std::string ScriptArguments::text() {
    if (next_type() != LUA_TNUMBER) return string();
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%.14g", lua_tonumber(lua_, next_++));
    return digits.data();
}

void ScriptArguments::read_list(const std::function<void(ScriptArguments&)>& read_element) {
    if (next_type() != LUA_TTABLE) refuse("a table");
    // One element at a time fits the slots that every call has; growing the stack could raise an error.
    for (int position = 1;; ++position) {
        lua_rawgeti(lua_, next_, position);
        ScriptArguments element(lua_, lua_gettop(lua_));
        element.next_ = element.last_;
        element.list_position_ = list_position_ != 0 ? list_position_ : next_;
        const bool is_present = element.has_more();
        if (is_present) read_element(element);
        lua_pop(lua_, 1);
        if (!is_present) break;
    }
    ++next_;
}

void ScriptArguments::expect_end() const {
    if (has_more()) refuse("left out");
}

void ScriptArguments::refuse_previous(const std::string& expected) {
    --next_;
    refuse(expected);
}

void ScriptArguments::refuse(const std::string& expected) const {
    const std::string subject = list_position_ == 0 ? "argument " + std::to_string(next_)
                                                    : "an element of argument " + std::to_string(list_position_);
    throw std::invalid_argument(subject + " must be " + expected);
}

std::string ScriptArguments::function_name() const {
    lua_Debug frame;
    const bool known = lua_getstack(lua_, 0, &frame) != 0 && lua_getinfo(lua_, "n", &frame) != 0;
    return known && frame.name != nullptr ? frame.name : "?";
}

std::string ScriptArguments::script_position(lua_State* lua) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame) != 0; ++level) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.currentline > 0) return std::string(frame.short_src) + ":" + std::to_string(frame.currentline);
    }
    return "?";
}

}  // namespace m2pets
