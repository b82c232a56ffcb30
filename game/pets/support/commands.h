// The GM's commands about anyone's pets: `/pet show 12` and the like. The shell reads its words here too.
#pragma once

#include "game/pets/core.h"

namespace m2pets {

bool is_errand_word(const std::string& word);
// The first word is one of those. Gives the usage line if the rest do not fit it, or an empty notice.
Notice read_errand(const std::vector<std::string>& words, Errand& errand);

// For a GM only. An empty notice if he will be answered.
Notice ask_errand(Core& core, Owner& gm, const std::vector<std::string>& words, ReplyTo reply_to);
void take_errand_answer(Core& core, const ErrandAnswer& answer);
void abandon_errands(Core& core, Owner& gm);

}  // namespace m2pets
