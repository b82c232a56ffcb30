// Finds in SQL what an errand asks for or names. Every query goes by an index.
#pragma once

#include "db/service/desk.h"
#include "runtime/mysql.h"

namespace m2pets {

Findings look_up(Mysql& mysql, const SupportConfig& config, const Errand& errand);

}  // namespace m2pets
