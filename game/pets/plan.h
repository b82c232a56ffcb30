// Every request first becomes a plan, which changes nothing: a refusal, or a price and the pets afterwards.
#pragma once

#include <vector>

#include "common/client_messages.h"
#include "common/intent.h"
#include "common/texts.h"
#include "game/pets/combat/wild.h"
#include "game/pets/dice.h"
#include "game/pets/growth/life.h"
#include "game/pets/kind.h"
#include "game/pets/tamed/state.h"

namespace m2pets {

// The monster that he means to catch.
struct Prey {
    Vid vid = 0;
    Monster seen;
    const Wild* wild = nullptr;  // null if there is a hindrance
    Notice hindrance;
};

// All that a plan may depend on.
struct Situation {
    const Rules* rules = nullptr;
    Moment moment;
    std::int64_t date_s = 0;  // Unix time, for the journal
    CharacterId character = 0;
    Surroundings around;
    std::int64_t yang = 0;
    std::uint32_t free_cells = 0;
    NameVerdict name_verdict = NameVerdict::banned;  // on the request's text
    std::uint64_t seed = 0;
    std::vector<Item> items;
    std::vector<const Pet*> pets;  // his sealed pets, and those in the boxes that he carries
    PetId out_id = 0;
    Prey prey;

    const Pet* find_pet(PetId id) const;
};

struct Plan {
    bool ok = false;
    Notice notice;
    Intent intent;  // all but the serial
    Preview preview;
    Quarry quarry;
};

inline bool holds(const Item& item, const Pet& pet) { return item.pet_id == pet.id && item.pet_key == pet.key; }

inline bool holds_pets(ItemUse use) { return use == ItemUse::seal || use == ItemUse::box || use == ItemUse::token; }

// The first item that opens the pet: a seal or token for a sealed one, a box for a boxed one.
const Item* find_holder(const std::vector<Item>& items, const Pet& pet, const Rules& rules);

// For a pet that the rules know.
bool lacks_its_holder(const Situation& situation, const Pet& pet);

std::uint32_t count_pieces(const std::vector<Item>& items, Vnum vnum);

// The stack, if it is still as it was before the take.
const Item* find_untaken(const std::vector<Item>& items, const Take& taken);
// All pieces of the given vnum, once the takes and the give are done.
std::uint32_t held_after(const std::vector<Item>& items, const std::vector<Take>& takes, const Give& given);
// A stack that is taken whole frees its cell (F7).
bool has_room_for(const Intent& intent, std::size_t free_cells);

// Builds one plan. A step that fails has recorded its refusal and gives false or null, so a caller just returns.
class Planner {
public:
    Planner(const Situation& given, Action action);

    const Situation& situation;
    const Rules& rules;

    bool refuse(Notice why);
    // The last step: checks the Yang and the room in the bag.
    bool accept(Notice result);
    Plan finish();

    // What is rolled stays out of the preview, or players would preview until they liked it.
    Dice& dice();
    void keep_result_secret() { secret_ = true; }
    Preview& preview() { return plan_.preview; }
    void set_action(Action action) { plan_.intent.action = action; }

    bool is_switched_on(PetKind kind);

    // The plan's copy of a pet, wound to now, whose seal or box is at hand if it needs one.
    Pet* change_any(PetId id);
    // One that an item holds: a growth pet or a tamed one.
    Pet* change_carried(PetId id);
    Pet* change_sealed(PetId id, PetKind kind = PetKind::growth);
    // These two are for growth pets.
    Pet* change_living(PetId id);
    Pet* change_summoned();
    Pet& change_unchecked(const Pet& pet);
    bool has_room_for_a_pet();
    bool has_room_for_an_item();  // after what is taken so far
    void rekey(Pet& pet);
    // The price is taken only if the situation's prey is still within reach.
    void go_for_prey();

    const Item* offered(const Offer& offer);
    // The one item that the request offers, if the rules know it.
    const Item* sole_item(const Request& request);
    bool take(const Item& item, std::uint32_t count);
    bool take_holder(const Pet& before);
    // Exactly these amounts, across the offered stacks or, with no offers, the whole bag.
    bool take_amounts(const std::vector<ItemCount>& amounts, const std::vector<Offer>& offers);
    // Taken at the end, from what the action's own price leaves.
    void add_to_price(const std::vector<ItemCount>& amounts) { added_price_ = amounts; }
    void give_exp(std::int64_t exp) { plan_.intent.exp_gift = plan_.preview.gained = exp; }
    void charge(std::int64_t yang) { plan_.intent.yang += yang; }
    void give(Vnum vnum, std::uint32_t count);
    void give_holder(Vnum vnum);  // for the first pet of the plan

private:
    bool draw(const std::vector<ItemCount>& amounts, std::vector<Item> stacks);

    Plan plan_;
    std::vector<ItemCount> added_price_;
    Dice dice_;
    bool secret_ = false;
};

}  // namespace m2pets
