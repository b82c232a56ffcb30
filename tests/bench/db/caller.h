// A game process's end of the link with no module behind it, so that the db process sets the pace.
#pragma once

#include <functional>
#include <memory>

#include "common/link_messages.h"
#include "runtime/config.h"

namespace m2pets {

class Caller {
public:
    // Returns once it has been greeted and has the rules.
    explicit Caller(const Config& config);
    ~Caller();
    Caller(const Caller&) = delete;
    Caller& operator=(const Caller&) = delete;

    template <class Message>
    void send(const Message& message) {
        send_bytes(GameMessages::encode(message));
    }
    // Hands answers to the three handlers meanwhile. Throws if the link is lost.
    void run_until(const std::function<bool()>& is_done);

    std::function<void(Granted&)> on_granted;
    std::function<void(const Begun&)> on_begun;
    std::function<void(const Saved&)> on_saved;

private:
    struct State;

    void send_bytes(const std::string& message);

    std::unique_ptr<State> state_;
};

}  // namespace m2pets
