#include "runtime/connection.h"

#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>
#include <utility>

#include "runtime/secret.h"

namespace m2pets {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

namespace {
constexpr std::size_t kReadBytes = 16384;
constexpr std::chrono::milliseconds kGreetingWait(1500);
constexpr const char* kSentNothing = "it sent nothing in time";
constexpr std::chrono::seconds kFirstMessageWait(10);
constexpr std::chrono::seconds kLastWriteWait(1);
constexpr std::chrono::milliseconds kAcceptPause(100);

std::string cause_of(error_code error) {
    const bool closed =
        error == asio::error::eof || error == asio::error::connection_reset || error == asio::error::broken_pipe;
    return closed ? "it closed the connection" : error.message();
}
}  // namespace

Connection::Connection(tcp::socket socket, SecureStream::Side side, const std::string& secret, Limits limits)
    : socket_(std::move(socket)),
      deadline_(socket_.get_executor()),
      unsent_(random_bytes(SecureStream::kGreetingBytes)),
      stream_(side, secret, unsent_, limits.message_bytes_max),
      limits_(limits),
      received_(kReadBytes, '\0') {}

void Connection::start(Handlers handlers) {
    handlers_ = std::move(handlers);
    close_socket_in(kFirstMessageWait, kSentNothing);
    begin();
}

void Connection::dial(const Endpoint& endpoint, Handlers handlers) {
    handlers_ = std::move(handlers);
    close_socket_in(kGreetingWait, "it does not answer");
    socket_.async_connect({asio::ip::make_address(endpoint.host), endpoint.port},
                          [self = shared_from_this()](error_code error) {
                              if (error) return self->fail(error.message());
                              self->begin();
                          });
}

void Connection::begin() {
    error_code ignored;
    socket_.set_option(tcp::no_delay(true), ignored);
    write();
    read();
}

void Connection::resume() {
    paused_ = false;
    if (!std::exchange(awaits_resume_, false)) return;
    asio::post(socket_.get_executor(), [self = shared_from_this()] { self->deliver(); });
}

void Connection::send(const std::string& message) {
    if (closed_ || !stream_.is_open() || unsent_.size() > limits_.unsent_bytes_max) return;
    const bool idle = unsent_.empty() && sending_.empty();
    stream_.seal(message, unsent_);
    if (unsent_.size() > limits_.unsent_bytes_max) {
        asio::post(socket_.get_executor(), [self = shared_from_this()] { self->fail("it reads too slowly"); });
    } else if (idle) {
        // Later, so that all the messages of one turn share a system call.
        asio::post(socket_.get_executor(), [self = shared_from_this()] { self->write(); });
    }
}

void Connection::close() {
    if (closed_) return;
    closed_ = true;
    close_socket_in(kLastWriteWait, "");
    asio::post(socket_.get_executor(), [self = shared_from_this()] {
        self->handlers_ = {};  // not before: one of them may be running now
        self->write();
    });
}

void Connection::read() {
    socket_.async_read_some(asio::buffer(received_), [self = shared_from_this()](error_code error, std::size_t size) {
        if (self->closed_) return;
        if (error) return self->fail(cause_of(error));
        const bool was_open = self->stream_.is_open();
        self->stream_.receive(self->received_.data(), size);
        if (!was_open && self->stream_.is_open()) {
            self->close_socket_in(kFirstMessageWait, kSentNothing);
            if (self->handlers_.opened) self->handlers_.opened();
        }
        self->deliver();
    });
}

void Connection::deliver() {
    while (!closed_) {
        if (paused_) {
            awaits_resume_ = true;
            return;
        }
        const SecureStream::Read result = stream_.next(message_);
        if (result == SecureStream::Read::incomplete) return read();
        if (result == SecureStream::Read::broken) return fail("it has another key, or sent a bad or oversized frame");
        deadline_.cancel();
        handlers_.message(message_);
    }
}

void Connection::write() {
    if (!sending_.empty() || !socket_.is_open()) return;
    if (unsent_.empty()) {
        if (closed_) fail("");
        return;
    }
    sending_.swap(unsent_);
    asio::async_write(socket_, asio::buffer(sending_), [self = shared_from_this()](error_code error, std::size_t) {
        self->sending_.clear();
        if (error) return self->fail(cause_of(error));
        self->write();
    });
}

void Connection::fail(const std::string& reason) {
    error_code ignored;
    socket_.close(ignored);
    deadline_.cancel();
    if (std::exchange(closed_, true)) return;
    const Handlers last = std::exchange(handlers_, {});
    if (last.closed) last.closed(reason);
}

void Connection::close_socket_in(std::chrono::milliseconds delay, const std::string& reason) {
    deadline_.expires_after(delay);
    deadline_.async_wait([self = shared_from_this(), reason](error_code error) {
        if (!error) self->fail(reason);
    });
}

Listener::Listener(asio::io_context& io, const std::string& address, std::uint16_t port,
                   std::function<void(tcp::socket)> accepted)
    : acceptor_(io), pause_(io), accepted_(std::move(accepted)) {
    try {
        acceptor_ = tcp::acceptor(io, tcp::endpoint(asio::ip::make_address(address), port));
    } catch (const boost::system::system_error& error) {
        const bool taken = error.code() == asio::error::address_in_use;
        throw std::runtime_error("cannot listen on " + address + ":" + std::to_string(port) + ": " +
                                 (taken ? "the port is taken. Stop what uses it, or choose another in the config file"
                                        : error.code().message()));
    }
    accept();
}

void Listener::close() {
    acceptor_.close();
    pause_.cancel();
}

void Listener::accept() {
    acceptor_.async_accept([this](error_code error, tcp::socket socket) {
        if (error == asio::error::operation_aborted || !acceptor_.is_open()) return;
        if (!error) {
            accepted_(std::move(socket));
            return accept();
        }
        pause_.expires_after(kAcceptPause);  // out of descriptors: trying at once would spin
        pause_.async_wait([this](error_code cancelled) {
            if (!cancelled) accept();
        });
    });
}

}  // namespace m2pets
