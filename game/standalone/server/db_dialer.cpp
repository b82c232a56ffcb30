#include "game/standalone/server/db_dialer.h"

#include <utility>

#include "common/link_messages.h"
#include "game/standalone/server/log.h"
#include "runtime/secret.h"

namespace m2pets {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;

constexpr std::chrono::milliseconds kReconnectPause(100);
constexpr std::size_t kUnsentBytesMax = 4 * kLinkMessageBytesMax;

}  // namespace

DbDialer::DbDialer(asio::io_context& io, const DbConfig& config, Module& module, Task wake)
    : endpoint_(asio::ip::make_address(config.address), config.port),
      key_(load_or_make_key(config.key_file)),
      module_(module),
      wake_(std::move(wake)),
      socket_(io),
      pause_(io) {
    connect();
}

void DbDialer::send(const std::string& message) {
    if (connection_) connection_->send(message);
}

void DbDialer::reconnect() {
    if (connection_) std::exchange(connection_, nullptr)->close();
    pause_.expires_after(kReconnectPause);
    pause_.async_wait([this](error_code cancelled) {
        if (!cancelled) connect();
    });
}

void DbDialer::connect() {
    socket_.close();
    socket_.async_connect(endpoint_, [this](error_code error) {
        if (error == asio::error::operation_aborted) return;
        if (!error) return start();
        fail(error.message());
    });
}

void DbDialer::start() {
    connection_ = std::make_shared<Connection>(std::move(socket_), SecureStream::Side::caller, key_,
                                               Connection::Limits{kLinkMessageBytesMax, kUnsentBytesMax});
    Connection::Handlers handlers;
    handlers.opened = [this] { module_.link_opened(); };
    handlers.message = [this](const std::string& message) {
        last_failure_.clear();
        module_.link_message(message);
        wake_();
    };
    handlers.closed = [this](const std::string& cause) {
        module_.link_closed();
        fail(cause);
        wake_();
    };
    connection_->start(handlers);
}

void DbDialer::fail(const std::string& cause) {
    if (std::exchange(last_failure_, cause) != cause) log_warning("m2pets-db is away: " + cause);
    reconnect();
}

}  // namespace m2pets
