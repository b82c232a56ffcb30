// The one thread that runs a channel's SQL. Jobs run in order, each again and again until it succeeds.
#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <thread>

#include "game/standalone/server/task.h"
#include "runtime/config.h"

namespace m2pets {

class Mysql;

class SqlWorker {
public:
    // Gives what is then to be done on the game thread.
    using Work = std::function<Task(Mysql&)>;

    SqlWorker(MysqlConfig config, std::uint16_t channel, Post to_game);
    ~SqlWorker();
    SqlWorker(const SqlWorker&) = delete;
    SqlWorker& operator=(const SqlWorker&) = delete;

    void run(Work work);
    bool is_up() const { return up_; }
    // For use within a job.
    Steady::duration connected_for() const { return Steady::now() - connected_at_; }

private:
    void loop();
    void connect();
    void run_next();

    const MysqlConfig config_;
    const std::uint16_t channel_;
    const Post to_game_;
    std::atomic<bool> up_ = false;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Work> queue_;
    bool stopping_ = false;

    std::unique_ptr<Mysql> mysql_;
    Steady::time_point connected_at_;
    bool has_started_ = false;
    std::string last_error_;
    std::thread thread_;
};

}  // namespace m2pets
