// Accepts clients and agrees a secret with each.
#pragma once

#include <functional>
#include <map>
#include <memory>

#include "game/standalone/server/key_exchange.h"
#include "runtime/config.h"
#include "runtime/connection.h"

namespace m2pets {

class Gate {
public:
    using Admit = std::function<void(const std::shared_ptr<Connection>&, const std::string& address)>;

    Gate(boost::asio::io_context& io, const GameConfig& config, std::uint16_t channel, Admit admit);

    void close();

private:
    struct Seats {
        std::map<std::string, std::size_t> by_address;
        std::size_t taken = 0;
    };
    class Seat;
    struct Caller;

    void greet(boost::asio::ip::tcp::socket socket);

    KeyExchange keys_;
    Listener listener_;
    Admit admit_;
    const std::size_t connections_max_;
    const std::shared_ptr<Seats> seats_ = std::make_shared<Seats>();  // a closing connection may outlive the gate
    bool closed_ = false;
};

}  // namespace m2pets
