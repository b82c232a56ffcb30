// A request as scripts and GMs put it: by names and keys, where a client points at bag cells.
#pragma once

#include <string>
#include <vector>

#include "common/client_messages.h"

namespace m2pets {

struct Wanted {
    std::string what;  // an item's key or vnum; for `feed`, also a pet's name
    std::uint32_t count = 1;
    std::uint32_t item_id = 0;  // from that stack alone; 0 for any
};

// Actions take what a Request takes. `buy` takes one item, which need not be in the bag. For scripts alone:
//
//   earn_token, hand_back    nothing
//   adopt                    terms.what: a companion's species; text: its name, or empty for the species'
//   grant                    the same for a pet of any kind, with no egg, token or price
//   grant_skin               terms.what
//   give_exp                 pet; terms.exp
//   lower_level              pet; terms.level
struct Order {
    Action action = Action::list;
    bool preview = false;
    std::string pet;  // a name, or "#" and an id; empty for the summoned pet
    std::vector<Wanted> items;
    std::string skill;  // for `upgrade`, and for `use` of a Revertus: a skill's key, or a slot from 1
    std::string text;
    Terms terms = Terms();
    std::uint32_t target = 0;
};

// `ok` means that the order passed every check. A paid one is then under way, and the player is told how it ends.
struct Outcome {
    bool ok = false;
    Notice notice;
    Preview preview;
};

}  // namespace m2pets
