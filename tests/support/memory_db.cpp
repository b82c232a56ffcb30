#include "tests/support/memory_db.h"

#include <utility>

namespace m2pets {

MemoryDb::MemoryDb(const Rules& rules) : rules_on_disk(rules) {
    rulebook_.current.rules = rules;
    rulebook_.reload = [this] {
        if (mistakes.empty()) rulebook_.current.rules = rules_on_disk;
        return mistakes;
    };
    restart();
}

void MemoryDb::connect(Module& module, LinkId& link) {
    link = ++last_link_;
    modules_[link] = &module;
    module.link_opened();
}

void MemoryDb::cut(LinkId link) {
    to_tell_of_closing_.erase(link);  // its module may be gone
    if (modules_.erase(link) != 0) service_->link_closed(link);
}

void MemoryDb::close(LinkId link, const std::string&) {
    if (modules_.count(link) != 0) to_tell_of_closing_[link] = modules_.at(link);
    modules_.erase(link);
}

bool MemoryDb::step() {
    const bool busy = !to_db_.empty() || !to_games_.empty() || !to_tell_of_closing_.empty();
    for (const auto& [link, module] : std::exchange(to_tell_of_closing_, {})) module->link_closed();
    const std::deque<Message> to_db = std::exchange(to_db_, {});
    for (const Message& message : std::exchange(to_games_, {})) {
        if (modules_.count(message.link) != 0) modules_.at(message.link)->link_message(message.bytes);
    }
    for (const Message& message : to_db) {
        if (modules_.count(message.link) != 0) service_->link_message(message.link, message.bytes);
    }
    while (const std::optional<Lookup> lookup = service_->take_lookup()) service_->lookup_done(store.look_up(*lookup));
    while (const std::optional<Batch> batch = service_->take_batch()) {
        store.write(*batch);
        service_->batch_done(store.read(*batch));
    }
    return busy || !to_games_.empty();
}

void MemoryDb::deliver() {
    while (step()) {
    }
}

void MemoryDb::tick(std::int64_t elapsed_ms) {
    date_ms += elapsed_ms;
    service_->tick(now_ms_ += elapsed_ms, date_ms / 1000);
}

void MemoryDb::restart() {
    for (const auto& [link, module] : std::exchange(modules_, {})) module->link_closed();
    service_ = std::make_unique<Service>(store.open(), rulebook_, static_cast<Links&>(*this), now_ms_);
}

}  // namespace m2pets
