#include "game/standalone/server/gate.h"

#include <boost/asio/read.hpp>
#include <utility>

#include "game/standalone/world_messages.h"

namespace m2pets {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

constexpr std::size_t kConnectionsMax = 4096;
constexpr std::size_t kUnsentBytesMax = std::size_t(4) << 20U;
constexpr std::chrono::seconds kKeyWait(10);

struct Caller {
    explicit Caller(tcp::socket accepted) : socket(std::move(accepted)), deadline(socket.get_executor(), kKeyWait) {}

    tcp::socket socket;
    asio::steady_timer deadline;
    std::string public_key = std::string(KeyExchange::kKeyBytes, '\0');
};

}  // namespace

Gate::Gate(asio::io_context& io, const GameConfig& config, std::uint16_t channel, Admit admit,
           std::function<std::size_t()> admitted)
    : keys_(config.key_file),
      listener_(io, config.address, static_cast<std::uint16_t>(config.first_port + channel - 1),
                [this](tcp::socket socket) { greet(std::move(socket)); }),
      admit_(std::move(admit)),
      admitted_(std::move(admitted)) {}

void Gate::close() {
    closed_ = true;
    listener_.close();
}

void Gate::greet(tcp::socket socket) {
    if (greeting_ + admitted_() >= kConnectionsMax) return;
    ++greeting_;
    error_code ignored;
    socket.set_option(tcp::socket::keep_alive(true), ignored);  // a vanished client must not stay online for ever
    const auto caller = std::make_shared<Caller>(std::move(socket));
    caller->deadline.async_wait([caller](error_code error) {
        if (!error) caller->socket.close(error);
    });
    asio::async_read(caller->socket, asio::buffer(caller->public_key), [this, caller](error_code error, std::size_t) {
        --greeting_;
        caller->deadline.cancel();
        const auto secret = error || closed_ ? std::nullopt : keys_.agree(caller->public_key);
        if (!secret) return;
        admit_(std::make_shared<Connection>(std::move(caller->socket), SecureStream::Side::listener, *secret,
                                            Connection::Limits{kWorldRequestBytesMax, kUnsentBytesMax}));
    });
}

}  // namespace m2pets
