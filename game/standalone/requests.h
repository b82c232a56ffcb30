// What a character in the world may ask. Login, Logout and Sync belong to the process around it.
#pragma once

#include "game/standalone/world.h"

namespace m2pets {

class Requests {
public:
    Requests(World& world, Character& character) : world_(world), me_(character) {}

    // False if the module refuses the bytes; the connection is then to be closed.
    bool pass_on(const PetToServer& envelope);

    Result serve(const Chat& chat);
    Result serve(const Walk& walk);
    Result serve(const Warp& warp);
    Result serve(const Attack& attack);
    Result serve(const StandUp& stand_up);
    Result serve(const UseItem& use);
    Result serve(const LookAround& look);
    Result serve(const Talk& talk);
    Result serve(const Reply& reply);
    Result serve(const OfferTrade& offer);
    Result serve(const AcceptTrade& accept);
    Result serve(const CancelTrade& cancel);
    Result serve(const Heal& heal);
    Result serve(const PickUp& pick);
    Result serve(const Duel& duel);
    Result serve(const OpenLetter& letter);
    Result serve(const Select& select);

private:
    Result take_patch_line(const PatchLine& line);
    Result pick_pet_skills(const std::string& keys);

    World& world_;
    Character& me_;
};

}  // namespace m2pets
