#include "game/pets/goods.h"

namespace m2pets {

bool plan_buy(Planner& planner, const Request& request) {
    if (request.items.size() != 1) return planner.refuse(text::bad_request());
    const Offer& wanted = request.items.front();
    const ItemRule* rule = planner.rules.item(wanted.vnum);
    if (rule == nullptr || rule->shop_yang == 0) return planner.refuse(text::not_for_sale(wanted.vnum));
    if (wanted.count > rule->stack_max) {
        return planner.refuse(text::value_out_of_range(std::string("count"), 1, rule->stack_max));
    }
    planner.charge(rule->shop_yang * wanted.count);
    planner.give(rule->vnum, wanted.count);
    return planner.accept(text::received(rule->vnum, wanted.count));
}

bool plan_open(Planner& planner, const Request&, const ItemRule& chest) {
    const std::size_t index =
        planner.dice().pick(chest.contents, [](const ChestContent& content) { return content.weight; });
    const ItemCount& prize = chest.contents[index].item;
    planner.give(prize.vnum, prize.count);
    return planner.accept(text::received(prize.vnum, prize.count));
}

}  // namespace m2pets
