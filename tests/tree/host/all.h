// A host, declared from the adapter's side: only what it calls, and only what every tree has, unless MODERN_HOST says
// otherwise. A member that the trees keep protected is protected here. The numbers of enumerators mean nothing.
//
// Before you add a declaration, look the function up in a real tree of each dialect.
#pragma once

#include "tests/tree/host/services.h"

// Host headers define these, so no name of ours that follows them may be one.
#define number(from, to) number_between(from, to)
#define IN
#define OUT
