// The module's end of the link: whether it is up, and what the pet clock shows.
#pragma once

#include <set>
#include <string>

#include "common/link_messages.h"
#include "game/pets/host.h"

namespace m2pets {

class DbLink {
public:
    DbLink(Host& host, std::string process_name);

    void opened(const Holding& holding);
    void closed();
    void heard() { silent_pulses_ = 0; }
    void take(const Pong& pong);
    // False when the db process has been silent for too long.
    bool pulse(std::uint32_t pets_out);
    void count_refusal(const std::string& key);
    // Logs, once for each field, that a value did not fit it. Null is no field.
    void log_misfit(const char* field);

    bool is_open() const { return open_; }
    bool is_up() const { return up_; }
    // A ping has gone unanswered for half a second.
    bool is_quiet() const;
    // Time goes on by pulses, also without a link. Life moves only when the db process says so.
    std::int64_t time_ms() const { return time_ms_; }
    std::int64_t life_s() const { return life_s_; }
    const std::vector<Downtime>& downtimes() const { return downtimes_; }

    template <class Message>
    void send(const Message& message) {
        buffer_.clear();
        log_misfit(GameMessages::append(buffer_, message));
        host_.send_to_db(buffer_);
    }

private:
    void ping(std::uint32_t pets_out);

    Host& host_;
    Hello hello_;
    Ping ping_;
    std::string buffer_;
    std::set<std::string> logged_misfits_;
    bool open_ = false;
    bool up_ = false;  // the hello was answered
    std::int64_t open_pulses_ = 0;
    int silent_pulses_ = 0;
    std::int64_t time_ms_ = 0;
    std::int64_t life_s_ = 0;
    std::vector<Downtime> downtimes_;
};

}  // namespace m2pets
