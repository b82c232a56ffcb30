// What the world needs of the process around it. The world itself has no sockets, SQL or clock.
#pragma once

#include <cstdint>
#include <string>

#include "common/limits.h"

namespace m2pets {

class Outside {
public:
    virtual ~Outside() = default;

    virtual std::int64_t now_ms() = 0;
    virtual std::int64_t skipped_ms() = 0;  // the part of that by which the clock was moved on
    virtual std::uint32_t random() = 0;
    virtual void log(const std::string& line) = 0;

    virtual void send_to_client(CharacterId character, const std::string& world_message) = 0;
    virtual void send_to_db(const std::string& message) = 0;
    virtual void close_db_link() = 0;

    // Every save holds all that has changed in the world, in one transaction.
    virtual bool can_save() = 0;
    virtual void save_soon() = 0;
    virtual void read_saved_marks(CharacterId character) = 0;
};

}  // namespace m2pets
