// Salted scrypt. Both calls take tens of milliseconds by design, so keep them off the game thread.
#pragma once

#include <string>

namespace m2pets {

std::string hash_password(const std::string& password);
bool password_matches(const std::string& password, const std::string& stored_hash);

}  // namespace m2pets
