// The SQL of identities and handovers, for MysqlStore.
#pragma once

#include "db/row_writer.h"
#include "db/service/batch.h"
#include "runtime/mysql.h"

namespace m2pets {

void read_identity_totals(Mysql& mysql, Opening& opening);
void read_identities(Mysql& mysql, const std::vector<CharacterQuery>& queries, BatchResult& result);

// Last in the batch's transaction, since a handover moves what the batch has written too.
std::vector<MovedPet> write_identities(Mysql& mysql, RowWriter& rows, const Batch& batch);

// What `m2pets_pet.place` says of it.
std::string place_column(const Pet& pet);

}  // namespace m2pets
