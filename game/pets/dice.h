// Rolls that follow from a seed alone.
#pragma once

#include <cstdint>
#include <vector>

namespace m2pets {

class Dice {
public:
    explicit Dice(std::uint64_t seed) : state_(seed) {}

    // SplitMix64: neighbouring seeds give unrelated rolls, and every platform gives the same ones.
    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31U);
    }

    std::int64_t between(std::int64_t low, std::int64_t high) {
        return low + static_cast<std::int64_t>(next() % static_cast<std::uint64_t>(high - low + 1));
    }

    bool percent_chance(std::int64_t percent) { return between(0, 99) < percent; }

    // The index of one row, by weight. Some weight must be above zero.
    template <class Row, class Weigh>
    std::size_t pick(const std::vector<Row>& rows, Weigh weigh) {
        std::int64_t total = 0;
        for (const Row& row : rows) total += weigh(row);
        std::int64_t roll = between(0, total - 1);
        std::size_t index = 0;
        while ((roll -= weigh(rows[index])) >= 0) ++index;
        return index;
    }

private:
    std::uint64_t state_;
};

}  // namespace m2pets
