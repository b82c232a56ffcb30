// Pet events on their way to quests. Each reaches them as a named timer, which every host can raise.
#pragma once

#include <deque>
#include <map>
#include <string>

#include "game/pets/host.h"

namespace m2pets {

constexpr std::size_t kWaitingEventsMax = 1000;  // for one character

struct ScriptEvent {
    PetEvent kind;
    PetId pet;
    std::int64_t value;
};

// "growthpet_level", for `when growthpet_level.timer`.
std::string timer_name(PetEvent kind);

// The one whose handlers are running, or null.
const ScriptEvent* current_script_event();

class EventListener {
public:
    virtual ~EventListener() = default;

    // False while a dialogue waits or the quest flags are not loaded, since a host drops events then.
    virtual bool can_hear(CharacterId character) = 0;
    virtual void raise_timer(CharacterId character, const std::string& name) = 0;
};

class ScriptEvents {
public:
    // Safe inside a call of the module. False if too many are waiting, and then this one is dropped.
    bool add(CharacterId character, const ScriptEvent& event);

    // Never inside a call of the module or a script. What the handlers cause waits for the next call.
    void deliver(EventListener& listener);
    // The same for one who is leaving. What he cannot hear now is forgotten.
    void deliver_last(CharacterId character, EventListener& listener);

private:
    void deliver_to(CharacterId character, EventListener& listener);

    std::map<CharacterId, std::deque<ScriptEvent>> waiting_;  // none is empty
};

}  // namespace m2pets
