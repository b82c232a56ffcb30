// Trade: one character offers, the other accepts. Both steps check everything.
#pragma once

#include "game/standalone/scene.h"

namespace m2pets {

Result offer_trade(Scene& scene, const Rules* rules, Character& giver, const OfferTrade& offer);
Result accept_trade(Scene& scene, const Rules* rules, Character& taker, const AcceptTrade& accept);

// Those that he made, and those made to him.
void end_trades(Scene& scene, Character& character);

}  // namespace m2pets
