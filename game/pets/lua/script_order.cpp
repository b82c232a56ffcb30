#include "game/pets/lua/script_order.h"

#include "game/pets/actions.h"
#include "game/pets/orders.h"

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

// An item, {item, count}, or {item, count, the id of one stack}.
Wanted read_offer(ScriptArguments& arguments) {
    if (arguments.next_type() != LUA_TTABLE) return read_item(arguments);
    Wanted wanted;
    int length = 0;
    arguments.read_list([&](ScriptArguments& element) {
        ++length;
        if (length == 1) wanted = read_item(element);
        if (length == 2) wanted.count = read_count(element);
        if (length == 3) wanted.item_id = static_cast<std::uint32_t>(element.integer(1, kUint32Max));
    });
    if (length != 2 && length != 3) throw std::invalid_argument("a table must hold an item and a count");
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

ItemCount read_price_item(const Rules* rules, ScriptArguments& arguments) {
    const Wanted wanted = read_offer(arguments);
    if (wanted.item_id != 0) throw std::invalid_argument("a price names no single stack");
    const ItemRule* rule = rules == nullptr ? nullptr : rules->item_named(wanted.what);
    std::int64_t vnum = rule != nullptr ? rule->vnum : 0;
    // Without rules the order is refused anyway, and the script has made no mistake.
    if (rules != nullptr && rule == nullptr && !parse_amount(wanted.what, kInt32Max, vnum)) {
        arguments.refuse_previous("an item's key or vnum");
    }
    ItemCount item;
    item.vnum = static_cast<Vnum>(vnum);
    item.count = wanted.count;
    return item;
}

// False for any other action.
bool read_companion_order(Order& order, ScriptArguments& arguments) {
    switch (order.action) {
        case Action::earn_token:
        case Action::hand_back:
        case Action::reset_points:
            return true;
        case Action::train:
            order.text = name_of(arguments.choice<Book>("a book"));
            return true;
        case Action::stance:
            order.text = name_of(arguments.choice<Stance>("a stance"));
            return true;
        case Action::grant_skin:
            order.terms.what = arguments.string();
            return true;
        case Action::wear_skin:
            if (!arguments.skip_nil()) order.text = arguments.string();
            return true;
        default:
            return false;
    }
}

// False for any other action.
bool read_tamed_order(Order& order, ScriptArguments& arguments) {
    switch (order.action) {
        case Action::talk:
            return true;
        case Action::capture:
            order.items.push_back(read_item(arguments));
            if (!arguments.skip_nil()) order.text = arguments.string();
            if (!arguments.skip_nil()) order.target = static_cast<Vid>(arguments.integer(1, kUint32Max));
            return true;
        case Action::christen:
            order.text = arguments.string();
            break;
        case Action::petskill:
            if (!arguments.skip_nil()) order.text = arguments.string();
            if (!arguments.skip_nil()) order.text += " " + arguments.string();
            break;
        case Action::lower_level:
            order.terms.level = arguments.integer(1, kLevelMax);
            break;
        case Action::undress:
            break;
        default:
            return false;
    }
    order.pet = read_pet(arguments);
    return true;
}

Order read_order_named(const std::string& name, const Rules* rules, ScriptArguments& arguments) {
    Action action = Action::list;
    parse_choice(name, action);
    if (action == Action::talk) throw std::invalid_argument("talk has no preview and no price");
    return read_order(action, rules, arguments);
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
        case Action::grant:
        case Action::adopt:
            order.terms.what = arguments.string();
            if (!arguments.skip_nil()) order.text = arguments.string();
            break;
        case Action::give_exp:
            order.terms.exp = arguments.integer(1, kExpMax);
            order.pet = read_pet(arguments);
            break;
        default:
            if (!read_companion_order(order, arguments) && !read_tamed_order(order, arguments)) {
                arguments.refuse_previous("the name of an action");
            }
    }
    arguments.expect_end();
    return order;
}

Order read_named_order(const Rules* rules, ScriptArguments& arguments) {
    const std::string name = arguments.string();
    return name == "pay" ? read_paid_order(rules, arguments) : read_order_named(name, rules, arguments);
}

Order read_paid_order(const Rules* rules, ScriptArguments& arguments) {
    const std::int64_t yang = arguments.integer(0, kYangMax);
    std::vector<ItemCount> items;
    if (!arguments.skip_nil()) {
        arguments.read_list([&](ScriptArguments& element) {
            if (items.size() == kMaterialsMax) {
                throw std::invalid_argument("a price has at most " + std::to_string(kMaterialsMax) + " items");
            }
            items.push_back(read_price_item(rules, element));
        });
    }
    Order order = read_order_named(arguments.string(), rules, arguments);
    if (is_free(order.action)) throw std::invalid_argument("summon and dismiss cannot have a price");
    order.terms.yang = yang;
    order.terms.items = std::move(items);
    return order;
}

}  // namespace m2pets
