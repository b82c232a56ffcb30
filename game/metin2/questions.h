// Every click, drag and typed command goes through here. One that would waste most of an item, destroy something dear
// or cost Yang is first put to the player as a question, which `/mypet yes` answers.
#pragma once

#include "game/metin2/player_chat.h"

namespace m2pets {

// Either way, an earlier question is void.
void order_or_ask(const PlayerChat& chat, const Order& order);

// Asks again if the order would now cost more, or give less, than the player was told.
void answer_yes(const PlayerChat& chat);

}  // namespace m2pets
