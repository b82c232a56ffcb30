#include "game/metin2/db_socket.h"

#include <array>
#include <fstream>
#include <random>
#include <stdexcept>

#include "common/link_messages.h"
#include "game/metin2/system_sockets.h"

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

sockets::Handle handle_of(std::intptr_t socket) { return static_cast<sockets::Handle>(socket); }

}  // namespace

DbSocket::DbSocket(const CoreConfig& config, Handlers handlers)
    : handlers_(std::move(handlers)), key_file_(config.key_file) {
    sockets::start_up();
    addrinfo wanted = {};
    wanted.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV;
    wanted.ai_socktype = SOCK_STREAM;
    for (const Endpoint& endpoint : db_endpoints(config)) {
        addrinfo* found = nullptr;
        if (getaddrinfo(endpoint.host.c_str(), std::to_string(endpoint.port).c_str(), &wanted, &found) != 0) {
            throw std::runtime_error("DB_ADDRESS '" + endpoint.host + "' is not an IP address");
        }
        const char* address = reinterpret_cast<const char*>(found->ai_addr);
        servers_.push_back(
            Server{endpoint.text(), found->ai_family, {address, address + found->ai_addrlen}, "not tried yet"});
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
    pollfd watched = {handle_of(socket_), POLLIN | POLLOUT, 0};
    if (trouble_.empty() && sockets::poll_now(watched) > 0) {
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
    socket_ = sockets::open_without_waiting(server.family);
    if (socket_ < 0) return note_error();
    const int on = 1;
    setsockopt(handle_of(socket_), IPPROTO_TCP, TCP_NODELAY, reinterpret_cast<const char*>(&on), sizeof on);
    const auto* address = reinterpret_cast<const sockaddr*>(server.address.data());
    if (::connect(handle_of(socket_), address, static_cast<socklen_t>(server.address.size())) != 0) note_error();
}

void DbSocket::read() {
    std::array<char, 16384> bytes;  // NOLINT(cppcoreguidelines-pro-type-member-init): recv fills it
    std::string message;
    for (int reads = 0; reads < kReadsPerPollMax && trouble_.empty(); ++reads) {
        const auto size = recv(handle_of(socket_), bytes.data(), static_cast<int>(bytes.size()), 0);
        if (size < 0) note_error();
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
    const auto size = ::send(handle_of(socket_), unsent_.data(), static_cast<int>(unsent_.size()), sockets::kSendFlags);
    if (size > 0) unsent_.erase(0, static_cast<std::size_t>(size));
    if (size < 0) note_error();
}

void DbSocket::close() {
    if (socket_ >= 0) sockets::close(handle_of(socket_));
    socket_ = -1;
    stream_.reset();
    unsent_ = std::string();
}

void DbSocket::note_error() {
    const int error = sockets::last_error();
    if (sockets::means_try_later(error)) return;
    trouble_ = sockets::means_closed(error) ? kClosed : std::system_category().message(error);
}

}  // namespace m2pets
