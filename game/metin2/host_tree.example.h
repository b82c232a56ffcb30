// What `m2pets merge` finds in a tree and writes into game/metin2/host_tree.h. The compiler finds out the rest: the
// width of a packet header, of Yang and of a stack, and which of the bonuses below are switched on.
#pragma once

// Packet headers that the tree does not use: client to game, and game to client. The client patch needs the same.
#define M2PETS_HEADER_UP 188
#define M2PETS_HEADER_DOWN 188

// The packet that makes the host's db write one item at once. GD::ITEM_FLUSH where headers are in namespaces.
#define M2PETS_ITEM_FLUSH HEADER_GD_ITEM_FLUSH
// The one that makes it delete an item.
#define M2PETS_ITEM_DESTROY HEADER_GD_ITEM_DESTROY

// How the tree names a packet header: GC::name and CG::name where headers are in namespaces.
#define M2PETS_TO_CLIENT(name) HEADER_GC_##name
#define M2PETS_TO_GAME(name) HEADER_CG_##name

// Every name in the enumeration that holds APPLY_MAX_HP, without the prefix and each once. Names under an #ifdef
// belong here too.
#define M2PETS_APPLY_NAMES(X) X(MAX_HP) X(DEF_GRADE_BONUS) X(POTION_BONUS) X(RESIST_WOLFMAN)
