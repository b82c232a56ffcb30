// The pet clock, as rules are given it.
#pragma once

#include <cstdint>
#include <vector>

#include "common/pet_time.h"

namespace m2pets {

struct Moment {
    std::int64_t now_s = 0;
    std::int64_t life_s = 0;
    std::int64_t now_ms = 0;
    const std::vector<Downtime>* downtimes = nullptr;
    bool is_linked = true;  // or else nothing can be paid for
};

// A span of the pet clock's time.
struct Span {
    std::int64_t from_ms = 0;
    std::int64_t until_ms = 0;

    bool covers(std::int64_t now_ms) const { return now_ms >= from_ms && now_ms < until_ms; }
};

inline Span span_from(std::int64_t now_ms, std::int64_t length_ms) {
    Span span;
    span.from_ms = now_ms;
    span.until_ms = now_ms + length_ms;
    return span;
}

}  // namespace m2pets
