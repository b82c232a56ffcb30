#pragma once

#include "game/pets/kind.h"

namespace m2pets {

const Kind& tamed_kind();

}  // namespace m2pets
