#include "game/pets/lua/script_events.h"

namespace m2pets {
namespace {

const ScriptEvent* current_event = nullptr;

struct CurrentEvent {
    explicit CurrentEvent(const ScriptEvent& event) { current_event = &event; }
    ~CurrentEvent() { current_event = nullptr; }
};

}  // namespace

std::string timer_name(PetEvent kind) { return std::string("growthpet_") + name_of(kind); }

const ScriptEvent* current_script_event() { return current_event; }

bool ScriptEvents::add(CharacterId character, const ScriptEvent& event) {
    std::deque<ScriptEvent>& events = waiting_[character];
    if (events.size() == kWaitingEventsMax) return false;
    events.push_back(event);
    return true;
}

// A handler may add events or make a character leave, so no iterator is kept across one.
void ScriptEvents::deliver(EventListener& listener) {
    for (auto next = waiting_.begin(); next != waiting_.end();) {
        const CharacterId character = next->first;
        deliver_to(character, listener);
        next = waiting_.upper_bound(character);
    }
}

void ScriptEvents::deliver_last(CharacterId character, EventListener& listener) {
    if (waiting_.count(character) != 0 && current_event == nullptr) deliver_to(character, listener);
    waiting_.erase(character);
}

void ScriptEvents::deliver_to(CharacterId character, EventListener& listener) {
    for (std::size_t left = waiting_.at(character).size(); left > 0; --left) {
        const auto found = waiting_.find(character);
        if (found == waiting_.end() || !listener.can_hear(character)) return;
        const ScriptEvent event = found->second.front();
        found->second.pop_front();
        if (found->second.empty()) waiting_.erase(found);
        const CurrentEvent current(event);
        listener.raise_timer(character, timer_name(event.kind));
    }
}

}  // namespace m2pets
