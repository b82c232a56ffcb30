#include "game/standalone/item_kinds.h"

#include <algorithm>
#include <string_view>

#include "game/standalone/parse_number.h"

namespace m2pets {
namespace {

constexpr std::string_view kGearPrefix = "gear:";

}  // namespace

ItemKind kind_of(const Stack& stack, const Rules* rules) {
    if (const ItemRule* rule = rules != nullptr ? rules->item(stack.vnum) : nullptr) {
        return {rule->key, rule->name, std::min<std::uint32_t>(rule->stack_max, kStackMax), rule->tradeable};
    }
    if (stack.vnum == kPotionVnum) return {"potion", "Red Potion", kStackMax, true};
    if (stack.vnum == kGearVnum) {
        return {std::string(kGearPrefix) + std::to_string(stack.sockets[kPriceSocket]), "Sword", 1, true};
    }
    return {std::to_string(stack.vnum), "", 1, false};
}

std::optional<Stack> item_named(const std::string& word, const Rules* rules) {
    if (const ItemRule* rule = rules != nullptr ? rules->item_named(word) : nullptr) return Stack{rule->vnum, 1};
    if (word == "potion" || word == std::to_string(kPotionVnum)) return Stack{kPotionVnum, 1};
    if (word.rfind(kGearPrefix, 0) != 0) return std::nullopt;
    const auto price = parse_number(word.substr(kGearPrefix.size()), 0, kUint32Max);
    if (!price) return std::nullopt;
    Stack gear{kGearVnum, 1};
    gear.sockets[kPriceSocket] = static_cast<std::uint32_t>(*price);
    return gear;
}

BagItem view_of(const Stack& stack, const Rules* rules) {
    return {
        stack.cell, stack.vnum, stack.count, {stack.sockets.begin(), stack.sockets.end()}, kind_of(stack, rules).key};
}

}  // namespace m2pets
