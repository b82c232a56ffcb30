// Salted scrypt. Both calls take tens of milliseconds by design, so keep them off the game thread.
#pragma once

#include <string>

namespace m2pets {

// A throwaway server makes everyone a GM, so its hashes guard nothing, and are cheap enough for hundreds of logins.
std::string hash_password(const std::string& password, bool is_throwaway);
bool password_matches(const std::string& password, const std::string& stored_hash);

}  // namespace m2pets
