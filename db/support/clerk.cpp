#include "db/support/clerk.h"

#include <spdlog/spdlog.h>

#include <atomic>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

#include "common/texts.h"
#include "db/support/lookup.h"
#include "db/support/pruner.h"

namespace m2pets {
namespace {
constexpr std::int64_t kStepEveryMs = 250;
constexpr std::int64_t kRoundEveryMs = std::int64_t(6) * 3600 * 1000;
constexpr std::int64_t kRetryAfterMs = 60000;
}  // namespace

struct Clerk::State {
    explicit State(const Config& given) : config(given), pruner(given.support.history_days) {}

    // Gives the pause before the next step.
    std::int64_t prune() {
        try {
            if (!pruning) pruning.emplace(config.mysql);
            if (pruner.step(*pruning, std::time(nullptr))) return kStepEveryMs;
            pruning.reset();
            return kRoundEveryMs;
        } catch (const std::exception& error) {
            spdlog::warn("old history could not be deleted, and is tried again in a minute: {}", error.what());
            pruning.reset();
            return kRetryAfterMs;
        }
    }

    const Config& config;
    Pruner pruner;
    std::optional<Mysql> pruning;
    std::atomic<std::int64_t> prune_at_ms = 0;
    boost::asio::thread_pool thread{1};  // last, so that it is joined first
};

Clerk::Clerk(const Config& config) : state_(std::make_unique<State>(config)) {}

Clerk::~Clerk() = default;

void Clerk::look_up(const Lookup& lookup, std::function<void(Findings)> done) {
    boost::asio::post(state_->thread, [&config = state_->config, lookup, done = std::move(done)] {
        Findings findings;
        try {
            Mysql mysql(config.mysql);  // errands are rare, and MySQL hangs up on an idle connection
            findings = m2pets::look_up(mysql, config.support, lookup.errand);
        } catch (const std::exception& error) {
            findings.answer.refusal = text::lookup_failed(std::string(error.what()));
        }
        findings.ticket = lookup.ticket;
        done(std::move(findings));
    });
}

void Clerk::prune_if_due(std::int64_t now_ms) {
    if (now_ms < state_->prune_at_ms) return;
    state_->prune_at_ms = kInt64Max;
    boost::asio::post(state_->thread, [&state = *state_, now_ms] { state.prune_at_ms = now_ms + state.prune(); });
}

}  // namespace m2pets
