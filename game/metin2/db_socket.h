// The link to m2pets-db, on a socket that never makes the game thread wait. It connects again by itself,
// to each of the addresses in turn.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "common/secure_stream.h"
#include "game/metin2/core_config.h"

namespace m2pets {

class DbSocket {
public:
    // Only `poll` calls these. They may call `send` and `drop`.
    struct Handlers {
        std::function<void()> opened;
        std::function<void(const std::string& message)> message;
        std::function<void(const std::string& cause)> closed;  // also after an attempt that failed
    };

    // Throws std::runtime_error unless each address is numeric: looking a name up would wait.
    DbSocket(const CoreConfig& config, Handlers handlers);
    ~DbSocket();
    DbSocket(const DbSocket&) = delete;
    DbSocket& operator=(const DbSocket&) = delete;

    void poll(std::int64_t steady_ms);
    void send(const std::string& message);  // lost unless the link is open
    void drop() { trouble_ = "it was given up"; }

private:
    struct Server {
        std::string name;
        int family;
        std::vector<char> address;  // a sockaddr
        std::string last_trouble;
    };

    std::string troubles() const;
    void connect();
    void read();
    void write();
    void close();
    void note_error();

    Handlers handlers_;
    std::string key_file_;
    std::vector<Server> servers_;
    std::size_t server_ = 0;
    std::intptr_t socket_ = -1;
    std::unique_ptr<SecureStream> stream_;
    std::string unsent_;
    std::string trouble_;           // not empty: the next poll closes the link
    std::int64_t deadline_ms_ = 0;  // of the pause before an attempt, or of the attempt
};

}  // namespace m2pets
