#include "db/metrics.h"

#include <civetweb.h>
#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include <array>
#include <atomic>
#include <set>

#include "db/steady_clock.h"

namespace m2pets {
namespace {

using prometheus::Counter;
using prometheus::Family;
using prometheus::Gauge;

constexpr std::size_t kReasonsMax = 500;
constexpr std::int64_t kStuckAfterMs = 3000;
constexpr int kHttpOk = 200;
constexpr int kHttpUnavailable = 503;

int respond(mg_connection* connection, int status, const std::string& body) {
    mg_printf(connection,
              "HTTP/1.1 %d %s\r\nContent-Type: text/plain; version=0.0.4; charset=utf-8\r\nContent-Length: %zu\r\n"
              "Connection: close\r\n\r\n",
              status, mg_get_response_code_text(connection, status), body.size());
    if (std::string(mg_get_request_info(connection)->request_method) != "HEAD")
        mg_write(connection, body.data(), body.size());
    return status;
}

}  // namespace

std::string printable(std::string text) {
    std::replace_if(
        text.begin(), text.end(), [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return text;
}

struct Metrics::State {
    Family<Gauge>& gauges(const char* name, const char* help) {
        return prometheus::BuildGauge().Name(name).Help(help).Register(registry);
    }
    Family<Counter>& counters(const char* name, const char* help) {
        return prometheus::BuildCounter().Name(name).Help(help).Register(registry);
    }

    static int serve_metrics(mg_connection* connection, void* state) {
        return respond(connection, kHttpOk,
                       prometheus::TextSerializer().Serialize(static_cast<State*>(state)->registry.Collect()));
    }
    static int serve_health(mg_connection* connection, void* given) {
        const State& state = *static_cast<State*>(given);
        const Role now = steady_ms() - state.set_at_ms > kStuckAfterMs ? Role::stalled : state.role.load();
        return respond(connection, now == Role::writer || now == Role::standby ? kHttpOk : kHttpUnavailable,
                       name_of(now) + "\n");
    }

    prometheus::Registry registry;
    Family<Gauge>& roles = gauges("m2pets_role", "1 for what this process is now");
    Gauge& links = gauges("m2pets_links", "Connections that have shown the key").Add({});
    Gauge& pending = gauges("m2pets_pending_messages", "Messages that wait for a commit").Add({});
    Gauge& lag = gauges("m2pets_flush_lag_seconds", "Age of the oldest message that waits for a commit").Add({});
    Family<Gauge>& pets_out = gauges("m2pets_pets_out", "Summoned pets, by game process");
    Family<Counter>& refusals = counters("m2pets_refusals_total", "Refusals that players were told, by text key");
    Family<Counter>& reports = counters("m2pets_reports_total", "Troubles reported for a GM to look at");
    Family<Counter>& closed_links = counters("m2pets_links_closed_total", "Connections that were refused or ended");
    Counter& rows = counters("m2pets_rows_written_total", "Rows committed").Add({});
    Counter& failures = counters("m2pets_storage_failures_total", "Times that the writer lost MySQL").Add({});
    Counter& takeovers = counters("m2pets_takeovers_total", "Times that it replaced a silent writer").Add({});
    Counter& throttlings =
        counters("m2pets_throttlings_total", "Times that a link had to wait for the next batch").Add({});
    prometheus::Histogram& commits = prometheus::BuildHistogram()
                                         .Name("m2pets_commit_seconds")
                                         .Help("Time of a batch that writes")
                                         .Register(registry)
                                         .Add({}, std::vector<double>{0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10});
    std::set<std::string> reasons;
    std::atomic<Role> role{Role::no_storage};
    std::atomic<std::int64_t> set_at_ms{steady_ms()};
    std::unique_ptr<mg_context, void (*)(mg_context*)> http{nullptr, mg_stop};  // last, so that it stops first
};

Metrics::Metrics(const DbConfig& config) : state_(std::make_unique<State>()) {
    // From 0, since Prometheus sees no increase in a series that starts at 1.
    for (const auto& trouble : names_of(Trouble())) state_->reports.Add({{"trouble", trouble}});
    for (const char* reason : {"no_key", "not_serving", "lost", "dropped"})
        state_->closed_links.Add({{"reason", reason}});
    set({});
    if (config.metrics_port == 0) return;
    const std::string where = Endpoint{config.metrics_address, config.metrics_port}.text();
    std::array<const char*, 7> options = {"listening_ports",    where.c_str(), "num_threads", "4",
                                          "request_timeout_ms", "2000",        nullptr};
    const mg_callbacks none = {};
    state_->http.reset(mg_start(&none, nullptr, options.data()));
    if (!state_->http) {
        throw std::runtime_error("cannot listen on " + where +
                                 ". Stop what uses it, or change metrics_port or metrics_address under [db]");
    }
    mg_set_request_handler(state_->http.get(), "/metrics$", State::serve_metrics, state_.get());
    mg_set_request_handler(state_->http.get(), "/health$", State::serve_health, state_.get());
}

Metrics::~Metrics() = default;

void Metrics::set(const Levels& levels) {
    for (const auto& role : names_of(levels.role)) {
        state_->roles.Add({{"role", role}}).Set(role == name_of(levels.role) ? 1 : 0);
    }
    state_->links.Set(static_cast<double>(levels.links));
    state_->pending.Set(static_cast<double>(levels.pending_messages));
    state_->lag.Set(static_cast<double>(levels.flush_lag_ms) / 1000);
    state_->role = levels.role;
    state_->set_at_ms = steady_ms();
}

void Metrics::take(const std::string& process, const Ping& ping) {
    state_->pets_out.Add({{"channel", process}}).Set(ping.pets_out);
    for (const RefusalCount& refusal : ping.refusals) {
        std::string reason = printable(refusal.key);
        if (state_->reasons.size() < kReasonsMax) state_->reasons.insert(reason);
        if (state_->reasons.count(reason) == 0) reason = "other";
        state_->refusals.Add({{"reason", reason}}).Increment(refusal.count);
    }
}

void Metrics::forget(const std::string& process) {
    state_->pets_out.Remove(&state_->pets_out.Add({{"channel", process}}));
}

void Metrics::count_commit(const Batch& batch, double seconds) {
    state_->commits.Observe(seconds);
    state_->rows.Increment(static_cast<double>(batch.pets.size() + batch.exps.size() + batch.late_exps.size() +
                                               batch.characters.size() + batch.intents.size() + batch.reports.size()));
    for (const Report& report : batch.reports) state_->reports.Add({{"trouble", name_of(report.trouble)}}).Increment();
}

void Metrics::count_storage_failure() { state_->failures.Increment(); }
void Metrics::count_takeover() { state_->takeovers.Increment(); }
void Metrics::count_throttling() { state_->throttlings.Increment(); }
void Metrics::count_closed_link(const char* reason) { state_->closed_links.Add({{"reason", reason}}).Increment(); }

}  // namespace m2pets
