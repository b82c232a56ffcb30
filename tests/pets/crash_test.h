// A Game whose requests can be stopped half-way, to crash there.
#pragma once

#include "tests/pets/player.h"

namespace m2pets {

struct CrashTest : PlayTest {
    // The intent is durable, and the game process has not heard so.
    void propose(Request request, Channel* on = nullptr, CharacterId character = kMe) {
        request.serial = ++late_serial;
        (on != nullptr ? *on : channel).module().client_message(character, ClientMessages::encode(request));
        db.step();
    }

    // The host has taken the price, and the marks have not been read back.
    void pay(const Request& request) {
        propose(request);
        db.step();
    }

    void crash_game() {
        channel.restart();
        log_in();
    }

    // Time passes, and the host's SQL answers nothing.
    void pulse_without_marks(int pulses) {
        for (int i = 0; i < pulses; ++i) {
            module().pulse();
            db.tick(1000 / kPulsesPerSecond);
            db.deliver();
            host.mark_reads.clear();
        }
    }

    // As if only the first of the payment's saves had reached the disk.
    void keep_only_begun_mark(const FakeCharacter& before) {
        const std::uint32_t begun = me().marks.begun;
        me() = before;
        me().inbox.clear();
        me().marks.begun = begun;
    }

    const Intent& last_intent(CharacterId character = kMe) const {
        return std::prev(db.store.journal.lower_bound({character + 1, 0}))->second;
    }

    int reports(Trouble trouble) const { return db.store.count_reports(trouble); }

    static Request hatching(const Offer& egg) { return request_to(Action::hatch, 0, {egg}, kAnySlot, "Bobo"); }
    static Request upgrading() { return request_to(Action::upgrade, 0, {}, 0); }

    std::uint32_t late_serial = 1000000;  // above the Player's own, so he must log in again before he asks more
};

}  // namespace m2pets
