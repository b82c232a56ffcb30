// Accepts clients and agrees a secret with each.
#pragma once

#include <functional>
#include <memory>

#include "game/standalone/server/key_exchange.h"
#include "runtime/config.h"
#include "runtime/connection.h"

namespace m2pets {

class Gate {
public:
    using Admit = std::function<void(const std::shared_ptr<Connection>&)>;

    // `admitted` counts the connections that were handed over and are still open.
    Gate(boost::asio::io_context& io, const GameConfig& config, std::uint16_t channel, Admit admit,
         std::function<std::size_t()> admitted);

    void close();

private:
    void greet(boost::asio::ip::tcp::socket socket);

    KeyExchange keys_;
    Listener listener_;
    Admit admit_;
    std::function<std::size_t()> admitted_;
    std::size_t greeting_ = 0;
    bool closed_ = false;
};

}  // namespace m2pets
