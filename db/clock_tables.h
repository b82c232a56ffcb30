// The tables of the pet clock.
#pragma once

#include "db/row_writer.h"
#include "db/service/batch.h"
#include "runtime/mysql.h"

namespace m2pets {

StoredClock read_clock(Mysql& mysql);
void write_clock(RowWriter& rows, const ClockChanges& changes);

}  // namespace m2pets
