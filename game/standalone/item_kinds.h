// What items are: those of the pet rules, a potion, and equipment that carries its NPC price in socket 2.
#pragma once

#include <optional>
#include <string>

#include "common/rules.h"
#include "game/standalone/inventory.h"

namespace m2pets {

constexpr Vnum kGearVnum = 10;
constexpr Vnum kPotionVnum = 27001;
constexpr std::size_t kPriceSocket = 2;

struct ItemKind {
    std::string key;
    std::string name;  // empty if nobody knows the vnum; such an item stays in its bag
    std::uint32_t stack_max = 1;
    bool tradeable = false;
};

// `rules` is null before the first link to the db process.
ItemKind kind_of(const Stack& stack, const Rules* rules);

// One piece of what a key, a vnum or "gear:PRICE" names.
std::optional<Stack> item_named(const std::string& word, const Rules* rules);

BagItem view_of(const Stack& stack, const Rules* rules);

}  // namespace m2pets
