// The MySQL server's settings that no session can change. Mysql pins the others for itself.
#pragma once

#include "db/support/fault.h"

namespace m2pets {

Faults check_server(Mysql& mysql);

}  // namespace m2pets
