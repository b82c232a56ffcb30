// Linking m2pets_allocations replaces operator new with one that counts.
#pragma once

#include <cstddef>

namespace m2pets {

extern std::size_t allocations;

}  // namespace m2pets
