// The db process's links, and the limits that keep one of them from harming the others.
#pragma once

#include <map>

#include "db/metrics.h"
#include "db/service/outbox.h"
#include "runtime/connection.h"

namespace m2pets {

// Messages that were taken in, and are not yet known to be durable.
struct Backlog {
    std::int64_t messages = 0;
    std::int64_t since_ms = 0;
};

class Peers : public Links {
public:
    struct Handlers {
        std::function<void(LinkId, const std::string& message)> message;
        std::function<void(LinkId)> lost;  // not after `close`
    };

    Peers(std::string key, Metrics& metrics, Handlers handlers)
        : key_(std::move(key)), metrics_(metrics), handlers_(std::move(handlers)) {}

    void admit(boost::asio::ip::tcp::socket socket);
    void send(LinkId link, const std::string& message) override;
    void close(LinkId link, const std::string& reason) override;
    void log_error(const std::string& line) override;
    void close_all(const std::string& reason);
    void drop_silent(std::int64_t now_ms);

    const Backlog& backlog() const { return backlog_; }
    // Call when the service has put it into a batch. Each link may then send its share of the next one.
    Backlog take_backlog();
    std::size_t count() const { return peers_.size() - strangers_; }

private:
    struct Peer {
        std::shared_ptr<Connection> connection;
        Endpoint address;
        std::string process;      // empty for a shell command
        bool is_stranger = true;  // it has not yet shown that it has the key
        std::int64_t heard_at_ms = 0;
        std::size_t share_used_bytes = 0;
    };

    void take(LinkId link, const std::string& message);
    void note_figures(Peer& peer, const std::string& message);
    void evict_a_stranger();
    void forget(LinkId link, const char* cause, const std::string& reason);

    const std::string key_;
    Metrics& metrics_;
    const Handlers handlers_;
    std::map<LinkId, Peer> peers_;
    LinkId last_link_ = 0;
    std::size_t strangers_ = 0;
    std::int64_t stranger_logged_at_ms_ = 0;
    Backlog backlog_;
};

}  // namespace m2pets
