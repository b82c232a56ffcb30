// The SQL for characters. Each function may be run again after a failure whose outcome is unknown.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/standalone/bodies.h"

namespace m2pets {

class Mysql;

struct Account {
    CharacterId id = 0;
    std::string password_hash;
};

std::optional<Account> read_account(Mysql& mysql, const std::string& name);
// Does nothing if the name is taken.
void add_account(Mysql& mysql, const Login& login, const std::string& password_hash, bool is_gm);
void grant_gm(Mysql& mysql, CharacterId id);

// A channel's connection holds a named lock. That shows others that it lives, and makes its next connection wait
// until the last statement of this one is over. Throws if the lock is still taken.
void announce_channel(Mysql& mysql, std::uint16_t channel);

// Empty while another channel holds him. With `from_the_dead`, a channel without its lock does not count.
std::optional<SavedCharacter> claim_character(Mysql& mysql, std::uint16_t channel, CharacterId id, bool from_the_dead);
void release_character(Mysql& mysql, std::uint16_t channel, CharacterId id);
void release_all_characters(Mysql& mysql, std::uint16_t channel);

// All or none. False if the channel no longer holds one of them.
bool save_characters(Mysql& mysql, std::uint16_t channel, const std::vector<SavedCharacter>& saves);
Marks read_marks(Mysql& mysql, CharacterId id);

}  // namespace m2pets
