// Holds each answer back until everything that it may speak of is durable.
#pragma once

#include <deque>

#include "common/link_messages.h"

namespace m2pets {

using LinkId = std::uint64_t;

// How the service reaches the network. No call may come back into it.
class Links {
public:
    virtual ~Links() = default;
    virtual void send(LinkId link, const std::string& message) = 0;
    virtual void close(LinkId link, const std::string& reason) = 0;
    virtual void log_error(const std::string& line) = 0;
};

class Outbox {
public:
    explicit Outbox(Links& links) : links_(links) {}

    template <class Message>
    void post(LinkId link, const Message& message) {
        held_.push_back({link, {}});
        if (const char* field = DbMessages::append(held_.back().message, message)) links_.log_error(misfit_line(field));
    }

    // Everything posted so far waits for the batch that starts now, and for no later one.
    void batch_started() { waiting_for_batch_ = held_.size(); }
    void batch_done() { send_first(waiting_for_batch_); }
    void send_all() { send_first(held_.size()); }

private:
    struct Held {
        LinkId link;
        std::string message;
    };

    void send_first(std::size_t count) {
        for (; count > 0; --count, held_.pop_front()) links_.send(held_.front().link, held_.front().message);
        waiting_for_batch_ = 0;
    }

    Links& links_;
    std::deque<Held> held_;
    std::size_t waiting_for_batch_ = 0;
};

}  // namespace m2pets
