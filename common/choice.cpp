#include "common/choice.h"

#include <sstream>

namespace m2pets {

std::vector<std::string> split_names(const char* comma_separated) {
    std::vector<std::string> names;
    std::istringstream text(comma_separated);
    for (std::string name; std::getline(text >> std::ws, name, ',');) names.push_back(name);
    return names;
}

}  // namespace m2pets
