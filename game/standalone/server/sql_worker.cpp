#include "game/standalone/server/sql_worker.h"

#include <utility>

#include "game/standalone/server/character_rows.h"
#include "game/standalone/server/log.h"
#include "runtime/migrations.h"

namespace m2pets {
namespace {

constexpr int kTimeoutS = 3;
constexpr std::chrono::milliseconds kRetryPause(100);
constexpr std::chrono::milliseconds kPingPause(100);

// Channels know of each other by named locks, which a Galera cluster does not share between its nodes.
MysqlConfig first_node_of(MysqlConfig config) {
    if (config.hosts.size() > 1) config.hosts.resize(1);
    return config;
}

}  // namespace

SqlWorker::SqlWorker(MysqlConfig config, std::uint16_t channel, Post to_game)
    : config_(first_node_of(std::move(config))),
      channel_(channel),
      to_game_(std::move(to_game)),
      thread_([this] { loop(); }) {}

SqlWorker::~SqlWorker() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void SqlWorker::run(Work work) {
    const std::lock_guard lock(mutex_);
    queue_.push_back(std::move(work));
    changed_.notify_one();
}

void SqlWorker::loop() {
    for (;;) {
        try {
            if (!mysql_) connect();
            run_next();
        } catch (const SchemaError& error) {
            return to_game_([error] { throw SchemaError(error); });
        } catch (const std::exception& error) {
            up_ = false;
            mysql_.reset();
            if (std::exchange(last_error_, error.what()) != error.what()) log_warning("MySQL is away: " + last_error_);
        }
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, mysql_ ? kPingPause : kRetryPause,
                          [&] { return stopping_ || (mysql_ && !queue_.empty()); });
        if (stopping_) return;
    }
}

void SqlWorker::connect() {
    mysql_ = std::make_unique<Mysql>(config_, kTimeoutS, MissingDatabase::create);
    announce_channel(*mysql_, channel_);
    if (!has_started_) {
        migrate(*mysql_, "world");
        release_all_characters(*mysql_, channel_);  // left over from a crash
        has_started_ = true;
    }
    connected_at_ = Steady::now();
}

void SqlWorker::run_next() {
    std::unique_lock lock(mutex_);
    Work* work = queue_.empty() ? nullptr : &queue_.front();  // pushing to a deque moves no element
    lock.unlock();

    Task then;
    if (work != nullptr) {
        then = (*work)(*mysql_);
    } else {
        mysql_->run("DO 0");
    }
    if (!up_.exchange(true)) log_info("connected to MySQL");
    last_error_.clear();
    if (work == nullptr) return;
    to_game_(std::move(then));
    lock.lock();
    queue_.pop_front();
}

}  // namespace m2pets
