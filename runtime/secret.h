// Randomness, and keys that are made at first start.
#pragma once

#include <filesystem>
#include <string>

namespace m2pets {

std::string random_bytes(std::size_t size);

// The 32 bytes that `file` holds as hex.
std::string load_key(const std::filesystem::path& file);
// For a server. A missing file is made, for its owner's eyes only; processes may race.
std::string load_or_make_key(const std::filesystem::path& file);

}  // namespace m2pets
