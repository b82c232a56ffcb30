// A SecureStream on a TCP socket. Single-threaded: use it only from its io_context's thread.
#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <functional>
#include <memory>
#include <string>

#include "common/endpoint.h"
#include "common/secure_stream.h"

namespace m2pets {

class Connection : public std::enable_shared_from_this<Connection> {
public:
    struct Limits {
        std::size_t message_bytes_max = 0;  // incoming
        std::size_t unsent_bytes_max = 0;   // a peer that reads too slowly is dropped
    };
    struct Handlers {
        std::function<void()> opened;  // `send` works from here on
        std::function<void(const std::string& message)> message;
        std::function<void(const std::string& reason)> closed;  // once, and never from within `send` or `close`
    };

    // A peer that has sent no valid message within 10 s is dropped.
    Connection(boost::asio::ip::tcp::socket socket, SecureStream::Side side, const std::string& secret, Limits limits);

    void start(Handlers handlers);
    // For a socket that is not yet connected. A listener that has not greeted within 1.5 s counts as frozen.
    void dial(const Endpoint& endpoint, Handlers handlers);
    // No message is read or handed over from `pause` until `resume`, so TCP holds the sender back.
    void pause() { paused_ = true; }
    void resume();
    void send(const std::string& message);
    // No handler is called afterwards. What was sent before still goes out, for a second at most.
    void close();

private:
    void begin();
    void read();
    void deliver();
    void write();
    void fail(const std::string& reason);
    void close_socket_in(std::chrono::milliseconds delay, const std::string& reason);

    boost::asio::ip::tcp::socket socket_;
    boost::asio::steady_timer deadline_;
    std::string unsent_;
    std::string sending_;
    SecureStream stream_;
    Limits limits_;
    Handlers handlers_;
    std::string received_;
    std::string message_;
    bool closed_ = false;
    bool paused_ = false;
    bool awaits_resume_ = false;
};

// Listens, and hands over each accepted socket. Throws a message that names the address if the port is taken.
class Listener {
public:
    Listener(boost::asio::io_context& io, const std::string& address, std::uint16_t port,
             std::function<void(boost::asio::ip::tcp::socket)> accepted);
    void close();

private:
    void accept();

    boost::asio::ip::tcp::acceptor acceptor_;
    boost::asio::steady_timer pause_;
    std::function<void(boost::asio::ip::tcp::socket)> accepted_;
};

}  // namespace m2pets
