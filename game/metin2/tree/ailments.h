// A player's HP, SP and bad affects.
#pragma once

#include <vector>

#include "game/metin2/tree/monsters.h"

namespace m2pets {
namespace tree {

inline Health health_of_player(LPCHARACTER player) {
    Health state;
    if (player == nullptr || is_falling(player)) return state;
    state.hp = player->GetHP();
    state.max_hp = player->GetMaxHP();
    state.sp = player->GetSP();
    state.max_sp = player->GetMaxSP();
    state.is_hidden = is_hidden(*player);
    const bool bleeds = bleeding_flag(0) >= 0 && player->IsAffectFlag(bleeding_flag(0));
    state.has_bad_status = bleeds || player->IsAffectFlag(AFF_SLOW) || player->IsAffectFlag(AFF_POISON);
    // Only what `cure_ailment` can end.
    if (player->FindAffect(AFFECT_STUN) != nullptr) state.ailments.add(Ailment::stun);
    if (player->FindAffect(AFFECT_SLOW) != nullptr) state.ailments.add(Ailment::slow);
    if (player->FindAffect(AFFECT_POISON) != nullptr) state.ailments.add(Ailment::poison);
    if (player->FindAffect(AFFECT_FIRE) != nullptr) state.ailments.add(Ailment::burn);
    if (bleeds) state.ailments.add(Ailment::bleeding);
    return state;
}

inline void cure_ailment(CHARACTER& player, Ailment ailment) {
    if (ailment == Ailment::stun) player.RemoveAffect(AFFECT_STUN);
    if (ailment == Ailment::slow) player.RemoveAffect(AFFECT_SLOW);
    if (ailment == Ailment::poison) player.RemovePoison();
    if (ailment == Ailment::burn) player.RemoveFire();
    if (ailment == Ailment::bleeding) stop_bleeding(player, 0);
}

// Cures wait for the pulse. Damage can ask for one from inside the host's poison, fire or bleeding event, and the host
// writes to freed memory when an event is cancelled while it runs.
class Cures {
public:
    void add(CharacterId player, Ailment ailment) { waiting_.push_back(Cure{player, ailment, false}); }
    void add_all(CharacterId player) { waiting_.push_back(Cure{player, Ailment::none, true}); }

    void pulse() {
        std::vector<Cure> due;
        due.swap(waiting_);
        for (const Cure& cure : due) {
            LPCHARACTER player = find_player(cure.player);
            if (player == nullptr) continue;
            if (cure.is_of_all) player->RemoveBadAffect();
            cure_ailment(*player, cure.ailment);
        }
    }

private:
    struct Cure {
        CharacterId player;
        Ailment ailment;
        bool is_of_all;
    };

    std::vector<Cure> waiting_;
};

}  // namespace tree
}  // namespace m2pets
