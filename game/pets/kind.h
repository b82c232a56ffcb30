// What differs between the kinds of pet. Summoning, storing, paying and showing are written once, against this.
#pragma once

#include "common/client_messages.h"
#include "game/pets/host.h"
#include "game/pets/moment.h"

namespace m2pets {

struct Surroundings {
    unsigned owner_level = 1;
    MapRule map;
    bool in_pvp = false;
};

// What a GM can set. Up to `item_exp` they are a growth pet's.
M2PETS_CHOICE(Field, level, stage, type, size, slots, age_s, life_s, max_life_s, mob_exp, item_exp, stamina_s, hp, sp,
              fullness, loyalty)

class Planner;

class Kind {
public:
    virtual ~Kind() = default;

    // These hold for any pet.
    virtual bool is_switched_on(const Rules& rules) const = 0;
    // Otherwise the pet is set aside untouched (F44).
    virtual bool is_known(const Pet& pet, const Rules& rules) const = 0;
    // Fills in its part of `info`, whose `set_aside` is set already.
    virtual void describe(const Pet& pet, const Rules& rules, const Moment& moment, unsigned owner_level,
                          PetInfo& info) const = 0;
    // Brings what runs with time up to `moment`, and has it run on from there. Says whether that must be saved.
    virtual bool wind(Pet& pet, const Rules& rules, const Moment& moment, bool is_out) const = 0;
    // For a pet that comes from storage: it has not been out since it was saved, whatever its record says.
    virtual void rest(Pet& pet, const Rules& rules) const = 0;
    // Keeps in a committed plan's pet what went on in it while the intent was open.
    virtual void carry_over(const Pet& present, Pet& after) const = 0;

    // These need a pet that the rules know.
    virtual Vnum holder_vnum(const Pet& pet, const Rules& rules) const = 0;  // 0 if it needs no item
    virtual Look look(const Pet& pet, const Rules& rules) const = 0;
    virtual void add_exp(Pet& pet, const Rules& rules, std::int64_t exp) const = 0;
    // In a plan's pet. False once it has refused.
    virtual bool set_field(Planner& planner, Pet& pet, Field field, const std::string& value) const = 0;
    // For one that a GM returns to its owner: undoes what would make it leave again.
    virtual void bring_back(Pet&, const Rules&) const {}
    // Whether it has been out for so long since its last winding that a crash would give back too much.
    virtual bool needs_winding(const Pet& pet, const Rules& rules, const Moment& moment) const = 0;
    // Why it is summoned no longer; an empty notice if it still is.
    virtual Notice reason_to_come_in(const Pet& pet, const Rules& rules, const Moment& moment) const = 0;
    // Why it may not come out, or stay out; an empty notice if it may.
    virtual Notice hindrance(const Pet& pet, const Rules& rules, const Moment& moment, const Surroundings& around,
                             bool is_out) const = 0;
};

const Kind& kind_of(PetKind kind);
inline const Kind& kind_of(const Pet& pet) { return kind_of(pet.kind); }

inline bool is_known_to(const Rules& rules, const Pet& pet) { return kind_of(pet).is_known(pet, rules); }
inline bool is_token(const Pet& pet) { return pet.kind == PetKind::companion && pet.species == 0; }
inline bool has_run_away(const Pet& pet) { return pet.kind == PetKind::tamed && pet.tamed.condition.loyalty == 0; }

PetInfo describe(const Pet& pet, const Rules& rules, const Moment& moment, unsigned owner_level, bool is_out);

}  // namespace m2pets
