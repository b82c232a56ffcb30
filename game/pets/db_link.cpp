#include "game/pets/db_link.h"

#include <algorithm>

#include "game/pets/module.h"

namespace m2pets {
namespace {
constexpr std::int64_t kPulseMs = 1000 / kPulsesPerSecond;
// Late pulses come in bursts. With this margin, they cannot carry the time past the db process's.
constexpr std::int64_t kTimeMarginMs = 5 * kPulseMs;
constexpr int kPingEveryPulses = kPulsesPerSecond;
constexpr int kGiveUpAfterPulses = 6 * kPulsesPerSecond;
}  // namespace

DbLink::DbLink(Host& host, std::string process_name) : host_(host) { hello_.process = std::move(process_name); }

void DbLink::opened(const Holding& holding) {
    while (hello_.boot_id == 0) hello_.boot_id = host_.random();
    hello_.time_ms = time_ms_;
    hello_.life_s = life_s_;
    open_ = true;
    heard();
    send(hello_);
    send(holding);
}

void DbLink::closed() {
    open_ = false;
    up_ = false;
}

void DbLink::take(const Pong& pong) {
    up_ = true;
    time_ms_ = std::max(time_ms_, pong.time_ms - kTimeMarginMs);
    life_s_ = std::max(life_s_, pong.life_s);
    downtimes_ = pong.downtimes;
}

bool DbLink::pulse(std::uint32_t pets_out) {
    time_ms_ += kPulseMs;
    if (!open_) return true;
    if (++open_pulses_ % kPingEveryPulses == 0) ping(pets_out);
    return ++silent_pulses_ < kGiveUpAfterPulses;
}

void DbLink::ping(std::uint32_t pets_out) {
    ping_.pets_out = pets_out;
    ping_.time_ms = time_ms_;
    send(ping_);
    ping_.refusals.clear();
}

void DbLink::count_refusal(const std::string& key) {
    for (RefusalCount& refusal : ping_.refusals) {
        if (refusal.key != key) continue;
        ++refusal.count;
        return;
    }
    if (ping_.refusals.size() == kRefusalKeysMax) return;
    ping_.refusals.emplace_back();
    ping_.refusals.back().key = key;
    ping_.refusals.back().count = 1;
}

void DbLink::log_misfit(const char* field) {
    if (field != nullptr && logged_misfits_.insert(field).second) host_.log(misfit_line(field));
}

bool DbLink::is_quiet() const { return silent_pulses_ >= kPingEveryPulses + kPulsesPerSecond / 2; }

}  // namespace m2pets
