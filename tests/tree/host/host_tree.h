// What `m2pets merge` would write for the declared host.
#pragma once

#ifdef MODERN_HOST
#define M2PETS_HEADER_UP 0x0D00
#define M2PETS_HEADER_DOWN 0x0D00
#define M2PETS_ITEM_FLUSH GD::ITEM_FLUSH
#define M2PETS_ITEM_DESTROY GD::ITEM_DESTROY
#define M2PETS_TO_CLIENT(name) GC::name
#define M2PETS_TO_GAME(name) CG::name
#define M2PETS_APPLY_NAMES(X) X(MAX_HP) X(DEF_GRADE_BONUS) X(POTION_BONUS) X(RESIST_WOLFMAN)
#else
#include "game/metin2/host_tree.example.h"
#endif
