#include "game/pets/db_link.h"

#include "game/pets/module.h"

namespace m2pets {
namespace {
// Waits are counted in pulses, because the host's clock may jump.
constexpr int kPingEveryPulses = kPulsesPerSecond;
constexpr int kGiveUpAfterPulses = 6 * kPulsesPerSecond;
}  // namespace

DbLink::DbLink(Host& host, std::string process_name) : host_(host) { hello_.process = std::move(process_name); }

void DbLink::opened(const Holding& holding) {
    while (hello_.boot_id == 0) hello_.boot_id = host_.random();
    hello_.now_s = host_.now_ms() / 1000;
    hello_.outage_s = outage_pulses_ / kPulsesPerSecond;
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
    outage_pulses_ = 0;
    past_outages_s_ = pong.outage_total_s;
    downtimes_ = pong.downtimes;
}

bool DbLink::pulse(std::uint32_t pets_out) {
    if (!up_) ++outage_pulses_;
    if (!open_) return true;
    if (++open_pulses_ % kPingEveryPulses == 0) ping(pets_out);
    return ++silent_pulses_ < kGiveUpAfterPulses;
}

void DbLink::ping(std::uint32_t pets_out) {
    ping_.pets_out = pets_out;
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

bool DbLink::is_quiet() const { return silent_pulses_ >= kPingEveryPulses + kPulsesPerSecond / 2; }

std::int64_t DbLink::outage_total_s() const { return past_outages_s_ + outage_pulses_ / kPulsesPerSecond; }

}  // namespace m2pets
