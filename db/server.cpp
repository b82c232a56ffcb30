#include "db/server.h"

#include <spdlog/spdlog.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/thread_pool.hpp>

#include "db/mysql_store.h"
#include "db/rules/load_rules.h"
#include "db/service/service.h"
#include "runtime/connection.h"
#include "runtime/migrations.h"
#include "runtime/secret.h"

namespace m2pets {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;

constexpr std::chrono::milliseconds kTick(100);
constexpr std::int64_t kCheckIdleStoreEveryMs = 1000;
constexpr std::int64_t kShortServiceMs = 1000;
constexpr std::int64_t kReopenPauseMaxMs = 10000;
constexpr std::size_t kLinksMax = 1000;
constexpr std::size_t kUnsentBytesMax = std::size_t(256) << 20U;

std::int64_t steady_ms() {
    return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

class Server : public Links {
public:
    explicit Server(const Config& config)
        : config_(config),
          key_(load_or_make_key(config.db.key_file)),
          listener_(io_, config.db.address, config.db.port, [this](tcp::socket socket) { accept(std::move(socket)); }) {
        rulebook_.reload = [this] { return reload_rules(); };
        if (!reload_rules().empty()) throw std::runtime_error("the rules have mistakes");
    }

    void run() {
        signals_.async_wait([this](boost::system::error_code, int) {
            stopping_ = true;
            listener_.close();
            pump();
        });
        tick();
        io_.run();
        spdlog::info("stopped");
    }

    void send(LinkId link, const std::string& message) override {
        const auto peer = peers_.find(link);
        if (peer != peers_.end()) peer->second.connection->send(message);
    }

    void close(LinkId link, const std::string& reason) override {
        const auto peer = peers_.find(link);
        if (peer == peers_.end()) return;
        spdlog::warn("dropped {}: {}", peer->second.address, reason);
        peer->second.connection->close();
        peers_.erase(peer);
    }

private:
    struct Peer {
        std::shared_ptr<Connection> connection;
        std::string address;
        std::int64_t heard_at_ms = 0;
    };

    std::vector<std::string> reload_rules() {
        LoadedRules loaded = load_rules(config_.db.rules);
        for (const std::string& mistake : loaded.mistakes) spdlog::error("{}", mistake);
        if (loaded.mistakes.empty()) {
            rulebook_.current.rules = std::move(loaded.rules);
            spdlog::info("loaded the rules in {}", config_.db.rules.string());
        }
        return loaded.mistakes;
    }

    // Without a store there is no service, and a game process that is turned away knows it at once.
    void accept(tcp::socket socket) {
        boost::system::error_code gone;
        const tcp::endpoint from = socket.remote_endpoint(gone);
        if (gone || !service_ || peers_.size() >= kLinksMax) return;
        const LinkId link = ++last_link_;
        const auto connection = std::make_shared<Connection>(std::move(socket), SecureStream::Side::listener, key_,
                                                             Connection::Limits{kLinkMessageBytesMax, kUnsentBytesMax});
        peers_[link] = {connection, from.address().to_string() + ":" + std::to_string(from.port()), steady_ms()};
        Connection::Handlers handlers;
        handlers.message = [this, link](const std::string& message) {
            if (stopping_) return;  // a busy server would never be idle. The sender keeps what gets no answer
            peers_.at(link).heard_at_ms = steady_ms();
            service_->link_message(link, message);
            pump_soon();
        };
        handlers.closed = [this, link](const std::string& reason) {
            spdlog::info("lost {}: {}", peers_.at(link).address, reason);
            peers_.erase(link);
            service_->link_closed(link);
        };
        connection->start(std::move(handlers));
    }

    void tick() {
        const std::int64_t now_ms = steady_ms();
        if (service_) {
            for (auto peer = peers_.begin(); peer != peers_.end();) {
                const auto& [link, state] = *peer++;
                if (now_ms - state.heard_at_ms < kLinkSilenceMaxMs) continue;
                service_->link_closed(link);
                close(link, "it has fallen silent");
            }
            service_->tick(now_ms);
        } else if (!store_busy_ && now_ms >= reopen_at_ms_) {
            open_store();
        }
        pump();
        if (service_ && !store_busy_ && now_ms - store_used_at_ms_ >= kCheckIdleStoreEveryMs) check_store();
        timer_.expires_after(kTick);
        timer_.async_wait([this](boost::system::error_code) { tick(); });
    }

    // Not at once, so that all the messages of one read share a commit.
    void pump_soon() {
        if (std::exchange(pump_posted_, true)) return;
        asio::post(io_, [this] {
            pump_posted_ = false;
            pump();
        });
    }

    void pump() {
        std::optional<Batch> batch = service_ && !store_busy_ ? service_->take_batch() : std::nullopt;
        if (batch) {
            on_store_thread([this, work = std::move(*batch)] { return store_->run(work); },
                            [this](BatchResult result) { service_->batch_done(std::move(result)); });
        }
        if (stopping_ && (!service_ || service_->is_idle())) io_.stop();
    }

    void open_store() {
        on_store_thread(
            [this] {
                store_ = std::make_unique<MysqlStore>(config_.mysql);
                return store_->open(last_epoch_);
            },
            [this](const Opening& opening) {
                service_ = std::make_unique<Service>(opening, rulebook_, *this, steady_ms());
                has_served_ = true;
                opened_at_ms_ = steady_ms();
                last_failure_.clear();
                spdlog::info("serving on {}:{}", config_.db.address, config_.db.port);
            });
    }

    // When nobody can log in, nothing is written. The outage must still be noticed, or life would run through it.
    void check_store() {
        on_store_thread(
            [this] {
                store_->check();
                return true;
            },
            [](bool) {});
    }

    template <class Work, class Done>
    void on_store_thread(Work work, Done done) {
        store_busy_ = true;
        store_used_at_ms_ = steady_ms();
        asio::post(store_thread_, [this, work = std::move(work), done] {
            try {
                asio::post(io_, [this, done, result = work()]() mutable {
                    store_busy_ = false;
                    done(std::move(result));
                    pump();
                });
            } catch (const std::exception&) {
                if (store_ && store_->epoch() != 0) last_epoch_ = store_->epoch();
                store_.reset();
                asio::post(io_, [this, failure = std::current_exception()] { lose_store(failure); });
            }
        });
    }

    // A MySQL that lets us in but refuses every write would otherwise be tried, and logged, ten times a second.
    void put_off_reopening() {
        const std::int64_t now_ms = steady_ms();
        const std::int64_t longer_ms = std::clamp<std::int64_t>(2 * reopen_pause_ms_, kTick.count(), kReopenPauseMaxMs);
        reopen_pause_ms_ = now_ms - opened_at_ms_ < kShortServiceMs ? longer_ms : 0;
        reopen_at_ms_ = now_ms + reopen_pause_ms_;
    }

    // The game processes keep whatever was not acknowledged, so forgetting everything here loses nothing.
    void lose_store(const std::exception_ptr& failure) {
        store_busy_ = false;
        if (service_) put_off_reopening();
        service_.reset();
        while (!peers_.empty()) close(peers_.begin()->first, "MySQL is away");
        try {
            std::rethrow_exception(failure);
        } catch (const SchemaError&) {
            throw;
        } catch (const Superseded&) {
            throw;
        } catch (const std::exception& error) {
            const auto* refusal = dynamic_cast<const sql::SQLException*>(&error);
            if (refusal != nullptr && is_access_denied(*refusal) && !has_served_) {
                throw std::runtime_error(std::string("MySQL refused us; check [mysql] in the config: ") + error.what());
            }
            if (std::exchange(last_failure_, error.what()) != error.what()) {
                spdlog::warn("MySQL: {}. Paid actions are refused until it is back", error.what());
            }
        }
        pump();
    }

    const Config& config_;
    const std::string key_;
    asio::io_context io_{1};
    asio::signal_set signals_{io_, SIGINT, SIGTERM};
    asio::steady_timer timer_{io_};
    Listener listener_;
    Rulebook rulebook_;
    std::unique_ptr<Service> service_;
    std::map<LinkId, Peer> peers_;
    LinkId last_link_ = 0;
    std::int64_t store_used_at_ms_ = 0;
    std::int64_t opened_at_ms_ = 0;
    std::int64_t reopen_pause_ms_ = 0;
    std::int64_t reopen_at_ms_ = 0;
    std::string last_failure_;
    bool has_served_ = false;
    bool store_busy_ = false;
    bool pump_posted_ = false;
    bool stopping_ = false;
    std::unique_ptr<MysqlStore> store_;  // only the store thread touches it
    std::int64_t last_epoch_ = 0;        // and this
    asio::thread_pool store_thread_{1};  // last, so that it is joined first
};

}  // namespace

void serve(const Config& config) { Server(config).run(); }

}  // namespace m2pets
