// Deletes old journal entries, and with them the pets' history, a few characters at a time.
#pragma once

#include "common/limits.h"
#include "runtime/mysql.h"

namespace m2pets {

// Whatever its age, an entry stays while it is open, while a GM has not dealt with a report about it, and while the
// audit may read it: from a day before its character's last payment on.
class Pruner {
public:
    explicit Pruner(std::int64_t history_days) : keep_s_(history_days * kDayS) {}

    // False once it has been through every character. The next step starts again.
    bool step(Mysql& mysql, std::int64_t now_s);

private:
    std::int64_t keep_s_;
    std::int64_t next_character_ = 0;
};

}  // namespace m2pets
