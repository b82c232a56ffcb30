#include "game/pets/lua/script_order.h"

namespace m2pets {
namespace {

std::string read_key_or_number(ScriptArguments& arguments) {
    return arguments.next_type() == LUA_TNUMBER ? std::to_string(arguments.integer(1, kInt32Max)) : arguments.string();
}

// A name or an id, as `Order::pet` takes it; empty for nil.
std::string read_pet(ScriptArguments& arguments) {
    if (arguments.skip_nil()) return {};
    const bool is_id = arguments.next_type() == LUA_TNUMBER;
    return (is_id ? "#" : "") + read_key_or_number(arguments);
}

Wanted read_item(ScriptArguments& arguments) {
    Wanted wanted;
    wanted.what = read_key_or_number(arguments);
    return wanted;
}

std::uint32_t read_count(ScriptArguments& arguments) {
    return arguments.skip_nil() ? 1 : static_cast<std::uint32_t>(arguments.integer(1, kCountMax));
}

// An item, or {item, count}.
Wanted read_offer(ScriptArguments& arguments) {
    if (arguments.next_type() != LUA_TTABLE) return read_item(arguments);
    Wanted wanted;
    int length = 0;
    arguments.read_list([&](ScriptArguments& element) {
        ++length;
        if (length == 1) wanted = read_item(element);
        if (length == 2) wanted.count = read_count(element);
    });
    if (length != 2) throw std::invalid_argument("a table must hold an item and a count");
    return wanted;
}

void read_offers(Order& order, ScriptArguments& arguments) {
    do {
        if (order.items.size() == kWindowCellsMax) {
            throw std::invalid_argument("the feed window holds " + std::to_string(kWindowCellsMax) + " items");
        }
        order.items.push_back(read_offer(arguments));
    } while (arguments.has_more());
}

void read_use(Order& order, const Rules* rules, ScriptArguments& arguments) {
    order.items.push_back(read_item(arguments));
    order.pet = read_pet(arguments);
    if (arguments.skip_nil()) return;
    const ItemRule* item = rules == nullptr ? nullptr : rules->item_named(order.items.front().what);
    if (item != nullptr && item->use == ItemUse::name_scroll) {
        order.text = arguments.string();
    } else {
        order.skill = read_key_or_number(arguments);
    }
}

}  // namespace

Order read_order(Action action, const Rules* rules, ScriptArguments& arguments) {
    Order order;
    order.action = action;
    switch (action) {
        case Action::dismiss:
        case Action::evolve:
        case Action::recover:
            break;
        case Action::summon:
        case Action::revive:
        case Action::unbox:
            order.pet = read_pet(arguments);
            if (order.pet.empty()) throw std::invalid_argument("a pet's name or id is needed");
            break;
        case Action::hatch:
            order.items.push_back(read_item(arguments));
            order.text = arguments.string();
            break;
        case Action::feed:
        case Action::sacrifice:
            read_offers(order, arguments);
            break;
        case Action::upgrade:
            order.skill = read_key_or_number(arguments);
            order.pet = read_pet(arguments);
            break;
        case Action::use:
            read_use(order, rules, arguments);
            break;
        case Action::buy:
            order.items.push_back(read_item(arguments));
            order.items.front().count = read_count(arguments);
            break;
        default:
            throw std::invalid_argument("argument 1 must name one of growthpet's actions");
    }
    arguments.expect_end();
    return order;
}

}  // namespace m2pets
