// The switch of the planted faults. Only the copies that plant.py makes include it.
#pragma once

#include <cstdlib>
#include <string_view>

inline bool is_planted(std::string_view fault) {
    static const char* const chosen = std::getenv("M2PETS_PLANTED");
    return chosen != nullptr && fault == chosen;
}
