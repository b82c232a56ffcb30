// The real db logic on a MemoryStore, linked to Modules through queues.
#pragma once

#include <deque>
#include <memory>
#include <stdexcept>

#include "db/service/service.h"
#include "game/pets/module.h"
#include "tests/support/memory_store.h"

namespace m2pets {

class MemoryDb : private Links {
public:
    explicit MemoryDb(const Rules& rules);

    // The host passes what the module sends to `receive`, with the id that `link` is set to here.
    void connect(Module& module, LinkId& link);
    void receive(LinkId link, const std::string& message) { to_db_.push_back({link, message}); }
    // Whatever is on its way in either direction is lost. The module is not told.
    void cut(LinkId link);

    // Moves the messages that are waiting now one step on. Says whether there were any.
    bool step();
    // Until nothing is left to deliver.
    void deliver();
    void tick(std::int64_t elapsed_ms);
    // A kill and a new start. Every module is told that its link has closed.
    void restart();

    MemoryStore store;
    std::int64_t date_ms = 1800000000000;
    Rules rules_on_disk;                // what a reload finds,
    std::vector<std::string> mistakes;  // unless there are any of these

private:
    struct Message {
        LinkId link;
        std::string bytes;
    };

    void send(LinkId link, const std::string& message) override { to_games_.push_back({link, message}); }
    void close(LinkId link, const std::string& reason) override;
    void log_error(const std::string& line) override { throw std::logic_error(line); }

    Rulebook rulebook_;
    std::unique_ptr<Service> service_;
    std::map<LinkId, Module*> modules_;
    std::deque<Message> to_db_;
    std::deque<Message> to_games_;
    std::map<LinkId, Module*> to_tell_of_closing_;
    LinkId last_link_ = 0;
    std::int64_t now_ms_ = 0;
};

}  // namespace m2pets
