#include "db/service/processes.h"

namespace m2pets {

void Process::hear(std::int64_t life_s) {
    if (life_s - heard_life_s >= kMissedLifeMinS) missed_life = {heard_life_s, life_s};
    heard_life_s = life_s;
}

Process* Processes::on_link(LinkId link) {
    for (auto& [name, process] : by_name_) {
        if (process.link == link) return &process;
    }
    return nullptr;
}

Process* Processes::named(const std::string& name) {
    const auto found = by_name_.find(name);
    return found != by_name_.end() ? &found->second : nullptr;
}

const Process* Processes::writing(CharacterId character) const {
    for (const auto& [name, process] : by_name_) {
        if (process.granted.count(character) != 0) return &process;
    }
    return nullptr;
}

Process& Processes::join(LinkId link, const Hello& hello) {
    Process joining;
    const Process* earlier = named(hello.process);
    joining.heard_life_s = earlier != nullptr ? earlier->heard_life_s : started_life_s_;
    if (earlier != nullptr) joining.missed_life = earlier->missed_life;
    Process& process = by_name_[hello.process] = joining;
    process.name = hello.process;
    process.boot_id = hello.boot_id;
    process.link = link;
    return process;
}

void Processes::leave(LinkId link, std::int64_t now_ms) {
    Process* process = on_link(link);
    if (process == nullptr) return;
    process->link = 0;
    process->away_since_ms = now_ms;
    process->granted.clear();
    if (is_headless(process->name)) by_name_.erase(by_name_.find(process->name));
}

std::vector<LinkId> Processes::links() const {
    std::vector<LinkId> linked;
    for (const auto& [name, process] : by_name_) {
        if (process.link != 0 && !is_headless(name)) linked.push_back(process.link);
    }
    return linked;
}

bool Processes::still_holds(const CharacterRow& row, std::int64_t waited_ms, std::int64_t now_ms) {
    if (row.holder.empty()) return false;
    const Process* holder = named(row.holder);
    if (holder == nullptr) return now_ms - started_at_ms_ < kLeaseWaitMs && !is_headless(row.holder);
    if (holder->boot_id != row.holder_boot_id) return false;
    if (holder->has_claimed && holder->claimed.count(row.id) == 0) return false;
    return (holder->link != 0 ? waited_ms : now_ms - holder->away_since_ms) < kLeaseWaitMs;
}

Interval Processes::unlinked_life(const std::string& holder, std::int64_t life_s) {
    if (holder.empty() || is_headless(holder)) return {};
    const Process* process = named(holder);
    if (process == nullptr) return {started_life_s_, life_s};
    const Interval silence{process->heard_life_s, life_s};
    return silence.length_s() >= kMissedLifeMinS ? silence : process->missed_life;
}

}  // namespace m2pets
