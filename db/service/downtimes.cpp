#include "db/service/downtimes.h"

namespace m2pets {
namespace {

// What is left of `wanted` outside every outage and every earlier downtime.
std::vector<Downtime> parts_not_spared(Downtime wanted, std::vector<Stretch> spared,
                                       const std::vector<Downtime>& earlier) {
    for (const Downtime& given : earlier) spared.push_back({given.from_s, given.to_s});
    std::sort(spared.begin(), spared.end(),
              [](const Stretch& left, const Stretch& right) { return left.from_s < right.from_s; });
    std::vector<Downtime> parts;
    for (const Stretch& given : spared) {
        Downtime before = wanted;
        before.to_s = std::min(wanted.to_s, given.from_s);
        if (before.from_s < before.to_s) parts.push_back(before);
        wanted.from_s = std::max(wanted.from_s, given.to_s);
    }
    if (wanted.from_s < wanted.to_s) parts.push_back(wanted);
    return parts;
}

}  // namespace

Downtimes::Downtimes(Cache& cache, const Opening& opening) : cache_(cache), outages_(opening.outages) {
    for (const Downtime& downtime : opening.downtimes) add(downtime);
}

// Each game process reports the part that it saw, in any order.
void Downtimes::count_outage(std::int64_t now_s, std::int64_t seconds) {
    for (const Downtime& part : parts_not_spared({now_s - seconds, now_s}, outages_, given_)) {
        auto outage =
            std::find_if(outages_.begin(), outages_.end(), [&](const Stretch& one) { return one.to_s >= part.from_s; });
        if (outage == outages_.end() || outage->to_s != part.from_s) outage = outages_.insert(outage, {part.from_s});
        outage->to_s = part.to_s;
        cache_.change_totals().outage_total_s += part.to_s - part.from_s;
        cache_.add_outage(*outage);
    }
}

std::optional<std::int64_t> Downtimes::give(Downtime wanted, const Author& author) {
    wanted.outage_total_s = cache_.totals().outage_total_s;
    const std::vector<Downtime> parts = parts_not_spared(wanted, outages_, given_);
    if (given_.size() + parts.size() > kDowntimesMax) return std::nullopt;
    std::int64_t given_s = 0;
    for (const Downtime& part : parts) {
        add(part);
        cache_.add(GivenDowntime{static_cast<std::int64_t>(given_.size()), part, author});
        given_s += part.to_s - part.from_s;
    }
    return given_s;
}

std::int64_t Downtimes::uptime_of(std::int64_t at_s) const {
    std::int64_t total_then_s = cache_.totals().outage_total_s;
    for (const Stretch& outage : outages_) {
        total_then_s -= std::max<std::int64_t>(0, outage.to_s - std::max(outage.from_s, at_s));
    }
    return uptime_at(at_s, total_then_s);
}

void Downtimes::add(Downtime downtime) {
    given_.push_back(downtime);
    downtime.from_s = uptime_of(downtime.from_s);
    downtime.to_s = uptime_of(downtime.to_s);
    in_uptime_.push_back(downtime);
}

}  // namespace m2pets
