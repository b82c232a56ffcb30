// One game process: the real Module on a FakeHost, linked to a MemoryDb.
#pragma once

#include "tests/support/fake_host.h"
#include "tests/support/memory_db.h"

namespace m2pets {

class Channel {
public:
    explicit Channel(MemoryDb& db, std::string name = "channel-1");
    ~Channel() { db_.cut(link_); }
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;

    Module& module() { return *module_; }

    // Makes the character if he is new, and has his client say hello.
    FakeCharacter& enter(CharacterId character);
    void leave(CharacterId character);
    // Until no message and no read of marks is waiting.
    void settle();
    // The clock moves on with them.
    void pulse(int pulses = 1);

    void connect();
    void disconnect();
    // A kill and a new start, with nobody online. The characters keep their bags, Yang and marks.
    void restart();

    FakeHost host;

private:
    MemoryDb& db_;
    std::string name_;
    LinkId link_ = 0;
    std::unique_ptr<Module> module_;
};

}  // namespace m2pets
