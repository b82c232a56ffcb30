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
constexpr std::size_t kLinkUnsentBytesMax = 4 * kLinkMessageBytesMax;

}  // namespace

DbDialer::DbDialer(asio::io_context& io, const DbConfig& config, Module& module, Task wake)
    : servers_(config.servers),
      key_(load_or_make_key(config.key_file)),
      module_(module),
      wake_(std::move(wake)),
      pause_(io),
      last_failures_(servers_.size()) {
    connect();
}

void DbDialer::send(const std::string& message) {
    if (connection_) connection_->send(message);
}

void DbDialer::reconnect() {
    if (connection_) std::exchange(connection_, nullptr)->close();
    server_ = (server_ + 1) % servers_.size();
    pause_.expires_after(kReconnectPause);
    pause_.async_wait([this](error_code cancelled) {
        if (!cancelled) connect();
    });
}

void DbDialer::connect() {
    connection_ = std::make_shared<Connection>(asio::ip::tcp::socket(pause_.get_executor()), SecureStream::Side::caller,
                                               key_, Connection::Limits{kLinkMessageBytesMax, kLinkUnsentBytesMax});
    Connection::Handlers handlers;
    handlers.opened = [this] { module_.link_opened(); };
    handlers.message = [this](const std::string& message) {
        if (!last_failures_[server_].empty()) log_info("linked to m2pets-db on " + servers_[server_].text());
        for (std::string& failure : last_failures_) failure.clear();
        module_.link_message(message);
        wake_();
    };
    handlers.closed = [this](const std::string& cause) {
        module_.link_closed();
        fail(cause);
        wake_();
    };
    connection_->dial(servers_[server_], handlers);
}

void DbDialer::fail(const std::string& cause) {
    if (std::exchange(last_failures_[server_], cause) != cause) {
        log_warning("m2pets-db on " + servers_[server_].text() + " is away: " + cause);
    }
    reconnect();
}

}  // namespace m2pets
