#include "db/server.h"

#include <spdlog/spdlog.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/thread_pool.hpp>
#include <ctime>

#include "db/peers.h"
#include "db/rules/load_rules.h"
#include "db/service/service.h"
#include "db/steady_clock.h"
#include "db/storage.h"
#include "db/support/clerk.h"
#include "runtime/migrations.h"
#include "runtime/secret.h"

namespace m2pets {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;

constexpr std::chrono::milliseconds kTick(100);
constexpr std::int64_t kLookAgainMs = 200;
constexpr std::int64_t kShortServiceMs = 1000;
constexpr std::int64_t kStalledAfterMs = 3000;
// Short enough that a standby leaves a writer alone whose writes it would find refused too.
constexpr std::int64_t kReopenPauseMaxMs = 3000;
static_assert(std::chrono::milliseconds(kReopenPauseMaxMs) + kBeatEvery < kTakeOverAfter);

class Server {
public:
    explicit Server(const Config& config)
        : config_(config),
          key_(load_or_make_key(config.db.key_file)),
          listener_(io_, config.db.address, config.db.port, [this](tcp::socket socket) { accept(std::move(socket)); }),
          metrics_(config.db),
          peers_(key_, metrics_,
                 {[this](LinkId link, const std::string& message) { take(link, message); },
                  [this](LinkId link) { service_->link_closed(link); }}),
          storage_(config, key_) {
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

private:
    std::vector<std::string> reload_rules() {
        LoadedRules loaded = load_rules(config_.db.rules);
        for (const std::string& mistake : loaded.mistakes) spdlog::error("{}", mistake);
        if (loaded.mistakes.empty()) {
            rulebook_.current.rules = std::move(loaded.rules);
            spdlog::info("loaded the rules in {}", config_.db.rules.string());
        }
        return loaded.mistakes;
    }

    Role role() const {
        if (store_busy_ && steady_ms() - store_used_at_ms_ >= kStalledAfterMs)
            return service_ ? Role::stalled : Role::no_storage;
        if (service_) return Role::writer;
        return standing_by_for_.empty() ? Role::no_storage : Role::standby;
    }

    // A game process that is turned away knows it at once, and tries the next address.
    void accept(tcp::socket socket) {
        if (role() == Role::writer) return peers_.admit(std::move(socket));
        metrics_.count_closed_link("not_serving");
    }

    void take(LinkId link, const std::string& message) {
        if (stopping_) return;  // a busy server would never be idle. The sender keeps what gets no answer
        service_->link_message(link, message);
        start_lookups();
        pump_soon();
    }

    void start_lookups() {
        while (const std::optional<Lookup> lookup = service_->take_lookup()) look_up(*lookup);
    }

    void look_up(const Lookup& lookup) {
        clerk_.look_up(lookup, [this, asker = std::weak_ptr(service_)](Findings found) {
            asio::post(io_, [this, asker, findings = std::move(found)]() mutable {
                if (asker.expired()) return;
                service_->lookup_done(std::move(findings));
                pump();
            });
        });
    }

    void tick() {
        const std::int64_t now_ms = steady_ms();
        if (service_) {
            peers_.drop_silent(now_ms);
            service_->tick(now_ms, std::time(nullptr));
            start_lookups();
            clerk_.prune_if_due(now_ms);
        } else if (!store_busy_ && now_ms >= reopen_at_ms_) {
            open_store();
        }
        pump();
        if (service_ && !store_busy_ && now_ms >= beat_at_ms_) beat();
        show_levels(now_ms);
        timer_.expires_after(kTick);
        timer_.async_wait([this](boost::system::error_code) { tick(); });
    }

    void show_levels(std::int64_t now_ms) {
        const Backlog& oldest = under_way_.messages != 0 ? under_way_ : peers_.backlog();
        metrics_.set({role(), peers_.count(), under_way_.messages + peers_.backlog().messages,
                      oldest.messages != 0 ? now_ms - oldest.since_ms : 0});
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
        if (service_ && !store_busy_) {
            std::optional<Batch> batch = service_->take_batch();
            const Backlog backlog = peers_.take_backlog();
            if (batch) {
                under_way_ = backlog;
                run_batch(std::make_shared<const Batch>(std::move(*batch)));
            } else if (stopping_) {
                hand_over();
            }
        }
        if (stopping_ && !service_) io_.stop();
    }

    void run_batch(const std::shared_ptr<const Batch>& batch) {
        last_pet_id_ = batch->totals.last_pet_id;
        if (batch->has_writes) beat_at_ms_ = steady_ms() + kBeatEvery.count();
        on_store_thread([this, batch] { return storage_.run(*batch); },
                        [this, batch, start = std::chrono::steady_clock::now()](BatchResult result) {
                            const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
                            if (batch->has_writes) metrics_.count_commit(*batch, took.count());
                            under_way_ = {};
                            service_->batch_done(std::move(result));
                        });
    }

    // It keeps the standby away, and notices an outage, while no game process runs and so nothing is written.
    void beat() {
        beat_at_ms_ = steady_ms() + kBeatEvery.count();
        on_store_thread(
            [this] {
                storage_.beat();
                return true;
            },
            [](bool) {});
    }

    void hand_over() {
        on_store_thread(
            [this] {
                storage_.release();
                return true;
            },
            [this](bool) { io_.stop(); });
    }

    void open_store() {
        on_store_thread(
            [this] { return storage_.try_to_open(); },
            [this](const Storage::Standing& standing) {
                has_reached_mysql_ = true;
                last_failure_.clear();
                if (standing.opening) return serve(*standing.opening, standing.holder);
                reopen_at_ms_ = steady_ms() + kLookAgainMs;
                if (standing.holder.empty() || std::exchange(standing_by_for_, standing.holder) == standing.holder)
                    return;
                has_stood_by_ = true;
                spdlog::info("standing by for the m2pets-db on {}", printable(standing.holder));
            });
    }

    void serve(Opening opening, const std::string& silent_holder) {
        opening.totals.last_pet_id = std::max(opening.totals.last_pet_id, last_pet_id_);
        if (!silent_holder.empty()) {
            metrics_.count_takeover();
            spdlog::warn("took over from the m2pets-db on {}, which fell silent. Start it again, to have a standby",
                         printable(silent_holder));
        }
        if (std::exchange(has_stood_by_, false)) reload_rules();  // `reload-rules` reaches only the writer
        standing_by_for_.clear();
        opened_at_ms_ = steady_ms();
        beat_at_ms_ = opened_at_ms_ + kBeatEvery.count();
        service_ = std::make_shared<Service>(opening, rulebook_, peers_, opened_at_ms_);
        service_->set_store_state(storage_.state());
        spdlog::info("serving on {}:{}", config_.db.address, config_.db.port);
    }

    template <class Work, class Done>
    void on_store_thread(Work work, Done done) {
        store_busy_ = true;
        store_used_at_ms_ = steady_ms();
        asio::post(store_thread_, [this, work = std::move(work), done] {
            try {
                asio::post(io_, [this, done, result = work()]() mutable {
                    store_busy_ = false;
                    if (service_) service_->set_store_state(storage_.state());
                    done(std::move(result));
                    if (!io_.stopped()) pump();
                });
            } catch (const std::exception&) {
                storage_.disconnect();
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
        if (service_) {
            metrics_.count_storage_failure();
            put_off_reopening();
        }
        service_.reset();
        standing_by_for_.clear();
        under_way_ = {};
        peers_.close_all("this process cannot write now");
        try {
            std::rethrow_exception(failure);
        } catch (const SchemaError&) {
            throw;
        } catch (const KeyMismatch&) {
            throw;
        } catch (const FaultyStore& faults) {
            if (!has_reached_mysql_) throw;
            reopen_at_ms_ = steady_ms() + kBeatEvery.count();
            if (std::exchange(last_failure_, faults.what()) != faults.what()) spdlog::error("{}", faults.what());
        } catch (const Superseded& error) {
            spdlog::warn("{}; this one has written nothing since", error.what());
        } catch (const std::exception& error) {
            log_failure(error);
        }
        pump();
    }

    void log_failure(const std::exception& error) {
        const auto* refusal = dynamic_cast<const sql::SQLException*>(&error);
        if (refusal != nullptr && is_access_denied(*refusal) && !has_reached_mysql_) {
            throw std::runtime_error(std::string("MySQL refused us; check [mysql] in the config: ") + error.what());
        }
        if (std::exchange(last_failure_, error.what()) == error.what()) return;
        spdlog::warn("MySQL: {}. Paid actions are refused until it is back. {}", printable(error.what()),
                     remedy_for(error));
    }

    const Config& config_;
    const std::string key_;
    asio::io_context io_{1};
    asio::signal_set signals_{io_, SIGINT, SIGTERM};
    asio::steady_timer timer_{io_};
    Listener listener_;
    Metrics metrics_;
    Peers peers_;
    Rulebook rulebook_;
    std::shared_ptr<Service> service_;
    Clerk clerk_{config_};
    PetId last_pet_id_ = 0;  // outlives a restore, so that no id is given out again
    Backlog under_way_;
    std::int64_t store_used_at_ms_ = 0;
    std::int64_t beat_at_ms_ = 0;
    std::int64_t opened_at_ms_ = 0;
    std::int64_t reopen_pause_ms_ = 0;
    std::int64_t reopen_at_ms_ = 0;
    std::string last_failure_;
    std::string standing_by_for_;
    bool has_reached_mysql_ = false;
    bool has_stood_by_ = false;
    bool store_busy_ = false;
    bool pump_posted_ = false;
    bool stopping_ = false;
    Storage storage_;                    // only the store thread touches it
    asio::thread_pool store_thread_{1};  // last, so that it is joined first
};

}  // namespace

void serve(const Config& config) { Server(config).run(); }

}  // namespace m2pets
