#include "game/standalone/server/channel.h"

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/thread_pool.hpp>
#include <random>
#include <utility>

#include "common/search.h"
#include "game/standalone/server/db_dialer.h"
#include "game/standalone/server/gate.h"
#include "game/standalone/server/log.h"
#include "game/standalone/server/session.h"

namespace m2pets {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;

constexpr std::chrono::milliseconds kPulse(1000 / kPulsesPerSecond);
constexpr std::chrono::seconds kStopWait(6);

std::string process_name(const ChannelOptions& options) { return "channel-" + std::to_string(options.number); }

std::optional<std::mt19937> seeded_dice(const ChannelOptions& options) {
    if (!options.seed) return std::nullopt;
    std::seed_seq seeds{*options.seed, *options.seed >> 32U, std::uint64_t{options.number}};
    return std::mt19937(seeds);
}

class Channel final : public Outside {
public:
    Channel(const Config& config, const ChannelOptions& options)
        : gate_(io_, config.game, options.number,
                [this](const auto& connection, const auto& address) { admit(connection, address); }),
          clock_(options.throwaway ? config.folder / kClockOffsetFile : std::filesystem::path()),
          seeded_(seeded_dice(options)),
          world_(*this, process_name(options), config.game.quests),
          link_(io_, config.db, world_.module, [this] { wake(); }),
          saver_(sql_, options.number, world_, [this] { close_sessions(); }),
          logins_(
              sql_, saver_, [this](Task task) { asio::post(hasher_, std::move(task)); }, to_game(), options.throwaway),
          context_{world_, saver_, logins_, clock_, [this] { wake(); }, {}},
          sql_(config.mysql, options.number, to_game()) {
        world_.fights.exp_rate = config.game.exp_rate;
    }

    bool run() {
        signals_.async_wait([this](error_code, int) { begin_stop(); });
        pulse();
        io_.run();
        return is_all_saved();
    }

    std::int64_t now_ms() override { return clock_.now_ms(); }
    std::int64_t skipped_ms() override { return clock_.skipped_ms(); }
    std::uint32_t random() override { return seeded_ ? static_cast<std::uint32_t>((*seeded_)()) : entropy_(); }
    void log(const std::string& line) override { log_info(line); }

    void send_to_client(CharacterId id, const std::string& message) override { context_.players.at(id)->send(message); }
    void send_to_db(const std::string& message) override { link_.send(message); }
    void close_db_link() override { link_.reconnect(); }

    bool can_save() override { return sql_.is_up(); }
    void save_soon() override { saver_.save_soon(); }
    void read_saved_marks(CharacterId id) override { saver_.read_marks(id); }

private:
    Post to_game() {
        return [this](Task task) {
            asio::post(io_, [this, run = std::move(task)] {
                run();
                wake();
            });
        };
    }

    void admit(const std::shared_ptr<Connection>& connection, const std::string& address) {
        Session::Peer peer{[connection](const std::string& message) { connection->send(message); },
                           [connection] { connection->close(); }, address};
        Session& session = *sessions_.emplace_back(std::make_shared<Session>(context_, std::move(peer)));
        Connection::Handlers handlers;
        handlers.message = [this, &session](const std::string& message) {
            session.receive(message);
            wake();
        };
        handlers.closed = [this, &session](const std::string&) {
            session.close();
            wake();
        };
        connection->start(handlers);
    }

    // Every event ends here, so that nothing waits for a pulse that could be done now.
    void wake() {
        if (!std::exchange(is_awake_, true)) asio::post(io_, [this] { turn(); });
    }

    void turn() {
        is_awake_ = false;
        for (const auto& session : sessions_) session->advance();
        erase_where(sessions_, [](const auto& session) { return session->is_closed(); });
        saver_.save_if_wanted();
        if (stop_at_ && (is_all_saved() || Steady::now() >= *stop_at_)) io_.stop();
    }

    void pulse() {
        world_.pulse();
        logins_.pulse();
        for (const auto& session : sessions_) session->pulse();
        if (++pulses_ % kPulsesPerSecond == 0) saver_.save_soon();
        wake();
        pulse_timer_.expires_at(std::max(pulse_timer_.expiry() + kPulse, Steady::now()));
        pulse_timer_.async_wait([this](error_code) { pulse(); });
    }

    void begin_stop() {
        log_info("stopping");
        stop_at_ = Steady::now() + kStopWait;
        gate_.close();
        close_sessions();
        wake();
    }

    void close_sessions() {
        for (const auto& session : sessions_) session->close();
    }

    bool is_all_saved() const { return saver_.is_idle() && world_.module.is_drained(); }

    asio::io_context io_{1};
    asio::signal_set signals_{io_, SIGTERM, SIGINT};
    asio::steady_timer pulse_timer_{io_, Steady::now()};
    std::optional<Steady::time_point> stop_at_;
    std::uint32_t pulses_ = 0;
    bool is_awake_ = false;

    Gate gate_;  // early, so that a second copy of a channel stops before it touches anything
    GameClock clock_;
    std::random_device entropy_;
    std::optional<std::mt19937> seeded_;
    World world_;
    DbDialer link_;
    Saver saver_;
    Logins logins_;
    SessionContext context_;
    std::vector<std::shared_ptr<Session>> sessions_;

    // Last, so that their threads have ended before anything that they use is destroyed.
    SqlWorker sql_;
    asio::thread_pool hasher_{1};
};

}  // namespace

bool serve_channel(const Config& config, const ChannelOptions& options) {
    start_log(process_name(options));
    Channel channel(config, options);
    log_info("listening on " + config.game.address + ":" + std::to_string(config.game.first_port + options.number - 1));
    const bool saved = channel.run();
    if (!saved) log_warning("stopped with unsaved changes, because MySQL or m2pets-db is away");
    return saved;
}

}  // namespace m2pets
