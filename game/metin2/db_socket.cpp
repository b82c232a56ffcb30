#include "game/metin2/db_socket.h"

#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <random>
#include <stdexcept>

#include "common/link_messages.h"

namespace m2pets {
namespace {

constexpr std::int64_t kPauseMs = 500;  // for one round of all the servers
constexpr std::int64_t kAttemptMs = 1500;
constexpr std::size_t kUnsentBytesMax = 4 * kLinkMessageBytesMax;
constexpr int kReadsPerPollMax = 16;
constexpr std::size_t kKeyDigits = 64;
constexpr const char* kClosed = "it closed the link, as a standby does; else compare KEY_FILE and read its log";

// Empty if the file holds no key.
std::string read_key(const std::string& file) {
    std::string digits;
    std::ifstream(file) >> digits;
    std::string key;
    if (digits.size() != kKeyDigits || digits.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos) {
        return key;
    }
    for (std::size_t at = 0; at < kKeyDigits; at += 2) {
        key += static_cast<char>(std::stoi(digits.substr(at, 2), nullptr, 16));
    }
    return key;
}

std::string make_greeting() {
    std::random_device dice;
    std::string greeting(SecureStream::kGreetingBytes, '\0');
    for (char& byte : greeting) byte = static_cast<char>(dice());
    return greeting;
}

bool should_try_later() { return errno == EAGAIN || errno == EINTR; }

}  // namespace

DbSocket::DbSocket(const CoreConfig& config, Handlers handlers)
    : handlers_(std::move(handlers)), key_file_(config.key_file) {
    addrinfo wanted = {};
    wanted.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV;
    wanted.ai_socktype = SOCK_STREAM;
    for (const Endpoint& endpoint : db_endpoints(config)) {
        addrinfo* found = nullptr;
        if (getaddrinfo(endpoint.host.c_str(), std::to_string(endpoint.port).c_str(), &wanted, &found) != 0) {
            throw std::runtime_error("DB_ADDRESS '" + endpoint.host + "' is not an IP address");
        }
        servers_.push_back(Server{endpoint.text(), {}, found->ai_addrlen, "not tried yet"});
        std::memcpy(&servers_.back().address, found->ai_addr, found->ai_addrlen);
        freeaddrinfo(found);
    }
}

DbSocket::~DbSocket() { close(); }

void DbSocket::poll(std::int64_t steady_ms) {
    if (socket_ < 0) {
        if (steady_ms < deadline_ms_) return;
        deadline_ms_ = steady_ms + kAttemptMs;
        connect();
    }
    // While it is still connecting, it is neither readable nor writable.
    pollfd watched = {socket_, POLLIN | POLLOUT, 0};
    if (trouble_.empty() && ::poll(&watched, 1, 0) > 0) {
        read();
        write();
    }
    if (trouble_.empty() && !stream_->is_open() && steady_ms >= deadline_ms_) trouble_ = "it does not answer";
    if (trouble_.empty()) return;
    close();
    deadline_ms_ = steady_ms + kPauseMs / static_cast<std::int64_t>(servers_.size());
    servers_[server_].last_trouble = trouble_;
    server_ = (server_ + 1) % servers_.size();
    handlers_.closed(troubles());
}

// Of all the servers, so that it stays the same while they do, and is logged once.
std::string DbSocket::troubles() const {
    if (servers_.size() == 1) return trouble_;
    std::string all;
    for (const Server& server : servers_) all += (all.empty() ? "" : "; ") + server.name + ": " + server.last_trouble;
    return all;
}

void DbSocket::send(const std::string& message) {
    if (!trouble_.empty() || !stream_ || !stream_->is_open()) return;
    stream_->seal(message, unsent_);
    if (unsent_.size() > kUnsentBytesMax) trouble_ = "it does not read what is sent";
}

// The key is read each time, because m2pets-db makes it at its first start, which may come after ours.
void DbSocket::connect() {
    trouble_.clear();
    const std::string key = read_key(key_file_);
    if (key.empty()) {
        trouble_ = "cannot read a key of 64 hex digits from " + key_file_;
        return;
    }
    unsent_ = make_greeting();
    stream_.reset(new SecureStream(SecureStream::Side::caller, key, unsent_, kLinkMessageBytesMax));
    const Server& server = servers_[server_];
    socket_ = ::socket(server.address.ss_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (socket_ < 0) return fail_with_errno();
    const int on = 1;
    setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    if (::connect(socket_, reinterpret_cast<const sockaddr*>(&server.address), server.address_bytes) != 0 &&
        errno != EINPROGRESS) {
        fail_with_errno();
    }
}

void DbSocket::read() {
    std::array<char, 16384> bytes;  // NOLINT(cppcoreguidelines-pro-type-member-init): recv fills it
    std::string message;
    for (int reads = 0; reads < kReadsPerPollMax && trouble_.empty(); ++reads) {
        const ssize_t size = recv(socket_, bytes.data(), bytes.size(), 0);
        if (size < 0 && !should_try_later()) fail_with_errno();
        if (size == 0) trouble_ = kClosed;
        if (size <= 0) return;
        const bool was_open = stream_->is_open();
        stream_->receive(bytes.data(), static_cast<std::size_t>(size));
        if (!was_open && stream_->is_open()) handlers_.opened();
        while (trouble_.empty()) {
            const SecureStream::Read next = stream_->next(message);
            if (next == SecureStream::Read::incomplete) break;
            if (next == SecureStream::Read::broken) trouble_ = "it does not have the key of KEY_FILE";
            if (next == SecureStream::Read::message) handlers_.message(message);
        }
    }
}

void DbSocket::write() {
    if (unsent_.empty() || !trouble_.empty()) return;
    const ssize_t size = ::send(socket_, unsent_.data(), unsent_.size(), MSG_NOSIGNAL);
    if (size > 0) unsent_.erase(0, static_cast<std::size_t>(size));
    if (size < 0 && !should_try_later()) fail_with_errno();
}

void DbSocket::close() {
    if (socket_ >= 0) ::close(socket_);
    socket_ = -1;
    stream_.reset();
    unsent_ = std::string();
}

void DbSocket::fail_with_errno() { trouble_ = errno == ECONNRESET || errno == EPIPE ? kClosed : std::strerror(errno); }

}  // namespace m2pets
