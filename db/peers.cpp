#include "db/peers.h"

#include <spdlog/spdlog.h>

#include <utility>

#include "common/errand.h"
#include "db/service/service.h"
#include "db/steady_clock.h"

namespace m2pets {
namespace {

// Together they stay below the usual limit of 1,024 descriptors.
constexpr std::size_t kLinksMax = 500;
constexpr std::size_t kStrangersMax = 256;
constexpr std::size_t kUnsentBytesMax = std::size_t(256) << 20U;
// What one link may add to one batch, before it has to wait for the next.
constexpr std::size_t kShareBytes = std::size_t(256) << 10U;
constexpr std::size_t kMessageOverheadBytes = 64;
constexpr std::int64_t kLogStrangersEveryMs = 10000;

// Without decoding it: a message starts with its position in the set.
template <class Message>
bool is_a(const std::string& message) {
    static const char position = GameMessages::encode(Message()).front();
    return !message.empty() && message.front() == position;
}

}  // namespace

void Peers::admit(boost::asio::ip::tcp::socket socket) {
    boost::system::error_code gone;
    const auto from = socket.remote_endpoint(gone);
    if (gone) return;
    if (strangers_ == kStrangersMax) evict_a_stranger();
    const LinkId link = ++last_link_;
    Peer& peer = peers_[link];
    ++strangers_;
    peer.connection = std::make_shared<Connection>(std::move(socket), SecureStream::Side::listener, key_,
                                                   Connection::Limits{kLinkMessageBytesMax, kUnsentBytesMax});
    peer.address = {from.address().to_string(), from.port()};
    peer.heard_at_ms = steady_ms();
    Connection::Handlers handlers;
    handlers.message = [this, link](const std::string& message) { take(link, message); };
    handlers.closed = [this, link](const std::string& reason) {
        forget(link, "lost", reason);
        handlers_.lost(link);
    };
    peer.connection->start(std::move(handlers));
}

// The oldest one of the address that has the most, so that a flood pushes out only itself.
void Peers::evict_a_stranger() {
    std::map<std::string, std::pair<std::size_t, LinkId>> count_and_oldest;
    std::pair<std::size_t, LinkId> most;
    for (const auto& [link, peer] : peers_) {
        if (!peer.is_stranger) continue;
        auto& entry = count_and_oldest.try_emplace(peer.address.host, 0, link).first->second;
        if (++entry.first > most.first) most = entry;
    }
    close(most.second, "too many connections have not shown the key");
}

void Peers::take(LinkId link, const std::string& message) {
    Peer& peer = peers_.at(link);
    if (std::exchange(peer.is_stranger, false)) {
        --strangers_;
        if (count() > kLinksMax) return close(link, fmt::format("there are {} links already", kLinksMax));
    }
    peer.heard_at_ms = steady_ms();
    if (backlog_.messages++ == 0) backlog_.since_ms = peer.heard_at_ms;
    peer.share_used_bytes += is_a<ReloadRules>(message) ? kShareBytes : message.size() + kMessageOverheadBytes;
    if (peer.share_used_bytes >= kShareBytes) {
        peer.connection->pause();
        metrics_.count_throttling();
    }
    note_figures(peer, message);
    handlers_.message(link, message);
}

void Peers::note_figures(Peer& peer, const std::string& message) {
    if (!is_a<Hello>(message) && !is_a<Ping>(message)) return;
    GameMessages::dispatch(message, [&](const auto& decoded) {
        using Message = std::decay_t<decltype(decoded)>;
        if constexpr (std::is_same_v<Message, Hello>) {
            if (peer.process.empty() && !is_headless(decoded.process)) peer.process = printable(decoded.process);
        } else if constexpr (std::is_same_v<Message, Ping>) {
            if (!peer.process.empty()) metrics_.take(peer.process, decoded);
        }
    });
}

Backlog Peers::take_backlog() {
    if (backlog_.messages == 0) return {};
    for (auto& [link, peer] : peers_) {
        if (std::exchange(peer.share_used_bytes, 0) >= kShareBytes) peer.connection->resume();
    }
    return std::exchange(backlog_, {});
}

void Peers::send(LinkId link, const std::string& message) {
    const auto peer = peers_.find(link);
    if (peer != peers_.end()) peer->second.connection->send(message);
}

void Peers::close(LinkId link, const std::string& reason) {
    const auto peer = peers_.find(link);
    if (peer == peers_.end()) return;
    peer->second.connection->close();
    forget(link, "dropped", reason);
}

void Peers::log_error(const std::string& line) { spdlog::error("{}", line); }

void Peers::close_all(const std::string& reason) {
    while (!peers_.empty()) close(peers_.begin()->first, reason);
    backlog_ = {};
}

void Peers::drop_silent(std::int64_t now_ms) {
    for (auto next = peers_.begin(); next != peers_.end();) {
        const LinkId link = next->first;
        if (now_ms - next++->second.heard_at_ms < kLinkSilenceMaxMs) continue;
        close(link, "it has fallen silent");
        handlers_.lost(link);
    }
}

void Peers::forget(LinkId link, const char* cause, const std::string& reason) {
    const Peer peer = std::move(peers_.extract(link).mapped());
    if (peer.is_stranger) {
        --strangers_;
        metrics_.count_closed_link("no_key");
        if (steady_ms() - stranger_logged_at_ms_ < kLogStrangersEveryMs) return;
        stranger_logged_at_ms_ = steady_ms();
        spdlog::warn("{} {}, which has not shown the key: {}. If it is a game process, copy key_file to it", cause,
                     peer.address.text(), reason);
    } else if (peer.process.empty()) {
        if (cause != std::string("lost")) spdlog::warn("dropped {}: {}", peer.address.text(), printable(reason));
    } else {
        metrics_.count_closed_link(cause);
        metrics_.forget(peer.process);
        spdlog::warn("{} {} at {}: {}", cause, peer.process, peer.address.text(), printable(reason));
    }
}

}  // namespace m2pets
