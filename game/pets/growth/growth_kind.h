#pragma once

#include "game/pets/kind.h"

namespace m2pets {

const Kind& growth_kind();

}  // namespace m2pets
