// What a real server calls. Each hook is one line; the comment above it says where the line goes.
//
// Five files get hooks, and each includes this header after its last unconditional include at the top. Arguments are
// the host function's own parameters, whatever they are called there. Every hook is safe before the first pulse,
// after `stop`, on the auth server and without a config file: it then does nothing and leaves all to the host.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

class CHARACTER;
class CItem;
class CPacketInfo;
class DESC;

namespace m2pets {
namespace hooks {

// main.cpp, heartbeat, at entry. The first call starts the module.
//     m2pets::hooks::pulse();
void pulse();

// main.cpp, main, after the statement that calls the character manager's GracefulShutdown.
//     m2pets::hooks::stop();
void stop();

// packet_info.cpp, CPacketInfoCG::CPacketInfoCG, at entry.
//     m2pets::hooks::register_envelope(*this);
void register_envelope(CPacketInfo& packets);

// input_main.cpp, CInputMain::Analyze and CInputDead::Analyze, at entry.
//     if (m2pets::hooks::envelope(d, bHeader, c_pData)) return 0;
bool envelope(DESC* connection, unsigned header, const char* packet);

// input_main.cpp, CInputMain::Chat, at entry. It turns `@petskill` into a command.
//     m2pets::hooks::chat(data, uiBytes);
void chat(const char* packet, std::size_t bytes);

// input_main.cpp, CInputMain::Chat, before the statement that calls interpret_command, which becomes its body.
// It takes the first two arguments of that call.
//     if (!m2pets::hooks::command(ch, buf + 1))
bool command(CHARACTER* character, const char* line_after_slash);

// input_main.cpp, CInputMain::ItemUse, at entry.
//     if (m2pets::hooks::item_use(ch, data)) return;
bool item_use(CHARACTER* character, const char* packet);

// input_main.cpp, CInputMain::ItemToItem, at entry.
//     if (m2pets::hooks::item_to_item(ch, pcData)) return;
bool item_to_item(CHARACTER* character, const char* packet);

// input_main.cpp, CInputMain::UseSkill, at entry.
//     m2pets::hooks::use_skill();
void use_skill();

// char.cpp, CHARACTER::PointChange, at entry.
//     m2pets::hooks::point_change(this, type, amount);
void point_change(CHARACTER* character, int point, std::int64_t amount);

// char.cpp, CHARACTER::ComputePoints, after the statement that calls SetMaxStamina.
//     m2pets::hooks::compute_points(this);
void compute_points(CHARACTER* character);

// char.cpp, CHARACTER::Disconnect, at entry.
//     m2pets::hooks::disconnect(this);
void disconnect(CHARACTER* character);

// char_battle.cpp, every definition of GiveExp, before the statement `to->PointChange(POINT_EXP, iExp, ...)`.
// It takes that statement's character and amount.
//     m2pets::hooks::give_exp(to, iExp);
void give_exp(CHARACTER* character, std::int64_t exp);

// char_battle.cpp, CHARACTER::Attack, at entry.
//     if (m2pets::hooks::attacks_pet(this, pkVictim)) return true;
bool attacks_pet(CHARACTER* attacker, CHARACTER* victim);

// No hook, but the next one's work.
bool weigh_damage(CHARACTER* victim, CHARACTER* attacker, std::int64_t& damage, int type);

// char_battle.cpp, CHARACTER::Damage, at entry. It may change `dam`, whose type differs between trees.
//     if (m2pets::hooks::blocks_damage(this, pAttacker, dam, type)) return false;
template <class Amount, class Type>
bool blocks_damage(CHARACTER* victim, CHARACTER* attacker, Amount& damage, Type type) {
    std::int64_t weighed = damage;
    const bool is_blocked = weigh_damage(victim, attacker, weighed, static_cast<int>(type));
    damage = static_cast<Amount>(weighed);
    return is_blocked;
}

// char_battle.cpp, CHARACTER::Damage, before the statement `PointChange(POINT_HP, -dam, ...)`, whose amount it takes.
//     m2pets::hooks::wound(this, pAttacker, -dam);
void wound(CHARACTER* victim, CHARACTER* attacker, std::int64_t hp_change);

// char_battle.cpp, CHARACTER::Reward, before the `if` that calls CreateDropItem, whose arguments it takes.
//     m2pets::hooks::drops(this, pkAttacker, s_vec_item);
void drops(CHARACTER* monster, CHARACTER* killer, std::vector<CItem*>& items);

// char_battle.cpp, CHARACTER::Dead, at entry.
//     m2pets::hooks::dead(this);
void dead(CHARACTER* character);

}  // namespace hooks
}  // namespace m2pets
