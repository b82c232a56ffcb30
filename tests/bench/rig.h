// What the benchmarks of the module stand on: one channel, linked to a db in memory.
#pragma once

#include <utility>

#include "tests/support/allocations/count.h"
#include "tests/support/fake_host.h"
#include "tests/support/memory_db.h"
#include "tests/support/shipped_rules.h"

namespace m2pets {

// Counts what goes to the clients, and keeps none of it.
struct CountingHost : FakeHost {
    static constexpr std::int64_t kEnvelopeBytes = 3;

    void send_to_client(CharacterId, const std::string& message) override {
        client_bytes += kEnvelopeBytes + static_cast<std::int64_t>(message.size());
    }
    std::int64_t client_bytes = 0;
};

template <class BenchHost>
class Rig {
public:
    Rig() {
        host_.module = &module_;
        host_.db_wire = [this](const std::string& message) {
            const std::size_t before = allocations;
            db_.receive(link_, message);
            allocations = before;  // those are the test double's
        };
        db_.connect(module_, link_);
    }

    std::int64_t take_client_bytes() { return std::exchange(host_.client_bytes, 0); }

protected:
    // Characters 1 to `count` log in. Then each gives the GM commands that `lines_of` has for him, as many for each.
    template <class Lines>
    void enter(CharacterId count, Lines lines_of) {
        const auto for_everyone = [&](auto act) {
            for (CharacterId id = 1; id <= count; ++id) act(id);
            settle();
        };
        for_everyone([&](CharacterId id) {
            module_.character_entered(id);
            module_.client_message(id, ClientMessages::encode(ClientHello()));
        });
        for (std::size_t line = 0; line < lines_of(1).size(); ++line) {
            for_everyone([&](CharacterId id) { module_.gm_command(id, lines_of(id)[line]); });
        }
        for_everyone([&](CharacterId id) { module_.flush(id); });
    }

    void settle() {
        db_.deliver();
        while (host_.answer_mark_reads()) db_.deliver();
    }

    MemoryDb db_{shipped_rules()};
    BenchHost host_;
    Module module_{host_, "channel-1"};

private:
    LinkId link_ = 0;
};

}  // namespace m2pets
