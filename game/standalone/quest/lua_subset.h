// Walks Lua code, and refuses what Lua 5.0 lacks or reads differently from 5.4.
#pragma once

#include <set>
#include <string>

#include "game/standalone/quest/tokens.h"

namespace m2pets::quest {

// Every global function that scripts have, as `name` or `table.name`.
using FunctionNames = std::set<std::string>;

bool is_library(const FunctionNames& functions, const std::string& global);

void check_expression(Tokens& tokens, const FunctionNames& functions);
void check_when_body(Tokens& tokens, const FunctionNames& functions);  // stops before its `end`
void check_function(Tokens& tokens, const FunctionNames& functions);   // from `(`, through its `end`

}  // namespace m2pets::quest
