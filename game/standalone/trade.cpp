#include "game/standalone/trade.h"

#include "game/standalone/item_kinds.h"
#include "game/standalone/results.h"

namespace m2pets {
namespace {

// Both bags as the trade would leave them.
struct Exchange {
    Inventory givers;
    Inventory takers;
    std::vector<BagItem> moved;
};

Result move_item(const Offer& offer, const Rules* rules, Exchange& exchange) {
    const Stack* stack = offer.window == 0 ? exchange.givers.at(offer.cell) : nullptr;
    if (stack == nullptr || stack->vnum != offer.vnum || stack->count < offer.count) return refuse_missing_item();
    const ItemKind kind = kind_of(*stack, rules);
    if (!kind.tradeable) return refusal("not_tradeable", "That item cannot be traded. A pet needs a Transport Box.");
    if (stack->locked) return refuse_locked_item();
    Stack pieces = *stack;
    pieces.count = offer.count;
    if (!exchange.takers.add(pieces, kind.stack_max)) return refusal("bag_full", "The receiver's bag is full.");
    exchange.givers.take(pieces.id, pieces.count);
    exchange.moved.push_back(view_of(pieces, rules));
    return success();
}

Result plan_trade(Scene& scene, const Rules* rules, const Character& giver, const TradeOffer& offer,
                  Exchange& exchange) {
    const Character& taker = scene.characters.at(offer.to);
    if (giver.hp == 0 || taker.hp == 0) return refusal("dead", "The dead cannot trade.");
    if (!scene.outside.can_save()) return refuse_storage_away();
    if (offer.gold > giver.gold) return refusal("not_enough_yang", "The giver has too little Yang.");
    if (offer.gold > kGoldMax - taker.gold) return refusal("too_much_yang", "The receiver cannot carry so much Yang.");
    exchange = {giver.bag, taker.bag, {}};
    for (const Offer& item : offer.items) {
        if (Result moved = move_item(item, rules, exchange); !moved.ok) return moved;
    }
    return success();
}

}  // namespace

Result offer_trade(Scene& scene, const Rules* rules, Character& giver, const OfferTrade& offer) {
    const Character* taker = scene.character_named(offer.to);
    if (taker == nullptr) return refusal("no_such_character", "Nobody of that name is on this channel.");
    if (taker == &giver) return refusal("trade_with_self", "You cannot trade with yourself.");
    const TradeOffer terms{taker->id, offer.items, offer.gold};
    Exchange exchange;
    if (Result planned = plan_trade(scene, rules, giver, terms, exchange); !planned.ok) return planned;
    giver.trade = terms;
    scene.tell(*taker, TradeOffered{giver.look.name, exchange.moved, terms.gold});
    return success();
}

Result accept_trade(Scene& scene, const Rules* rules, Character& taker, const AcceptTrade& accept) {
    Character* giver = scene.character_named(accept.giver);
    if (giver == nullptr || !giver->trade || giver->trade->to != taker.id) {
        return refusal("no_offer", "Nobody of that name has made you an offer.");
    }
    const TradeOffer terms = *giver->trade;
    giver->trade.reset();
    Exchange exchange;
    if (Result planned = plan_trade(scene, rules, *giver, terms, exchange); !planned.ok) return planned;

    giver->bag = exchange.givers;
    giver->gold -= terms.gold;
    giver->note_belongings_change();
    taker.bag = exchange.takers;
    taker.gold += terms.gold;
    taker.note_belongings_change();
    scene.outside.save_soon();
    scene.show_self(*giver, rules);
    return success();
}

void end_trades(Scene& scene, Character& character) {
    character.trade.reset();
    for (auto& [id, other] : scene.characters) {
        if (other.trade && other.trade->to == character.id) other.trade.reset();
    }
}

}  // namespace m2pets
