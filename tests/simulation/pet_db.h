// m2pets-db as a process that can die: the real Service, over wires that lag and a store that fails.
#pragma once

#include <memory>
#include <set>

#include "db/service/service.h"
#include "tests/simulation/fate.h"
#include "tests/support/memory_store.h"

namespace m2pets {

// One TCP connection. Each end learns of the other's closing only after what was sent before it.
struct Wire {
    struct Packet {
        std::int64_t due_ms = 0;
        std::optional<std::string> message;  // none: the other end has closed
    };
    using Lane = std::deque<Packet>;

    LinkId id = 0;
    Lane to_db;
    Lane to_game;
    std::int64_t frozen_until_ms = 0;  // nothing gets through, and neither end is told

    static void post(Fate& fate, Lane& lane, std::optional<std::string> message);
    std::optional<Packet> take(const Fate& fate, Lane& lane) const;
};

class PetDb : private Links {
public:
    explicit PetDb(Fate& fate);

    // Null while it is not serving.
    std::shared_ptr<Wire> connect();
    void step();
    // The process dies, or loses MySQL, which comes to the same. A commit under way may yet apply.
    void fail(std::int64_t back_at_ms);
    bool is_serving() const { return service_ != nullptr; }
    bool is_busy() const { return batch_.has_value(); }
    ClockHands hands() const { return {service_->clock().pong().time_ms, service_->clock().life_s()}; }

    MemoryStore store;
    std::int64_t stalled_until_ms = 0;
    std::int64_t paused_until_ms = 0;
    std::int64_t clock_offset_ms = 0;
    std::int64_t heard_at_ms = 0;  // from any game process
    int starts = 0;
    int restores = 0;
    std::map<std::pair<CharacterId, std::uint32_t>, std::int64_t> opened_at_ms;  // by character and serial
    // Until then, a constraint that the owner has added refuses some results.
    std::int64_t refuses_rows_until_ms = 0;
    std::int64_t refused_rows = 0;

private:
    struct Peer {
        std::shared_ptr<Wire> wire;
        std::int64_t heard_at_ms = 0;
    };

    void send(LinkId link, const std::string& message) override;
    void close(LinkId link, const std::string& reason) override;
    void log_error(const std::string& line) override { throw Violation(line); }
    void read_wires();
    void commit();
    BatchResult read();

    Fate& fate_;
    Rulebook rulebook_;
    std::unique_ptr<Service> service_;
    std::map<LinkId, Peer> peers_;
    std::optional<Batch> batch_;
    std::set<std::string> refused_;  // intents, encoded
    std::int64_t batch_due_ms_ = 0;
    std::int64_t back_at_ms_ = 0;
    LinkId last_link_ = 0;
};

}  // namespace m2pets
