#include "game/standalone/server/gate.h"

#include <sys/resource.h>

#include <algorithm>
#include <boost/asio/read.hpp>
#include <utility>

#include "game/standalone/server/log.h"
#include "game/standalone/world_messages.h"

namespace m2pets {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

constexpr rlim_t kConnectionsMax = 4096;
constexpr rlim_t kOwnFiles = 32;
constexpr std::size_t kUnsentBytesMax = std::size_t(4) << 20U;
constexpr std::chrono::seconds kKeyWait(10);

// Clients must never use up the descriptors that reconnecting to MySQL and m2pets-db takes.
std::size_t make_room_for_connections() {
    rlimit files = {};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = std::max(files.rlim_cur, std::min(files.rlim_max, kConnectionsMax + kOwnFiles));
    setrlimit(RLIMIT_NOFILE, &files);
    const rlim_t room = std::min(kConnectionsMax, files.rlim_cur - std::min(files.rlim_cur, kOwnFiles));
    if (room < kConnectionsMax) log_warning("`ulimit -Hn` leaves room for " + std::to_string(room) + " clients");
    return static_cast<std::size_t>(room);
}

}  // namespace

// Counts one socket for as long as it lives.
class Gate::Seat {
public:
    Seat(std::shared_ptr<Seats> seats, std::string from) : address(std::move(from)), seats_(std::move(seats)) {
        ++seats_->taken;
        ++seats_->by_address[address];
    }
    ~Seat() {
        --seats_->taken;
        if (--seats_->by_address[address] == 0) seats_->by_address.erase(address);
    }
    Seat(const Seat&) = delete;
    Seat& operator=(const Seat&) = delete;

    const std::string address;

private:
    std::shared_ptr<Seats> seats_;
};

struct Gate::Caller {
    Caller(tcp::socket accepted, const std::shared_ptr<Seats>& seats, const std::string& address)
        : seat(seats, address), socket(std::move(accepted)), deadline(socket.get_executor(), kKeyWait) {}

    Seat seat;
    tcp::socket socket;
    asio::steady_timer deadline;
    std::string public_key = std::string(KeyExchange::kKeyBytes, '\0');
};

Gate::Gate(asio::io_context& io, const GameConfig& config, std::uint16_t channel, Admit admit)
    : keys_(config.key_file),
      listener_(io, config.address, static_cast<std::uint16_t>(config.first_port + channel - 1),
                [this](tcp::socket socket) { greet(std::move(socket)); }),
      admit_(std::move(admit)),
      connections_max_(make_room_for_connections()) {}

void Gate::close() {
    closed_ = true;
    listener_.close();
}

void Gate::greet(tcp::socket socket) {
    error_code ignored;
    const std::string address = socket.remote_endpoint(ignored).address().to_string();
    const auto caller = std::make_shared<Caller>(std::move(socket), seats_, address);
    if (seats_->taken > connections_max_ || seats_->by_address[address] > connections_max_ / 2) return;
    // A vanished client must not stay online for ever.
    caller->socket.set_option(tcp::socket::keep_alive(true), ignored);
    caller->deadline.async_wait([caller](error_code error) {
        if (!error) caller->socket.close(error);
    });
    asio::async_read(caller->socket, asio::buffer(caller->public_key), [this, caller](error_code error, std::size_t) {
        caller->deadline.cancel();
        const auto secret = error || closed_ ? std::nullopt : keys_.agree(caller->public_key);
        if (!secret) return;
        auto* connection = new Connection(std::move(caller->socket), SecureStream::Side::listener, *secret,
                                          Connection::Limits{kWorldRequestBytesMax, kUnsentBytesMax});
        // The deleter keeps the seat.
        admit_(std::shared_ptr<Connection>(connection, [caller](Connection* closed) { delete closed; }),
               caller->seat.address);
    });
}

}  // namespace m2pets
