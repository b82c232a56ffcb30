// Unix time, which a throwaway server lets the console move on.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <utility>

#include "common/limits.h"

namespace m2pets {

constexpr const char* kClockOffsetFile = "clock_offset_s";

class GameClock {
public:
    // With an empty path the clock is never moved.
    explicit GameClock(std::filesystem::path offset_file) : offset_file_(std::move(offset_file)) { reread(); }

    std::int64_t now_ms() const {
        const auto now = std::chrono::system_clock::now().time_since_epoch();
        return std::chrono::duration_cast<std::chrono::milliseconds>(now).count() + skipped_ms();
    }
    std::int64_t skipped_ms() const { return offset_s_ * 1000; }

    // True if the clock has moved. A missing or half-written file leaves it as it is.
    bool reread() {
        std::int64_t offset_s = 0;
        if (offset_file_.empty() || !(std::ifstream(offset_file_) >> offset_s)) return false;
        return offset_s >= 0 && offset_s <= kOffsetMaxS && std::exchange(offset_s_, offset_s) != offset_s;
    }

private:
    static constexpr std::int64_t kOffsetMaxS = 1000 * kDaysMax * kDayS;

    std::filesystem::path offset_file_;
    std::int64_t offset_s_ = 0;
};

}  // namespace m2pets
